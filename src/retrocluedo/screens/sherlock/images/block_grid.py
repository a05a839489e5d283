"""All 37 pictures laid out, to be opened in the editor or copied over one another."""

from typing import NamedTuple

from retrocluedo.machine.events import ARROWS, Event, Focus, Key, MouseButton, Move, Press, Release
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.screens.sherlock.widgets.blocks import draw_possibilities
from retrocluedo.screens.sherlock.widgets.page import LEFT, draw_marker, draw_well
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.sherlock.image_set import ALL_BLOCKS, EMPTY, SIDE, ImageSet
from retrocluedo.ui.buttons import neighbour
from retrocluedo.ui.style import Style

PITCH = 20
WELL = Box(LEFT, 21, 124, 124)
HALVES = Box(WELL.right + 3, WELL.y, 32, WELL.height)
BOXES = {
    block: Box(WELL.x + 4 + block.item * PITCH, WELL.y + 4 + block.row * PITCH, SIDE, SIDE)
    for block in ALL_BLOCKS
}
BOXES[EMPTY] = BOXES[EMPTY].moved(0, 7)


class Drop(NamedTuple):
    source: Block
    target: Block


class BlockGrid:
    def __init__(self) -> None:
        self.cursor = ALL_BLOCKS[0]
        self.carried: Block | None = None
        """The block whose copy is on its way to another place."""
        self._pressed: tuple[Block, MouseButton] | None = None

    @property
    def busy(self) -> bool:
        return bool(self.carried or self._pressed)

    def let_go(self) -> None:
        self.carried = self._pressed = None

    def mouse(self, event: Event) -> Block | Drop | None:
        """The block that was clicked, or the copy that was dropped."""
        match event:
            case Press(point, button) if not self._pressed and (block := _block_at(point)):
                self.cursor, self._pressed = block, (block, button)
            case Move(point):
                self._point(point)
            case Release(point, button) if self._pressed and button is self._pressed[1]:
                self._point(point)
                outcome = self._outcome() if _block_at(point) else None
                self.let_go()
                return outcome
            case Focus(False):
                self.let_go()
        return None

    def key(self, key: Key) -> Block | Drop | None:
        """The block that was opened, or the copy that was dropped."""
        if key.name in ARROWS:
            boxes = list(BOXES.values())
            self.cursor = ALL_BLOCKS[
                neighbour(boxes, ALL_BLOCKS.index(self.cursor), ARROWS[key.name])
            ]
        elif key.name == "SPACE" and not key.repeat and not self.carried:
            self.carried = self.cursor
        elif key.name in ("SPACE", "ENTER") and not key.repeat:
            outcome = self._outcome()
            self.let_go()
            return outcome
        return None

    def draw(self, screen: Framebuffer, images: ImageSet, style: Style, *, focused: bool) -> None:
        for well in WELL, HALVES, BOXES[EMPTY].inset(-4):
            draw_well(screen, well, style)
        for block, box in BOXES.items():
            screen.blit(images.full(block), box.x, box.y)
        for row in range(SIZE):
            draw_possibilities(screen, images, row, (HALVES.x + 4, BOXES[Block(row, 0)].y))
        screen.text("Empty", BOXES[EMPTY].right + 8, BOXES[EMPTY].y + 5, style.text)
        if focused or self.busy:
            draw_marker(screen, BOXES[self.cursor])

    def draw_carried(self, screen: Framebuffer, images: ImageSet, pointer: Point | None) -> None:
        if self.carried:
            box = BOXES[self.cursor].moved(5, 5)
            if pointer:
                box = Box(pointer[0] - SIDE // 2, pointer[1] - SIDE // 2, SIDE, SIDE)
            screen.blit(images.full(self.carried), box.x, box.y)
            draw_marker(screen, box)

    def _point(self, point: Point) -> None:
        block = _block_at(point)
        self.cursor = block or self.cursor
        if self._pressed and block != self._pressed[0]:
            self.carried = self.carried or self._pressed[0]

    def _outcome(self) -> Block | Drop:
        return Drop(self.carried, self.cursor) if self.carried else self.cursor


def _block_at(point: Point) -> Block | None:
    return next((block for block, box in BOXES.items() if box.inset(-2).holds(point)), None)
