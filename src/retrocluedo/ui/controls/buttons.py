"""Bevelled buttons."""

from collections.abc import Iterable, Sequence

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, Key
from retrocluedo.machine.font import NARROW, WIDE, Font
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.ui.actions import CHOOSING, Action, KeyGroup
from retrocluedo.ui.controls.base import Control, Live, Target, now
from retrocluedo.ui.style import Style, bevel

TALL = 17
"""A button at least this high is written in the wide font, if that fits."""

Placed = Sequence[tuple[Action, Box]]


class Buttons(Control):
    """A button is written in capitals, with its key underlined. The `chosen` one is pushed in."""

    sound = "click"

    def __init__(self, buttons: Live[Placed], cursor: int | None = 0) -> None:
        """With no `cursor` they never take the focus, and only their own keys work."""
        self._buttons, self.cursor, self.takes_focus = buttons, cursor, cursor is not None

    def targets(self) -> list[Target]:
        buttons = now(self._buttons)
        if self.cursor is not None:
            self.cursor = min(self.cursor, len(buttons) - 1)
        return [Target(action, box, place) for place, (action, box) in enumerate(buttons)]

    def key_groups(self) -> Iterable[KeyGroup]:
        if not self.takes_focus:
            return ()
        moving = KeyGroup("Pick a button", " ".join(ARROWS), self._move, written="ARROWS")
        return (moving, CHOOSING) if self.tab_stops() > 1 else (CHOOSING,)

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        for action, box, place in self.targets():
            assert box
            words = action.shown or action.label_and_note.upper()
            sunk = action.chosen or (held is not None and held.place == place)
            key = action.keys.partition(" ")[0]
            draw_button(screen, box, words, style, key, focused and place == self.cursor, sunk)

    def pointed(self, pointer: Point | None) -> Action:
        """The button under the pointer, or else at the cursor."""
        target = (pointer and self.target_at(pointer)) or self.targets()[self.cursor or 0]
        return target.action

    def tab_stops(self) -> int:
        return len(now(self._buttons))

    def tab(self, step: int) -> bool:
        if within := self.cursor + step in range(self.tab_stops()):
            self.cursor += step
        return within

    def enter(self, step: int) -> None:
        self.cursor = 0 if step > 0 else self.tab_stops() - 1

    def _move(self, key: Key) -> None:
        boxes = [box for _, box in now(self._buttons)]
        self.cursor = neighbour(boxes, self.cursor, ARROWS[key.name])


def in_a_row(actions: Sequence[Action], box: Box, gap: int = 3) -> list[tuple[Action, Box]]:
    """Side by side and all of one width, across the box."""
    pitch = (box.width + gap) // len(actions)
    first = box._replace(width=pitch - gap)
    return [(action, first.moved(pitch * index, 0)) for index, action in enumerate(actions)]


def draw_button(
    screen: Framebuffer,
    box: Box,
    words: str,
    style: Style,
    key: str = "",
    focused: bool = False,
    sunk: bool = False,
) -> None:
    screen.cached(_draw_button, box, words, style, key, focused, sunk)


def _draw_button(
    screen: Framebuffer, box: Box, words: str, style: Style, key: str, focused: bool, sunk: bool
) -> None:
    bevel(screen, box, style.button, style, sunk=sunk)
    if focused:
        screen.outline(box.inset(-1), style.focus)
    room = box.width - 2
    font: Font = WIDE if box.height >= TALL and WIDE.width(words) <= room else NARROW
    if font.width(words) > room:
        screen.overflows.append(words)
    face = box.moved(1, 1) if sunk else box
    x, y = face.x + (face.width + 1) // 2, face.y + (face.height - 7) // 2
    place = screen.text(words, x, y, style.label, font, Align.CENTRE)
    underline_key(screen, place, words, key, font, style.label)


def underline_key(
    screen: Framebuffer, place: Box, words: str, key: str, font: Font, pen: Colour
) -> None:
    """`place` is where the words were written."""
    if len(key) == 1 and key in words:
        left = place.x + font.width(words.partition(key)[0])
        screen.fill(Box(left, place.bottom, font.width(key) - 1, 1), pen)


def neighbour(boxes: Sequence[Box], index: int, direction: Point) -> int:
    """The box that a cursor key leads to from `boxes[index]`: itself, if none lies that way."""
    here = boxes[index]

    def gaps(box: Box) -> tuple[int, int]:
        """How far ahead the box begins, and how far it is off to the side."""
        across = box.x - here.right, here.x - box.right
        down = box.y - here.bottom, here.y - box.bottom
        (forwards, backwards), side = (across, down) if direction[0] else (down, across)
        return forwards if sum(direction) > 0 else backwards, max(*side, -1) + 1

    ways = [(ahead + 4 * side, i) for i, (ahead, side) in enumerate(map(gaps, boxes)) if ahead >= 0]
    return min(ways)[1] if ways else index
