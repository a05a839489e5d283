"""The bare machine: its banner, its loader and its Ready prompt."""

import re
import textwrap
from contextlib import AbstractContextManager

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.palette import POWER_ON, Flash, Palette
from retrocluedo.programs import PROGRAMS, ProgramEntry
from retrocluedo.ui import Action, Field, KeyGroup, Keys, Page, Style, Target, ask
from retrocluedo.ui.flow import any_key, pause
from retrocluedo.ui.prose import shortened
from retrocluedo.ui.style import PLAIN

COLUMNS, ROWS = 40, 25
MENU = "MENU"
BLOCKS = 6
BLOCK_FRAMES = 6

BANNER = ("", " Tudor 64K Home Computer", "", " retrocluedo system ROM, BASIC 1.0", "")

_CURSOR = Flash(Colour.YELLOW, Colour.NAVY)
_INKS = Palette((*POWER_ON.inks, _CURSOR), POWER_ON.border)


class _CommandLine(Field):
    def __init__(self, micro: Micro, row: int) -> None:
        super().__init__(micro, "Command", Box(0, 8 * row, SCREEN.width, 8), 2 * COLUMNS)

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        self.draw_value(screen, self.box, Colour.YELLOW)
        assert screen.text_cursor
        screen.fill(screen.text_cursor, _CURSOR)


class Console:
    """Forty columns of yellow on blue, which scroll."""

    def __init__(self, micro: Micro) -> None:
        self._micro = micro
        self.lines = [*BANNER]

    def print(self, *lines: str) -> None:
        wrapped = [part for line in lines for part in textwrap.wrap(line, COLUMNS) or [""]]
        self.lines = [*self.lines, *wrapped][1 - ROWS :]

    def draw(self, screen: Framebuffer) -> None:
        screen.clear(_INKS, Colour.NAVY)
        for row, line in enumerate(self.lines):
            if line:
                screen.text(shortened(line, SCREEN.width, WIDE), 0, 8 * row, Colour.YELLOW, WIDE)

    def showing(self, any_key_does: str) -> AbstractContextManager[None]:
        return self._micro.showing(self.draw, [("ANY KEY", any_key_does)], whole=True)

    def read(self) -> Dialogue[str | None]:
        """A command that was typed or chosen, or None to leave."""
        line = _CommandLine(self._micro, len(self.lines))
        commands = {
            "CAT": "List the disc",
            **{f'RUN"{program.name.upper()}"': f"Run {program.title}" for program in PROGRAMS},
            'RUN""': f"Load {PROGRAMS[0].title} from tape",
        }
        entries: list[Action | KeyGroup] = [
            Action("Enter the command", "ENTER", lambda: line.value.strip()),
            Action("Back to the title menu", "ESC"),
        ]
        for command, label in commands.items():  # F1 lists each as if it were a key.
            entries += Action(label, answer=command), KeyGroup(label, command, None)
        return ask(self._micro, Page("The Ready prompt", [Keys(entries), line], self.draw))

    def load(self, name: str) -> Dialogue[None]:
        self.print("")
        self._micro.speaker.play("tape")
        with self.showing("Skip the loading"):
            for block in range(1, BLOCKS + 1):
                self.lines[-1] = f"Loading {name} block {block}"
                if (yield from pause(self._micro, BLOCK_FRAMES)):
                    break
        self._micro.speaker.hush()


def load_menu(micro: Micro) -> Dialogue[None]:
    """The power-on sequence, in which the machine types its own first command."""
    console = Console(micro)
    console.print("Ready")
    line = _CommandLine(micro, len(console.lines))

    def draw(screen: Framebuffer) -> None:
        console.draw(screen)
        line.draw(screen, PLAIN, focused=True, held=None)

    with micro.showing(draw, [("ANY KEY", "Skip the loading")], whole=True):
        for letter in f'RUN"{MENU}"':
            if (yield from pause(micro, 2 if line.value else 20)):
                return
            line.value += letter
    console.print(line.value)
    yield from console.load(MENU)


def prompt(micro: Micro) -> Dialogue[ProgramEntry | None]:
    """Take commands until one loads a program, and give that. None is the title menu."""
    console = Console(micro)
    console.print("Type CAT to list the disc.", "", "Ready")
    disc = {MENU: None, **{program.name.upper(): program for program in PROGRAMS}}
    while (line := (yield from console.read())) is not None:
        console.print(line)
        if name := (yield from _obey(micro, console, line.upper(), sorted(disc))):
            yield from console.load(name)
            return disc[name]
    return None


def _obey(micro: Micro, console: Console, line: str, files: list[str]) -> Dialogue[str | None]:
    """Gives the name of the file to load, if any. The tape holds the first of the programs."""
    first = PROGRAMS[0].name.upper()
    run = re.fullmatch(r'RUN *"([A-Z]*)(?:\.BIN)?"?', line)  # As on the CPC, one quote will do.
    if run and run[1] in files:
        return run[1]
    if run and not run[1]:
        console.print("Press PLAY on the tape, then any key")
        with console.showing("Start the tape"):
            pressed = yield from any_key()
        if not (isinstance(pressed, Key) and pressed.name == "ESC"):
            return first
    elif line == "CAT":
        listing = (f"{name:8}.BIN" for name in files)
        console.print("", "Drive A:", "", *listing, "", f'RUN"{first}" starts one.', "")
    elif line:
        micro.speaker.play("beep")
        console.print("Syntax error")
    if line:
        console.print("Ready")
    return None
