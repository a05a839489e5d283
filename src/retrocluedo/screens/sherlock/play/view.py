"""Draws the play screen: the board, the clues, the panel, and whatever points at them."""

from collections.abc import Iterable

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box, Point
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.look import legible
from retrocluedo.screens.sherlock.play.board_view import (
    draw_board,
    draw_hint_marks,
    mark_blocks,
    ring_block,
)
from retrocluedo.screens.sherlock.play.clue_layout import RIM
from retrocluedo.screens.sherlock.play.emphasis import ring, shadowed
from retrocluedo.screens.sherlock.play.layout import PANEL, ClueSlot, PossibilityCell
from retrocluedo.screens.sherlock.play.panel import draw_panel
from retrocluedo.screens.sherlock.play.scene import Scene, blocks_of
from retrocluedo.screens.sherlock.widgets.clue_art import clue_sprite, fitted_clue
from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.play.aids import is_spent
from retrocluedo.sherlock.play.arrangement import Bin
from retrocluedo.sherlock.play.board import Board
from retrocluedo.storage.sherlock.image_set import ImageSet


def draw_scene(screen: Framebuffer, scene: Scene, pointer: Point | None) -> None:
    """All but the background, the buttons and whatever is dragged."""
    _draw_clues(screen, scene)
    draw_board(screen, scene)
    if scene.page:
        _frame_hinted_clue(screen, scene)
        draw_hint_marks(screen, scene, scene.page)
    elif not scene.dragged:
        _draw_pointing(screen, scene, pointer)
    draw_panel(screen, scene)
    screen.part(scene.layout.board)


def draw_backdrop(screen: Framebuffer, scene: Scene) -> None:
    """The scene behind a hint's buttons. Its page gives its own words for it."""
    scene.by_finger = screen.by_finger
    scene.look.clear(screen)
    with screen.undescribed():
        draw_scene(screen, scene, None)
    if scene.page and scene.page.clue:
        show_beside_words(
            screen, scene, clue_sprite(scene.page.clue, scene.look.images).enlarged(2)
        )


def show_beside_words(screen: Framebuffer, scene: Scene, picture: Sprite) -> None:
    """For a finger only. It is drawn in a corner that a page would not show otherwise."""
    if screen.by_finger:
        box = scene.layout.beside._replace(width=picture.width, height=picture.height)
        screen.fill(box, Colour.NAVY)
        screen.blit(picture, box.x, box.y)
        screen.part(box)


def _draw_clues(screen: Framebuffer, scene: Scene) -> None:
    look, bin_, board = scene.look, scene.bin, scene.board
    if bin_ is Bin.OTHER:
        screen.fill(SCREEN._replace(height=PANEL.y), look.colours.panel)
    pictures = tuple(
        (box, clue := scene.attempt.clues[index], _is_dim(scene, board, slot, clue))
        for slot, box, index in scene.filled_slots(bin_)
    )
    screen.cached(_draw_clue_pictures, look.images, pictures)


def _draw_clue_pictures(
    screen: Framebuffer, images: ImageSet, clues: Iterable[tuple[Box, Clue | Block, bool]]
) -> None:
    """Each has its box, and whether it is dim."""
    for box, clue, dim in clues:
        picture = fitted_clue(clue, images, box.width - 2 * RIM, box.height - 2 * RIM)
        screen.fill(box, Colour.BLACK)
        screen.blit_centred(shadowed(picture) if dim else picture, box)


def _is_dim(scene: Scene, board: Board, slot: ClueSlot, clue: Clue | Block) -> bool:
    if scene.page and scene.page.clue:
        return clue != scene.page.clue
    if scene.dragged and scene.dragged.source == slot and scene.spot != slot:
        return True
    return scene.attempt.aids.dim_spent and is_spent(clue, board)


def _draw_pointing(screen: Framebuffer, scene: Scene, pointer: Point | None) -> None:
    """A clue marks its blocks on the board, and a block on the board marks its clues."""
    spot, pen = scene.spot, scene.look.colours.cursor
    pointed = scene.clue_in(spot) if isinstance(spot, ClueSlot) else None
    block = None
    if isinstance(spot, PossibilityCell) and not screen.by_finger:
        block = scene.placed_over(spot) or spot.block
    for _, box, index in scene.filled_slots(scene.bin):
        if (clue := scene.attempt.clues[index]) == scene.lit:
            _frame(screen, box, pen, thickness=2)
        elif block in blocks_of(clue):
            _frame(screen, box, scene.marker)
    if isinstance(spot, PossibilityCell) and screen.by_finger:
        ring(screen, spot.square, pen, thickness=2)
    if marking := pointed or scene.lit:
        mark_blocks(screen, scene, blocks_of(marking))
    if isinstance(spot, PossibilityCell) and block:
        ring_block(screen, scene, spot.block, spot.column, pen)
    elif isinstance(spot, ClueSlot) and spot in scene.slot_boxes:
        is_lit = pointed is not None and pointed == scene.lit
        if not is_lit and (pointed or not pointer):
            _frame(screen, scene.slot_boxes[spot], pen)


def draw_dragged(screen: Framebuffer, scene: Scene, pointer: Point | None) -> None:
    if not (dragged := scene.dragged):
        return
    spot, source, pen = scene.spot, dragged.source, scene.look.colours.cursor
    if isinstance(spot, PossibilityCell) and spot.block.row == dragged.block.row:
        screen.outline(spot.square.inset(-1), pen)
    elif isinstance(spot, ClueSlot) and isinstance(source, ClueSlot) and spot.group is source.group:
        box = scene.slot_boxes[spot]
        if not dragged.picture and (clue := scene.clue_in(source)):
            _draw_clue_pictures(screen, scene.look.images, [(box, clue, False)])
        _frame(screen, box, pen)
    if dragged.picture and pointer:
        side = dragged.picture.width
        box = Box(pointer[0] - side + 2, pointer[1] - side + 2, side, side)
        screen.fill(box.inset(-1), Colour.BLACK)
        screen.blit(dragged.picture, box.x, box.y)


def _frame_hinted_clue(screen: Framebuffer, scene: Scene) -> None:
    if slot := scene.hinted_slot:
        pen = scene.look.colours.cursor
        other = Colour.ORANGE if pen >= Colour.YELLOW else Colour.WHITE
        screen.outline(scene.slot_boxes[slot], pen if scene.blink else other)


def _frame(screen: Framebuffer, box: Box, pen: Colour, thickness: int = 1) -> None:
    """Within a clue's box. Its ends are thicker, since signs lie along the top of a clue."""
    screen.outline(box, pen)
    for margin in range(1, thickness + 1):
        colour = legible(Colour.BLACK, pen) if margin == thickness else pen
        for x in box.x + margin, box.right - 1 - margin:
            screen.fill(Box(x, box.y + 1, 1, box.height - 2), colour)
