"""A line or two of keys with what they do. Clicking one presses it."""

from collections.abc import Sequence

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import NAMED_KEYS, Event, Key, Press
from retrocluedo.machine.font import NARROW
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box

PITCH = 9
GAP = 5


class KeyBar:
    def __init__(self, box: Box, keys: Sequence[tuple[str, str]]) -> None:
        """The keys flow in centred lines, the last of them at the foot of the box."""
        self._box = box
        lines: list[list[tuple[str, str, int]]] = [[]]
        for key, meaning in keys:
            width = NARROW.width(f"{key} {meaning}")
            if sum(item[2] + GAP for item in lines[-1]) + width > box.width:
                lines.append([])
            lines[-1].append((key, meaning, width))
        self._items: list[tuple[str, str, Box]] = []
        for row, line in enumerate(lines, 1 - len(lines)):
            used = sum(width for *_, width in line)
            gap = min(3 * GAP, (box.width - used) // max(len(line) - 1, 1))
            x = box.centred(used + gap * (len(line) - 1), 0).x
            for key, meaning, width in line:
                self._items.append((key, meaning, Box(x, box.bottom - 8 + row * PITCH, width, 8)))
                x += width + gap

    def draw(
        self, screen: Framebuffer, key_pen: Colour = Colour.YELLOW, pen: Colour = Colour.GREY
    ) -> None:
        for key, meaning, box in self._items:
            if box.y < self._box.y:
                screen.overflows.append(f"{key} {meaning}")
            end = screen.text(key, box.x, box.y, key_pen).right
            screen.text(f" {meaning}", end, box.y, pen)

    def translate(self, event: Event) -> Event:
        """The event itself, or for a click on one of the keys, that key."""
        if isinstance(event, Press):
            for key, _, box in self._items:
                if box.inset(-2, -1).holds(event.point) and (key in NAMED_KEYS or key.isalnum()):
                    return Key(key)
        return event
