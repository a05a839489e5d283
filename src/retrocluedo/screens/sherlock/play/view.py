"""Draws the play screen: the board, the clues, the panel, and whatever points at them."""

from collections.abc import Iterable
from functools import lru_cache

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.play.board_view import (
    draw_board,
    draw_hint_marks,
    mark_blocks,
    picture_box,
)
from retrocluedo.screens.sherlock.play.emphasis import ring, shadowed
from retrocluedo.screens.sherlock.play.layout import ClueSlot, PossibilityCell
from retrocluedo.screens.sherlock.play.panel import draw_panel
from retrocluedo.screens.sherlock.play.scene import Scene, blocks_of
from retrocluedo.screens.sherlock.widgets.clue_art import HEADROOM, clue_sprite
from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.play.aids import is_spent
from retrocluedo.sherlock.play.arrangement import Bin
from retrocluedo.sherlock.play.board import Board
from retrocluedo.storage.sherlock.image_set import ImageSet
from retrocluedo.ui.style import bevel


def draw_scene(screen: Framebuffer, scene: Scene, pointer: Point | None) -> None:
    """All but the background, the buttons and whatever is dragged."""
    draw_board(screen, scene)
    _draw_clues(screen, scene)
    spot, pen = scene.spot, scene.look.colours.cursor
    if scene.page:
        _draw_hinted_clue(screen, scene)
        draw_hint_marks(screen, scene, scene.page)
    elif not scene.dragged and not scene.attempt.verdict:
        pointed = scene.clue_in(spot) if isinstance(spot, ClueSlot) else None
        if clue := pointed or scene.lit:
            mark_blocks(screen, scene, blocks_of(clue))
        if isinstance(spot, ClueSlot) and (pointed or not pointer):
            is_lit = pointed is not None and pointed == scene.lit
            _ring_slot(screen, scene, spot, pointed, thickness=2 if is_lit else 1)
        elif isinstance(spot, PossibilityCell):
            ring(screen, picture_box(scene, spot.block, spot.column), pen)
    draw_panel(screen, scene)
    for block, column in scene.board.grid.each(scene.ringed):
        ring(screen, scene.layout.square(block.row, column), pen)


def draw_backdrop(screen: Framebuffer, scene: Scene) -> None:
    """The scene behind a hint's or a verdict's buttons. Their pages give their own words for it."""
    scene.look.clear(screen)
    with screen.undescribed():
        draw_scene(screen, scene, None)


def _draw_clues(screen: Framebuffer, scene: Scene) -> None:
    look, bin_, spot = scene.look, scene.bin, scene.spot
    if bin_ is Bin.OTHER:
        for area in scene.layout.clue_areas:
            bevel(screen, area, look.colours.panel, look.style, sunk=True)
    clues = scene.attempt.clues
    shown = [(slot, box, clues[index]) for slot, box, index in scene.filled_slots(bin_)]
    screen.cached(_draw_clue_edges, tuple(box for _, box, _ in shown))
    if not (scene.page or scene.dragged or scene.attempt.verdict):
        on_board = isinstance(spot, PossibilityCell) and (scene.placed_over(spot) or spot.block)
        for _, box, clue in shown:
            if clue == scene.lit:
                ring(screen, box, look.colours.cursor, thickness=2)
            elif on_board in blocks_of(clue):
                screen.fill(box.inset(-3, -1), scene.marker)
    board = scene.board
    pictures = tuple((box, clue, _is_dim(scene, board, slot, clue)) for slot, box, clue in shown)
    screen.cached(_draw_clue_pictures, look.images, scene.layout.clue_scale, pictures)


def _draw_clue_edges(screen: Framebuffer, boxes: tuple[Box, ...]) -> None:
    for box in boxes:
        screen.fill(box.inset(-1), Colour.BLACK)


def _draw_clue_pictures(
    screen: Framebuffer,
    images: ImageSet,
    scale: int,
    clues: Iterable[tuple[Box, Clue | Block, bool]],
) -> None:
    """Each has its box, and whether it is dim."""
    for box, clue, dim in clues:
        picture = _enlarged(clue_sprite(clue, images), scale)
        screen.blit(shadowed(picture) if dim else picture, box.x, box.y - HEADROOM * scale)


def _is_dim(scene: Scene, board: Board, slot: ClueSlot, clue: Clue | Block) -> bool:
    if scene.page and scene.page.clue:
        return clue != scene.page.clue
    if scene.dragged and scene.dragged.source == slot and scene.spot != slot:
        return True
    return scene.attempt.aids.dim_spent and is_spent(clue, board)


def draw_dragged(screen: Framebuffer, scene: Scene, pointer: Point | None) -> None:
    if not (dragged := scene.dragged):
        return
    spot, source = scene.spot, dragged.source
    if isinstance(spot, PossibilityCell) and spot.block.row == dragged.block.row:
        ring(screen, spot.square, scene.look.colours.cursor)
    elif isinstance(spot, ClueSlot) and isinstance(source, ClueSlot) and spot.group is source.group:
        _ring_slot(screen, scene, spot, None if dragged.picture else scene.clue_in(source))
    if dragged.picture and pointer:
        side = dragged.picture.width
        box = Box(pointer[0] - side + 2, pointer[1] - side + 2, side, side)
        screen.fill(box.inset(-1), Colour.BLACK)
        screen.blit(dragged.picture, box.x, box.y)


def _draw_hinted_clue(screen: Framebuffer, scene: Scene) -> None:
    if home := scene.hinted_clue:
        slot, pen = ClueSlot(home.group, home.slot, scene.layout.size), scene.look.colours.cursor
        other = Colour.ORANGE if pen >= Colour.YELLOW else Colour.WHITE
        ring(screen, slot.box, pen if scene.blink else other, thickness=2)
        _put_clue(screen, scene, slot.box, scene.clue_in(slot))


def _ring_slot(
    screen: Framebuffer, scene: Scene, slot: ClueSlot, clue: Clue | Block | None, thickness: int = 1
) -> None:
    ring(screen, slot.box, scene.look.colours.cursor, thickness)
    _put_clue(screen, scene, slot.box, clue)


def _put_clue(screen: Framebuffer, scene: Scene, box: Box, clue: Clue | Block | None) -> None:
    """A clue goes on top of its ring, since its signs reach as far."""
    if clue:
        scale = scene.layout.clue_scale
        _draw_clue_pictures(screen, scene.look.images, scale, [(box, clue, False)])


_enlarged = lru_cache(maxsize=128)(Sprite.enlarged)
