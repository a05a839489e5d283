"""A phone's picture: a status line, parts of its machine's screen, and buttons for a thumb."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Click, Key
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.screen_text import ScreenText
from retrocluedo.machine.sprite import Pixels
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import BOARD_AREA, PANEL
from retrocluedo.ui import Style, prose
from retrocluedo.ui.controls.buttons import draw_button

_STATUS_HEIGHT = 11
_STYLE = Style(button=Colour.IVORY, shade=Colour.MAROON)
_PAGES = {"NOTES": "F6", "CARDS": "F7", "LOG": "F5"}


class ThumbKey(NamedTuple):
    label: str
    box: Box
    key: str


@dataclass(frozen=True)
class Layout:
    parts: tuple[Box, ...]
    """Of the machine's screen. They are stacked in this order, and the first is the widest."""
    arrows: tuple[str, str] | None
    """The keys that the up and down buttons press. With None there are no buttons at all."""
    button_height: int = 18
    """A wider picture is shown smaller, so it needs more for its buttons to stay where they are."""

    @property
    def width(self) -> int:
        return self.parts[0].width

    @cached_property
    def places(self) -> dict[Box, Box]:
        """Where each part is in the picture."""
        places, y = {}, _STATUS_HEIGHT
        for part in self.parts:
            places[part] = part._replace(x=(self.width - part.width) // 2, y=y)
            y += part.height
        return places

    @cached_property
    def buttons(self) -> list[ThumbKey]:
        """With the first row at the top of the screen that they are drawn on."""
        if self.arrows is None:
            return []
        rows = _PAGES, {"BACK": "ESC", "↑": self.arrows[0], "↓": self.arrows[1], "ENTER": "ENTER"}
        return [button for number, row in enumerate(rows) for button in self._row(number, row)]

    @property
    def buttons_top(self) -> int:
        return self.places[self.parts[-1]].bottom

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.width, self.buttons_top + 2 * self.button_height)

    def pressed(self, point: Point) -> Key | Click | None:
        """What a tap on the picture is to the machine."""
        x, y = point
        for part, place in self.places.items():
            if place.holds(point):
                return Click((x - place.x + part.x, y - place.y + part.y))
        on_buttons = x, y - self.buttons_top
        return next((Key(b.key) for b in self.buttons if b.box.inset(-1).holds(on_buttons)), None)

    def compose(self, screen: Framebuffer, status: str, urgent: bool) -> tuple[Pixels, str]:
        """The picture, in the screen's inks, and the words in it."""
        # The buttons and the status line are drawn on a spare screen, in that order.
        spare, rows = Framebuffer(), 2 * self.button_height
        spare.clear(screen.palette)
        for button in self.buttons:
            draw_button(spare, button.box, button.label, _STYLE)
        line = Box(0, rows, self.width, _STATUS_HEIGHT)
        spare.fill(line, Colour.YELLOW if urgent else Colour.BLACK)
        status, pen = prose.shortened(status, self.width), Colour.BLACK if urgent else Colour.WHITE
        spare.text(status, self.width // 2, line.y + 2, pen, align=Align.CENTRE)

        picture = np.full(
            (self.whole.height, self.width), screen.palette.ink(Colour.NAVY), np.uint8
        )
        picture[: line.height] = _cut(spare.pixels, line)
        picture[self.buttons_top :] = spare.pixels[:rows, : self.width]
        words = [status]
        for part, place in self.places.items():
            _cut(picture, place)[...] = _cut(screen.pixels, part)
            within = (run for run in screen.runs if part.holds(run.box.centred(0, 0)[:2]))
            words += ScreenText(within, screen.pixels).lines
        return picture, "\n".join(words)

    def _row(self, number: int, keys: dict[str, str]) -> Iterator[ThumbKey]:
        for index, (label, key) in enumerate(keys.items()):
            left, right = (self.width * edge // len(keys) for edge in (index, index + 1))
            box = Box(left, number * self.button_height, right - left, self.button_height)
            yield ThumbKey(label, box.inset(1), key)


def _cut(pixels: Pixels, box: Box) -> Pixels:
    return pixels[box.y : box.bottom, box.x : box.right]


ON_PANEL = Layout((PANEL,), ("UP", "DOWN"))
STANDING_BY = Layout((PANEL,), None)
ON_BOARD = Layout(
    (BOARD_AREA, panel.BODY._replace(y=panel.BODY.y - 1, height=40)), ("SHIFT-TAB", "TAB"), 24
)
"""The plan, over the panel's advice on the move."""
ON_LOG = Layout((BOARD_AREA,), ("PAGEUP", "PAGEDOWN"), 24)
