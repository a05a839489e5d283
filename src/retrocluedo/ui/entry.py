"""A line of text being typed."""

import unicodedata
from bisect import bisect
from dataclasses import dataclass
from itertools import accumulate

from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.font import WIDE, Font
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.machine.palette import Pen

ENTRY_KEYS: KeyHelp = (("ENTER", "Done"), ("DEL", "Rub out"), ("ESC", "Go back"))


@dataclass
class TextEntry:
    limit: int
    text: str = ""
    font: Font = WIDE

    def draw(self, screen: Framebuffer, box: Box, pen: Pen, cursor_pen: Pen | None = None) -> None:
        """The text and its cursor from the box's top left; only its end, if it is too long."""
        cursor = self.font.width("0")
        shown = self.text[-box.width :]
        from_the_end = [*accumulate(reversed(self.font.advances(shown)))]
        shown = shown[len(shown) - bisect(from_the_end, box.width - cursor) :]
        end = screen.text(shown, box.x, box.y, pen, self.font).right
        screen.text_cursor = Box(end, box.y, cursor - 1, self.font.height - 1)
        screen.fill(screen.text_cursor, cursor_pen or pen)

    def edit(self, key: Key) -> bool:
        """Type or rub out a character. False if there was no room for it."""
        if key.name == "DEL":
            self.text = self.text[:-1]
        elif key.text:
            # An accent that arrives after its letter joins it, and takes no room.
            longer = unicodedata.normalize("NFC", self.text + key.text)
            if len(longer) > self.limit:
                return False
            self.text = longer
        return True

    def read(self, micro: Micro) -> Dialogue[str | None]:
        """The text at ENTER, without spaces at its ends, or None at ESC."""
        while True:
            match (yield):
                case Key("ENTER", repeat=False):
                    return self.text.strip()
                case Key("ESC", repeat=False):
                    return None
                case Key() as key if not self.edit(key) and not key.repeat:
                    micro.speaker.play("beep")
