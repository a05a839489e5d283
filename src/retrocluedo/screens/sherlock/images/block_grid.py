"""All 37 pictures laid out, to be opened in the editor or copied over one another."""

from collections.abc import Callable, Iterable
from functools import partial

from retrocluedo.machine.events import ARROWS, Dialogue, Key, Press
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.images.history import History
from retrocluedo.screens.sherlock.widgets.blocks import block_name, draw_possibilities
from retrocluedo.screens.sherlock.widgets.editing import follow_drag
from retrocluedo.screens.sherlock.widgets.page import LEFT, draw_marker, draw_well
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.sherlock.image_set import ALL_BLOCKS, EMPTY, SIDE, ImageSet, picture_name
from retrocluedo.ui import Action, Control, Form, KeyGroup, Shape, Style, Target
from retrocluedo.ui.controls.buttons import neighbour

PITCH = 20
WELL = Box(LEFT, 21, 124, 124)
HALVES = Box(WELL.right + 3, WELL.y, 32, WELL.height)
BOXES = {
    block: Box(WELL.x + 4 + block.item * PITCH, WELL.y + 4 + block.row * PITCH, SIDE, SIDE)
    for block in ALL_BLOCKS
}
BOXES[EMPTY] = BOXES[EMPTY].moved(0, 7)


class BlockGrid(Control):
    takes_focus = True

    def __init__(
        self,
        micro: Micro,
        history: History[ImageSet],
        edit: Callable[[Block], object],
        copy: Callable[[Block, Block], None],
    ) -> None:
        """`copy` is given a block, and the block that it is to replace."""
        self._micro, self._history, self._edit, self._copy = micro, history, edit, copy
        self.cursor = ALL_BLOCKS[0]
        self.carried: Block | None = None
        """The block whose copy is on its way to another place."""
        self.copying = False
        """Whether the next block that is chosen is picked up, and not edited."""
        self.put_back = Action("Put the copy back", "ESC", self.let_go)

    def let_go(self) -> None:
        self.carried, self.copying = None, False

    def targets(self) -> Iterable[Target]:
        verb = "Drop on" if self.carried else "Copy" if self.copying else "Edit"
        images = self._history.now
        for block, box in BOXES.items():
            label, does = f"{verb} {block_name(block).lower()}", partial(self._use, block)
            name = picture_name(images.picture(block)) or ""
            shape = Shape(Form.CELL, "", images.full(block), "Blocks", (block.item, block.row))
            yield Target(Action(label, does=does, note=name, shape=shape), box.inset(-2), block)
        if self._micro.by_finger:
            yield Target(Action("Copy a block", does=self._begin_copying, chosen=self.copying))
        elif not (self.carried or self.copying):
            for block in BOXES:
                label = f"Copy {block_name(block).lower()}"
                yield Target(Action(label, does=partial(self._pick_up, block)), None, block)

    def key_groups(self) -> list[KeyGroup]:
        return [
            KeyGroup("Pick a block", " ".join(ARROWS), self._move, written="ARROWS"),
            KeyGroup("Edit the block, or drop a copy on it", "ENTER", None),
            KeyGroup("Pick up a copy, or drop it", "SPACE", self._carry, repeats=False),
        ]

    def hover(self, point: Point) -> None:
        self.cursor = _block_at(point) or self.cursor

    def gesture(self, press: Press) -> Dialogue[object] | None:
        return self._drag(block, press) if (block := _block_at(press.point)) else None

    def tab(self, step: int) -> bool:
        self.let_go()
        return False

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        images = self._history.now
        for well in WELL, HALVES, BOXES[EMPTY].inset(-4):
            draw_well(screen, well, style)
        for block, box in BOXES.items():
            screen.blit(images.full(block), box.x, box.y)
        for row in range(SIZE):
            draw_possibilities(screen, images, row, (HALVES.x + 4, BOXES[Block(row, 0)].y))
        screen.text("Empty", BOXES[EMPTY].right + 8, BOXES[EMPTY].y + 5, style.text)
        if focused:
            draw_marker(screen, BOXES[self.cursor])
        if self.carried:
            box = BOXES[self.cursor].moved(5, 5)
            if pointer := self._micro.pointer:
                box = Box(*pointer, 0, 0).centred(SIDE, SIDE)
            screen.blit(images.full(self.carried), box.x, box.y)
            draw_marker(screen, box)

    def _move(self, key: Key) -> None:
        index = neighbour([*BOXES.values()], ALL_BLOCKS.index(self.cursor), ARROWS[key.name])
        self.cursor = ALL_BLOCKS[index]

    def _pick_up(self, block: Block) -> None:
        self.carried, self.copying = block, False

    def _begin_copying(self) -> None:
        self.carried, self.copying = None, not self.copying

    def _carry(self, key: Key) -> object:
        step = self._use if self.carried else self._pick_up
        return step(self.cursor)

    def _use(self, block: Block) -> object:
        if self.copying:
            self._pick_up(block)
            return None
        carried, self.carried = self.carried, None
        return self._copy(carried, block) if carried else self._edit(block)

    def _drag(self, pressed: Block, press: Press) -> Dialogue[object]:
        """It is a click until the pointer leaves the block."""

        def moved(point: Point) -> None:
            self.hover(point)
            if _block_at(point) != pressed:
                self.carried = self.carried or pressed

        end = yield from follow_drag(press, moved)
        return self._use(self.cursor) if end and _block_at(end) else self.put_back


def _block_at(point: Point) -> Block | None:
    return next((block for block, box in BOXES.items() if box.inset(-2).holds(point)), None)
