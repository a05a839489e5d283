"""A line of text being typed."""

import unicodedata
from bisect import bisect
from collections.abc import Callable, Iterable
from itertools import accumulate

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.description import Echo, Typing
from retrocluedo.machine.events import Key
from retrocluedo.machine.font import WIDE, Font
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.palette import Pen
from retrocluedo.ui.actions import TYPING, KeyGroup
from retrocluedo.ui.controls.base import Control, Target
from retrocluedo.ui.style import Style, bevel


class Field(Control):
    """It takes whatever is typed, wherever the focus is."""

    def __init__(
        self,
        micro: Micro,
        label: str,
        box: Box,
        limit: int,
        value: str = "",
        font: Font = WIDE,
        on_edit: Callable[[], None] | None = None,
    ) -> None:
        self.box, self.value = box, value
        self._micro, self._label, self._limit = micro, label, limit
        self._font, self._on_edit = font, on_edit

    def key_groups(self) -> Iterable[KeyGroup]:
        typing = KeyGroup("Type", f"{TYPING} SPACE", self._type, written="A-Z 0-9")
        return typing, KeyGroup("Rub out", "DEL", lambda _: self._change(self.value[:-1]))

    def text(self) -> Iterable[str]:
        return [Echo(f"{self._label}: {self.value or 'nothing typed yet'}")]

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        bevel(screen, self.box, Colour.BLACK, style, sunk=True)
        self.draw_value(screen, self.box.inset(4, 3), Colour.WHITE)

    def draw_value(self, screen: Framebuffer, box: Box, pen: Pen) -> None:
        """The text and its cursor from the box's top left; only its end, if it is too long."""
        font, shown = self._font, self.value[-box.width :]
        cursor = font.width("0")
        from_the_end = [*accumulate(reversed(font.advances(shown)))]
        shown = shown[len(shown) - bisect(from_the_end, box.width - cursor) :]
        end = screen.text(shown, box.x, box.y, pen, font).right
        screen.typing = Typing(
            self._label, self.value, Box(end, box.y, cursor - 1, font.height - 1)
        )
        screen.fill(screen.typing.cursor, pen)

    def _type(self, key: Key) -> None:
        # An accent that arrives after its letter joins it, and takes no room.
        longer = unicodedata.normalize("NFC", self.value + key.text)
        if len(longer) <= self._limit:
            self._change(longer)
        elif not key.repeat:
            self._micro.speaker.play("beep")

    def _change(self, value: str) -> None:
        self.value = value
        if self._on_edit:
            self._on_edit()
