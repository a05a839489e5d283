"""What the players can do whenever the game waits, without losing their place in it."""

from retrocluedo.machine.events import Dialogue, Event, Key, Press, Tick
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.public.help import show_rules
from retrocluedo.screens.cluedo.seat.notes_and_cards import asked_for, open_notes_or_cards
from retrocluedo.screens.cluedo.setup.options import change_options
from retrocluedo.screens.cluedo.table import Leave, Table
from retrocluedo.screens.cluedo.widgets.pictures import PANEL
from retrocluedo.ui.dialogs import choose
from retrocluedo.ui.flow import is_fresh_press
from retrocluedo.ui.key_bar import KeyBar

SHORTCUT_KEYS: KeyHelp = (
    ("N or F6", "Notes"),
    ("C or F7", "Cards"),
    ("L, O, H", "Log, options, how to play"),
)


def shortcut(table: Table, event: Event) -> Dialogue[bool]:
    """Do whatever aside this event asks for, and say whether it asked for one."""
    if table.humans and (page := asked_for(event)):
        yield from open_notes_or_cards(table, page)
        return True
    match event:
        case Key("L", repeat=False):
            table.stage.log.toggle()
        case Key("H", repeat=False):
            yield from show_rules(table.micro)
        case Key("O", repeat=False):
            yield from change_options(table)
        case Key("ESC", repeat=False):
            question = "Put this game away? It is saved, to go on with another time."
            choices = {"SAVE AND LEAVE": ("S",), "PLAY ON": ("P", "ESC")}
            if (yield from choose(table.micro, question, choices, focus=1)) != "PLAY ON":
                raise Leave
        case _:
            return False
    return True


def _through(table: Table, bar: KeyBar, event: Event) -> Event:
    """A click on a listed key as that key. Pinned notes hide the list, and a click opens them."""
    if table.notes_pinned and isinstance(event, Press) and PANEL.holds(event.point):
        return Key("N")
    return bar.translate(event)


def linger(table: Table, bar: KeyBar, frames: int | None) -> Dialogue[None]:
    """Wait for any key that is not an aside, or for `frames` to pass."""
    while frames != 0:
        event = _through(table, bar, (yield))
        if isinstance(event, Tick):
            frames = frames and frames - 1
        elif is_fresh_press(event) and not (yield from shortcut(table, event)):
            return
