"""Draws the board and the clues, and whatever points at them."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour, colours
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.look import legible
from retrocluedo.screens.sherlock.play.layout import (
    ALL_SLOTS,
    BOARD,
    CLUE_AREAS,
    SQUARES,
    ClueSlot,
    PossibilityCell,
    square_box,
)
from retrocluedo.screens.sherlock.play.panel import draw_panel
from retrocluedo.screens.sherlock.play.scene import Dragged, Scene, blocks_of
from retrocluedo.screens.sherlock.widgets.clue_art import HEADROOM, clue_sprite
from retrocluedo.sherlock.arrangement import Bin
from retrocluedo.sherlock.attempt import Mistake
from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.grid import SIZE, STANDARD
from retrocluedo.sherlock.hints import Hint
from retrocluedo.storage.sherlock.image_set import EMPTY, SHERLOCK_INKS, SIDE, ImageSet
from retrocluedo.ui.style import bevel

_SHADOWS = dict(zip(SHERLOCK_INKS, colours("KKKKKbKbbbwwwwww"), strict=True))
"""Three tones in order of brightness, so that any picture keeps its shape."""
_NUMERALS = Sprite.from_rows(
    [
        ".KK.KKK.KKK.K.K.KKKK.KK.",
        "..K....K...KK.K.K...K...",
        "..K..KK..KK.KKKKKKK.KKK.",
        "..K.K......K..K....KK..K",
        ".KKKKKKKKKK...K.KKK..KK.",
    ]
)
"""The column numbers, for which the font is too tall."""


def draw_scene(screen: Framebuffer, scene: Scene, pointer: Point | None) -> None:
    scene.look.clear(screen)
    clue = _highlighted_clue(scene)
    _draw_board(screen, scene, blocks_of(clue) if clue else ())
    _draw_clues(screen, scene)
    draw_panel(screen, scene)
    if scene.hint:
        _draw_hint(screen, scene, scene.hint)
    elif scene.dragged:
        _draw_dragged(screen, scene, scene.dragged, pointer)
    elif isinstance(scene.spot, ClueSlot) and (clue or not pointer):
        _ring_slot(screen, scene, scene.spot, clue)
    elif isinstance(scene.spot, PossibilityCell):
        _ring(screen, _picture_box(scene, scene.spot), scene.look.colours.cursor)
    for block, column in STANDARD.each(scene.ringed):
        _ring(screen, square_box(block.row, column), scene.look.colours.cursor)


def _highlighted_clue(scene: Scene) -> Clue | Block | None:
    if scene.hint:
        return scene.hint.clue if isinstance(scene.hint, Hint) else None
    return (
        scene.clue_in(scene.spot)
        if isinstance(scene.spot, ClueSlot) and not scene.dragged
        else None
    )


def _draw_board(screen: Framebuffer, scene: Scene, lit: Collection[Block]) -> None:
    """A lit block stands out because all the others are in shadow."""
    look, board = scene.look, scene.board
    bevel(screen, BOARD, look.colours.board, look.style)
    for column, numeral in enumerate(_numerals(legible(Colour.BLACK, look.colours.board))):
        top = square_box(0, column)
        screen.blit(numeral, top.centred(numeral.width, 0).x, BOARD.y + 1)
        if lit:  # The grid is in shadow too, but for a line between columns.
            strip = Box(top.x - 1, top.y, top.width + 1, SQUARES.bottom - top.y)
            screen.fill(strip, _SHADOWS[look.colours.board])
    possible: dict[Box, list[Block]] = {square_box(*square): [] for square in STANDARD.blocks}
    for block, column in STANDARD.each(board.possible & ~board.placed):
        possible[square_box(block.row, column)].append(block)
    for square, blocks in possible.items():
        bright = tuple(block for block in blocks if block in lit) if lit else None
        screen.blit(_possibilities(look.images, tuple(blocks), bright), square.x, square.y)
    for block, column in STANDARD.each(board.placed):
        square = square_box(block.row, column)
        screen.fill(square, look.colours.squares)
        picture, corner = look.images.full(block), square.centred(SIDE, SIDE)[:2]
        screen.blit(_shadowed(picture) if lit and block not in lit else picture, *corner)
        if board.is_given(block.row, column):
            _draw_rivets(screen, square, legible(look.colours.board, look.colours.squares))


@lru_cache(maxsize=256)
def _possibilities(
    images: ImageSet, blocks: tuple[Block, ...], lit: tuple[Block, ...] | None
) -> Sprite:
    """A square's small pictures as one, since few squares change between drawings."""
    square = square_box(0, 0)
    pixels = images.half(EMPTY).tiled(square.width, square.height).pixels.copy()
    for block in blocks:
        picture = images.half(block)
        x, y, width, height = PossibilityCell(block._replace(row=0), 0).box.moved(
            -square.x, -square.y
        )
        shown = picture if lit is None or block in lit else _shadowed(picture)
        pixels[y : y + height, x : x + width] = shown.pixels
    return Sprite(pixels)


