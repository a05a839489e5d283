"""The bare machine's screen of text, which begins with its banner."""

import textwrap
from collections.abc import Mapping
from contextlib import AbstractContextManager

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.palette import POWER_ON, Flash, Palette
from retrocluedo.ui import Action, Field, KeyBar, KeyGroup, Keys, Page, Style, Target, ask
from retrocluedo.ui.flow import pause
from retrocluedo.ui.prose import shortened
from retrocluedo.ui.style import PLAIN

COLUMNS, ROWS = 40, 23
_TITLE = "The Ready prompt"
_BAR = Box(0, 191, SCREEN.width, 8)

BANNER = ("", " Tudor 64K Home Computer", "", " retrocluedo disc and tape loader", "")

_CURSOR = Flash(Colour.YELLOW, Colour.NAVY)
_INKS = Palette((*POWER_ON.inks, _CURSOR), POWER_ON.border)


class _CommandLine(Field):
    def __init__(self, micro: Micro, row: int) -> None:
        super().__init__(micro, "Command", Box(0, 8 * row, SCREEN.width, 8), 2 * COLUMNS)

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        self.draw_value(screen, self.box, Colour.YELLOW)
        assert screen.typing
        screen.fill(screen.typing.cursor, _CURSOR)


class Console:
    """Forty columns of yellow on blue, which scroll."""

    def __init__(self, micro: Micro) -> None:
        self._micro = micro
        self.lines = [*BANNER]

    def print(self, *lines: str) -> None:
        wrapped = [part for line in lines for part in textwrap.wrap(line, COLUMNS) or [""]]
        self.lines = [*self.lines, *wrapped][1 - ROWS :]

    def clear(self) -> None:
        self.lines = []

    def draw(self, screen: Framebuffer) -> None:
        screen.clear(_INKS, Colour.NAVY)
        screen.describe(_TITLE)
        for row, line in enumerate(self.lines):
            if line:
                screen.text(shortened(line, SCREEN.width, WIDE), 0, 8 * row, Colour.YELLOW, WIDE)

    def showing(self, any_key_does: str, about_keys: str = "") -> AbstractContextManager[None]:
        """`about_keys` is one more line, which a finger is not shown."""

        def draw(screen: Framebuffer) -> None:
            self.draw(screen)
            if about_keys and not screen.by_finger:
                screen.text(about_keys, 0, 8 * len(self.lines), Colour.YELLOW, WIDE)

        return self._micro.showing(draw, [("ANY KEY", any_key_does)], whole=True)

    def read(self, suggestions: Mapping[str, str]) -> Dialogue[str | None]:
        """A command that was typed, or chosen among the `suggestions` by its label. None is ESC."""
        line = _CommandLine(self._micro, len(self.lines))
        entries: list[Action | KeyGroup] = [
            Action("Enter the command", "ENTER", lambda: line.value.strip())
        ]
        for command, label in suggestions.items():  # F1 lists each as if it were a key.
            entries += Action(label, answer=command), KeyGroup(label, command, None)
        bar = KeyBar(_BAR, [Action("Back to the title menu", "ESC")])
        return ask(self._micro, Page(_TITLE, [Keys(entries), line, bar], self.draw))

    def type(self, command: str) -> Dialogue[bool]:
        """The machine types by itself. Gives False if a key cuts that short."""
        micro = self._micro
        line = _CommandLine(micro, len(self.lines))

        def draw(screen: Framebuffer) -> None:
            self.draw(screen)
            with screen.undescribed():
                line.draw(screen, PLAIN, focused=True, held=None)
            screen.typing = None  # It is not the player who types.

        with micro.showing(draw, [("ANY KEY", "Skip the loading")], whole=True):
            for letter in command:
                if (yield from pause(micro, 2 if line.value else 20)):
                    return False
                line.value += letter
        self.print(command)
        return True
