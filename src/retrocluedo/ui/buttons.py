"""Bevelled buttons, worked by either mouse button or by the keyboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from retrocluedo.machine.events import ARROWS, TABS, Dialogue, Event, Key, Move, Press, Release
from retrocluedo.machine.font import NARROW, Font
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.ui.style import PLAIN, Style, bevel

BUTTON_KEYS: KeyHelp = (("ARROWS, TAB", "Pick a button"), ("ENTER", "Press it"))


@dataclass(frozen=True)
class Button:
    label: str
    box: Box
    keys: tuple[str, ...] = ()
    """Keys that press it. The first, if it is a letter of the label, is underlined."""
    pushed: bool = False
    font: Font = NARROW

    def draw(
        self, screen: Framebuffer, style: Style, *, focused: bool = False, held: bool = False
    ) -> None:
        screen.cached(_draw_button, self, style, focused, self.pushed or held)


def _draw_button(
    screen: Framebuffer, button: Button, style: Style, focused: bool, sunk: bool
) -> None:
    bevel(screen, button.box, style.button, style, sunk=sunk)
    if focused:
        screen.outline(button.box.inset(-1), style.focus)
    if button.font.width(button.label) > button.box.width - 2:
        screen.overflows.append(button.label)
    x = button.box.x + (button.box.width + 1) // 2 + sunk
    y = button.box.y + (button.box.height - 7) // 2 + sunk
    place = screen.text(button.label, x, y, style.label, button.font, Align.CENTRE)
    if button.keys and len(button.keys[0]) == 1 and button.keys[0] in button.label:
        before, letter, _ = button.label.partition(button.keys[0])
        left = place.x + button.font.width(before)
        screen.fill(Box(left, place.bottom, button.font.width(letter) - 1, 1), style.label)


class Buttons:
    """A group of buttons, of which one has the keyboard's focus.

    `buttons` may be replaced as labels change; the focus stays at the same index.
    """

    def __init__(self, buttons: Sequence[Button], focus: int | None = 0) -> None:
        self.buttons = buttons
        self.focus = focus
        """None while the keyboard is busy elsewhere: then only buttons' own keys work."""
        self._held: int | None = None

    def draw(self, screen: Framebuffer, style: Style = PLAIN) -> None:
        for index, button in enumerate(self.buttons):
            button.draw(screen, style, focused=index == self.focus, held=index == self._held)

    def handle(self, event: Event) -> Button | None:
        """The button that this event presses, if any."""
        match event:
            case Key():
                return self._key(event)
            case Press(point):
                self._held = self._at(point)
            case Move(point) if self._held != self._at(point):
                self._held = None
            case Release(point):
                held, self._held = self._held, None
                if held is not None and held == self._at(point):
                    return self._press(held)
        return None

    def choose(self, micro: Micro) -> Dialogue[Button]:
        """Wait until one is pressed."""
        while not (button := self.handle((yield))):
            pass
        micro.speaker.play("click")
        return button

    def _at(self, point: Point) -> int | None:
        return next((i for i, button in enumerate(self.buttons) if button.box.holds(point)), None)

    def _press(self, index: int) -> Button:
        if self.focus is not None:
            self.focus = index
        return self.buttons[index]

    def _key(self, key: Key) -> Button | None:
        for index, button in enumerate(self.buttons):
            if key.name in button.keys:
                return None if key.repeat else self._press(index)
        if self.focus is None:
            return None
        self.focus = min(self.focus, len(self.buttons) - 1)
        if key.name in ("ENTER", "SPACE") and not key.repeat:
            return self.buttons[self.focus]
        if key.name in TABS:
            self.focus = (self.focus + TABS[key.name]) % len(self.buttons)
        elif key.name in ARROWS:
            boxes = [button.box for button in self.buttons]
            self.focus = neighbour(boxes, self.focus, ARROWS[key.name])
        return None


def neighbour(boxes: Sequence[Box], index: int, direction: Point) -> int:
    """The box that a cursor key leads to from `boxes[index]`: itself, if none lies that way."""
    here = boxes[index]

    def gaps(box: Box) -> tuple[int, int]:
        """How far ahead the box begins, and how far it is off to the side."""
        across = box.x - here.right, here.x - box.right
        down = box.y - here.bottom, here.y - box.bottom
        ahead, side = (across, down) if direction[0] else (down, across)
        return ahead[sum(direction) < 0], max(*side, -1) + 1

    ways = [(ahead + 4 * side, i) for i, (ahead, side) in enumerate(map(gaps, boxes)) if ahead >= 0]
    return min(ways)[1] if ways else index
