"""MERGE: one row of another set, in place of one of this."""

from retrocluedo.machine.events import Dialogue, Key, Move, Press
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.widgets.blocks import draw_row
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_marker, draw_page, draw_well
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.sherlock.image_set import SIDE, ImageSet
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import Button, Buttons

PITCH = 20
OURS, THEIRS = Box(LEFT, 33, 124, 124), Box(RIGHT - 124, 33, 124, 124)
CANCEL = Button("CANCEL", Box(RIGHT - 60, 174, 60, 14), ("ESC",))
KEYS: KeyHelp = (
    ("UP, DOWN", "Pick a row"),
    ("LEFT, RIGHT, TAB", "In your set, or in the other"),
    ("ENTER", "Merge"),
    ("ESC", "Cancel"),
)
ADVICE = (
    "Click the row to be replaced, or pick it and press ENTER. It gets the row beside it,"
    " unless you first pick another on the right."
)


def row_box(side: Box, row: int) -> Box:
    return Box(side.x + 4, side.y + 4 + row * PITCH, (SIZE - 1) * PITCH + SIDE, SIDE)


class Merge:
    def __init__(self, look: Look, ours: ImageSet, theirs: ImageSet, their_name: str) -> None:
        self._look, self._ours, self._theirs, self._their_name = look, ours, theirs, their_name
        self._buttons = Buttons([CANCEL], None)
        self._side = OURS
        self._into = 0
        self._picked: int | None = None

    def run(self, micro: Micro) -> Dialogue[ImageSet | None]:
        """Our set with the row in it, or None if cancelled."""
        with micro.showing(self._draw, KEYS, whole=True):
            while not self._buttons.handle(event := (yield)):
                match event:
                    case Move(point) if (row := _row_at(OURS, point)) is not None:
                        self._side, self._into = OURS, row
                    case Press(point) if (row := _row_at(OURS, point)) is not None:
                        self._into = row
                        return self._merged()
                    case Press(point) if (row := _row_at(THEIRS, point)) is not None:
                        self._side, self._picked = THEIRS, row
                    case Key("ENTER" | "SPACE", repeat=False):
                        return self._merged()
                    case Key(name):
                        self._steer(name)
        return None

    @property
    def _from(self) -> int:
        return self._into if self._picked is None else self._picked

    def _steer(self, key: str) -> None:
        step = {"UP": -1, "DOWN": 1}.get(key)
        if step and self._side == OURS:
            self._into = (self._into + step) % SIZE
        elif step:
            self._picked = (self._from + step) % SIZE
        elif key in ("LEFT", "RIGHT", "TAB", "SHIFT-TAB"):
            if self._side == OURS:
                self._picked = self._from
            self._side = THEIRS if self._side == OURS else OURS

    def _merged(self) -> ImageSet:
        pictures = (self._theirs.picture(Block(self._from, item)) for item in range(SIZE))
        return self._ours.replacing({Block(self._into, i): p for i, p in enumerate(pictures)})

    def _draw(self, screen: Framebuffer) -> None:
        style = self._look.style
        draw_page(screen, self._look, "MERGE A ROW")
        for side, images, name, picked in (
            (OURS, self._ours, "Your set", self._into),
            (THEIRS, self._theirs, self._their_name, self._from),
        ):
            screen.text(prose.shortened(name, side.width), side.x, side.y - 11, style.text)
            draw_well(screen, side, style)
            for row in range(SIZE):
                draw_row(screen, images, row, row_box(side, row)[:2], PITCH)
            draw_marker(screen, row_box(side, picked))
        screen.outline(self._side.inset(-1), style.focus)
        self._draw_arrow(screen)
        prose.write(screen, Box(LEFT, 164, 226, 24), ADVICE, style.text)
        self._buttons.draw(screen, style)

    def _draw_arrow(self, screen: Framebuffer) -> None:
        pen = self._look.style.heading
        start, end = (row_box(OURS, row).y + SIDE // 2 - 1 for row in (self._from, self._into))
        tip, tail = OURS.right + 4, THEIRS.x - 4
        bend = (tip + tail) // 2 + 2
        screen.fill(Box(bend, start, tail - bend, 2), pen)
        screen.fill(Box(bend, min(start, end), 2, abs(start - end) + 2), pen)
        screen.fill(Box(tip, end, bend - tip, 2), pen)
        for spread in range(6):
            screen.fill(Box(tip + spread, end - spread, 1, 2 + 2 * spread), pen)


def _row_at(side: Box, point: Point) -> int | None:
    return next((row for row in range(SIZE) if row_box(side, row).inset(-2).holds(point)), None)
