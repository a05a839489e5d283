"""Making a suggestion, in public."""

from functools import partial

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Suggested
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.public.shortcuts import CARDS, NOTES
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.picker import SuspectSheet, last_suggestion
from retrocluedo.ui import Action, Keys

_TITLE = "Suspect sheet"


def suggest(access: Access, room: Card) -> Dialogue[Suggested | None]:
    suspect, weapon, _ = last_suggestion(access.seat.view)
    start, shortcuts = (suspect, weapon, room), access.display.shortcuts
    marks = access.entry_mark if access.notes_may_stay_open and access.display.aided else None
    sheet = SuspectSheet(access.micro, start, marks, accusing=False)
    ask = partial(access.display.ask_in_panel, _TITLE)
    while (yield from sheet.fill_in(ask, _draw_frame, shortcuts(NOTES, CARDS), Keys(shortcuts))):
        # A cursor or a pointer shows the whole suggestion before it is made. A finger cannot.
        if not access.micro.by_finger or (yield from _confirm(access, sheet)):
            return Suggested(access.seat.number, sheet.theory)
        sheet.line -= 1
    return None


def _confirm(access: Access, sheet: SuspectSheet) -> Dialogue[bool]:
    display = access.display

    def draw(screen: Framebuffer) -> None:
        _draw_frame(screen)
        sheet.draw_whole(screen, "Is this your suggestion?")

    yes = Action("Make the suggestion", "ENTER Y", answer=True, final=True, shown="Suggest")
    bar = panel.paper_bar([yes, Action("Back", "ESC LEFT", answer=False)])
    return display.ask_in_panel(_TITLE, [bar, Keys(display.shortcuts)], draw)


def _draw_frame(screen: Framebuffer) -> None:
    panel.draw_frame(screen, _TITLE.upper(), Colour.IVORY)
