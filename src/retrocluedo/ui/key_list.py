"""The window that F1 opens: the screen's own keys, and the machine's switches."""

from collections.abc import Callable, Sequence

from retrocluedo.machine.events import ANY_KEY
from retrocluedo.machine.font import NARROW, WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.layers import KeyHelp
from retrocluedo.ui import prose
from retrocluedo.ui.actions import Action
from retrocluedo.ui.controls.base import Anywhere, Control, Keys
from retrocluedo.ui.controls.key_bar import KeyBar
from retrocluedo.ui.page import Page
from retrocluedo.ui.style import PLAIN, window

_OTHER_WAYS = "CTRL or CMD with 1-8 is F1-F8, and with P is F12. ALT-ENTER is F11."
_PITCH, _MOST_ROWS = 9, 16
_CLOSE = Action("Close the list", ANY_KEY)


def key_list(keys: Callable[[], KeyHelp], switches: Sequence[Action]) -> Page:
    """The screen beneath may change while it shows, and so may its `keys`."""
    bars: dict[Box, list[Control]] = {}  # Kept, so that a click's press and release meet the same.

    def controls() -> list[Control]:
        box = _box(keys())
        if box not in bars:
            place = Box(box.x + 8, box.bottom - 23, box.width - 16, 8)
            bars[box] = [
                KeyBar(place, switches),
                Keys([_CLOSE]),
                Anywhere(_CLOSE),
            ]
        return bars[box]

    def draw(screen: Framebuffer) -> None:
        screen.typing = None  # The next key only shuts the list.
        screen.cached(_draw, tuple(keys()))

    return Page("Keys", controls, draw, window=True)


def _columns(keys: KeyHelp) -> list[KeyHelp]:
    half = (len(keys) + 1) // 2
    return [keys] if len(keys) <= _MOST_ROWS else [keys[:half], keys[half:]]


def _box(keys: KeyHelp) -> Box:
    return SCREEN.centred(308, _PITCH * len(_columns(keys)[0]) + 48)


def _draw(screen: Framebuffer, keys: KeyHelp) -> None:
    box, columns = _box(keys), _columns(keys)
    window(screen, box, PLAIN)
    screen.text("KEYS", SCREEN.width // 2, box.y + 7, PLAIN.heading, WIDE, Align.CENTRE)
    if len(columns) == 1:
        _draw_column(screen, Box(box.x + 5, box.y + 19, box.width - 10, 8), keys, 96)
    else:
        for number, column in enumerate(columns):
            widest = max(NARROW.width(key) for key, _ in column)
            _draw_column(screen, Box(box.x + 6 + 150 * number, box.y + 19, 148, 8), column, widest)
    screen.fill(Box(box.x + 6, box.bottom - 27, box.width - 12, 1), PLAIN.button)
    footer = Box(box.x + 4, box.bottom - 13, box.width - 8, 8)
    prose.write(screen, footer, _OTHER_WAYS, PLAIN.text, align=Align.CENTRE)


def _draw_column(screen: Framebuffer, line: Box, keys: KeyHelp, key_width: int) -> None:
    for key, meaning in keys:
        screen.describe(f"{key}: {meaning}")
        with screen.undescribed():
            screen.text(key, line.x + key_width, line.y, PLAIN.heading, align=Align.RIGHT)
            left = line.x + key_width + 5
            prose.write(screen, Box(left, line.y, line.right - left, 8), meaning, PLAIN.text)
        line = line.moved(0, _PITCH)