def _draw_rivets(screen: Framebuffer, square: Box, pen: Colour) -> None:
    for x in (square.x + 1, square.right - 3):
        for y in (square.y + 1, square.bottom - 3):
            screen.fill(Box(x, y, 2, 2), pen)


def _draw_clues(screen: Framebuffer, scene: Scene) -> None:
    look = scene.look
    if scene.bin is Bin.OTHER:
        for area in CLUE_AREAS.values():
            bevel(screen, area, look.colours.panel, look.style, sunk=True)
    shown = [(slot, clue) for slot in ALL_SLOTS if (clue := scene.clue_in(slot)) is not None]
    for slot, _ in shown:
        screen.fill(slot.box.inset(-1), Colour.BLACK)
    hinted = _highlighted_clue(scene) if scene.hint else None
    for slot, clue in shown:
        picture = clue_sprite(clue, look.images)
        lifted = scene.dragged and scene.dragged.source == slot and scene.spot != slot
        dim = lifted or (hinted and clue != hinted)
        screen.blit(_shadowed(picture) if dim else picture, slot.box.x, slot.box.y - HEADROOM)


def _draw_dragged(
    screen: Framebuffer, scene: Scene, dragged: Dragged, pointer: Point | None
) -> None:
    spot, source = scene.spot, dragged.source
    if isinstance(spot, PossibilityCell) and spot.block.row == dragged.block.row:
        _ring(screen, spot.square, scene.look.colours.cursor)
    elif isinstance(spot, ClueSlot) and isinstance(source, ClueSlot) and spot.group is source.group:
        _ring_slot(screen, scene, spot, None if dragged.picture else scene.clue_in(source))
    if dragged.picture and pointer:
        side = dragged.picture.width
        box = Box(pointer[0] - side + 2, pointer[1] - side + 2, side, side)
        screen.fill(box.inset(-1), Colour.BLACK)
        screen.blit(dragged.picture, box.x, box.y)


def _draw_hint(screen: Framebuffer, scene: Scene, hint: Hint | Mistake) -> None:
    """Arrows stand outside their squares, and blink so as to hide nothing for long."""
    if home := scene.hinted_clue:
        slot, pen = ClueSlot(home.group, home.slot), scene.look.colours.cursor
        other = Colour.ORANGE if pen >= Colour.YELLOW else Colour.WHITE
        _ring(screen, slot.box, pen if scene.blink else other, thickness=2)
        _put_clue(screen, scene, slot, scene.clue_in(slot))
    for column in hint.columns if isinstance(hint, Hint) else (hint.column,):
        cell = PossibilityCell(hint.block, column)
        box = _picture_box(scene, cell)
        _ring(screen, box, scene.look.colours.cursor)
        if scene.blink:
            below = hint.block.row == 0 or (box.y > cell.square.y and cell.square.bottom < 100)
            arrow = art("sherlock/signs")["arrow_up" if below else "arrow_down"]
            y = cell.square.bottom + 1 if below else cell.square.y - arrow.height - 1
            screen.blit(arrow, box.centred(arrow.width, 0).x + 1, y)


def _picture_box(scene: Scene, cell: PossibilityCell) -> Box:
    return cell.square.centred(SIDE, SIDE) if scene.placed_over(cell) else cell.box


def _ring(screen: Framebuffer, box: Box, pen: Colour, thickness: int = 1) -> None:
    """A line with a contrasting one round it, which shows against any pictures."""
    for margin in range(1, thickness + 1):
        screen.outline(box.inset(-margin), pen)
    screen.outline(box.inset(-thickness - 1), legible(Colour.BLACK, pen))


def _ring_slot(
    screen: Framebuffer, scene: Scene, slot: ClueSlot, clue: Clue | Block | None
) -> None:
    _ring(screen, slot.box, scene.look.colours.cursor)
    _put_clue(screen, scene, slot, clue)


def _put_clue(screen: Framebuffer, scene: Scene, slot: ClueSlot, clue: Clue | Block | None) -> None:
    """A clue goes on top of its ring, since its signs reach as far."""
    if clue:
        screen.blit(clue_sprite(clue, scene.look.images), slot.box.x, slot.box.y - HEADROOM)


@lru_cache
def _numerals(pen: Colour) -> list[Sprite]:
    strip = _NUMERALS.recoloured({Colour.BLACK: pen})
    return [Sprite(pixels) for pixels in np.hsplit(strip.pixels, SIZE)]


@lru_cache(maxsize=128)
def _shadowed(picture: Sprite) -> Sprite:
    return picture.recoloured(_SHADOWS)
