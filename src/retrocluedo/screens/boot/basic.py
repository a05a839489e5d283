"""The bare machine: its banner, its loader and its Ready prompt."""

import re
import textwrap

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.machine.palette import POWER_ON, Flash, Palette
from retrocluedo.screens.boot.games import GAMES
from retrocluedo.ui.entry import TextEntry
from retrocluedo.ui.flow import any_key, pause
from retrocluedo.ui.prose import shortened

COLUMNS, ROWS = 40, 25
MENU = "MENU"
ON_TAPE = "CLUEDO"
BLOCKS = 6
BLOCK_FRAMES = 6

BANNER = ("", " Tudor 64K Home Computer", "", " retrocluedo system ROM, BASIC 1.0", "")
SKIP_KEYS: KeyHelp = (("Any key", "Skip the loading"),)
PROMPT_KEYS: KeyHelp = (
    ("CAT", "List the disc"),
    ('RUN"CLUEDO"', "Run a program from the disc"),
    ('RUN""', "Load Cluedo from tape"),
    ("ESC", "Back to the title menu"),
)

_CURSOR = Flash(Colour.YELLOW, Colour.NAVY)
_INKS = Palette((*POWER_ON.inks, _CURSOR), POWER_ON.border)


class Console:
    """Forty columns of yellow on blue, which scroll."""

    def __init__(self) -> None:
        self.lines = [*BANNER]
        self.entry: TextEntry | None = None

    def print(self, *lines: str) -> None:
        wrapped = [part for line in lines for part in textwrap.wrap(line, COLUMNS) or [""]]
        self.lines = [*self.lines, *wrapped][1 - ROWS :]

    def draw(self, screen: Framebuffer) -> None:
        screen.clear(_INKS, Colour.NAVY)
        for row, line in enumerate(self.lines):
            screen.text(shortened(line, SCREEN.width, WIDE), 0, 8 * row, Colour.YELLOW, WIDE)
        if self.entry:
            box = Box(0, 8 * len(self.lines), SCREEN.width, 8)
            self.entry.draw(screen, box, Colour.YELLOW, _CURSOR)


def load_menu(micro: Micro) -> Dialogue[None]:
    """The power-on sequence, in which the machine types its own first command."""
    console = Console()
    console.print("Ready")
    command = f'RUN"{MENU}"'
    console.entry = entry = TextEntry(len(command))
    with micro.showing(console.draw, SKIP_KEYS, whole=True):
        for letter, frames in zip(command, [20, *[2] * len(command)], strict=False):
            if (yield from pause(micro, frames)):
                return
            entry.text += letter
        console.entry = None
        console.print(command)
        yield from _load(micro, console, MENU)


def prompt(micro: Micro) -> Dialogue[str]:
    """Take commands until one runs a program, and give that program's name."""
    console = Console()
    console.print("Type CAT to list the disc.", "", "Ready")
    with micro.showing(console.draw, PROMPT_KEYS, whole=True):
        while True:
            console.entry = TextEntry(2 * COLUMNS)
            line = yield from console.entry.read(micro)
            console.entry = None
            if line is None:
                return MENU
            console.print(line)
            if name := (yield from _obey(micro, console, line.upper())):
                yield from _load(micro, console, name)
                return name


def _obey(micro: Micro, console: Console, line: str) -> Dialogue[str | None]:
    run = re.fullmatch(r'RUN *"([A-Z]*)(?:\.BIN)?"?', line)  # As on the CPC, one quote will do.
    if run and run[1] in (*GAMES, MENU):
        return run[1]
    if run and not run[1]:
        console.print("Press PLAY on the tape, then any key")
        pressed = yield from any_key()
        if not (isinstance(pressed, Key) and pressed.name == "ESC"):
            return ON_TAPE
    elif line == "CAT":
        files = (f"{name:8}.BIN" for name in sorted([*GAMES, MENU]))
        console.print("", "Drive A:", "", *files, "", 'RUN"CLUEDO" starts one.', "")
    elif line:
        micro.speaker.play("beep")
        console.print("Syntax error")
    if line:
        console.print("Ready")
    return None


def _load(micro: Micro, console: Console, name: str) -> Dialogue[None]:
    console.print("")
    micro.speaker.play("tape")
    for block in range(1, BLOCKS + 1):
        console.lines[-1] = f"Loading {name} block {block}"
        if (yield from pause(micro, BLOCK_FRAMES)):
            break
    micro.speaker.hush()
