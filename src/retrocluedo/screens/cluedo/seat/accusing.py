"""Making an accusation, in secret."""

from functools import partial

from retrocluedo.cluedo.cards import CATEGORIES, Theory
from retrocluedo.cluedo.events import Accused
from retrocluedo.cluedo.notes.objections import objections
from retrocluedo.cluedo.state import Secret
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.public.shortcuts import LOG
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.notes_and_cards import own_pages
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.picker import SuspectSheet, last_suggestion
from retrocluedo.ui import Action, Keys
from retrocluedo.ui.prose import Prose, Tinted

_TITLE = "Accusation"
_BACK = Action("Back", "ESC N LEFT", answer=False)


def accuse(access: Access) -> Dialogue[Accused | None]:
    seat, purpose = access.seat, "You will make your accusation here."
    suspect, weapon, room = map(access.cursor_start, CATEGORIES, last_suggestion(seat.view))
    marks = access.entry_mark if access.display.aided else None
    sheet = SuspectSheet(access.micro, (suspect, weapon, room), marks, accusing=True)
    with seat.looking_at(Secret.ACCUSATION):
        confirmed = yield from access.optional_secret(partial(_fill_in, access, sheet), purpose)
    return Accused(seat.number, sheet.theory) if confirmed else None


def _fill_in(access: Access, sheet: SuspectSheet) -> Dialogue[bool]:
    log = Keys(access.display.shortcuts(LOG))
    ask = partial(access.display.ask_in_panel, _TITLE)
    while (yield from sheet.fill_in(ask, _draw_frame, own_pages(access), log)):
        if (yield from _confirm(access, sheet, log)):
            return True
        sheet.line -= 1
    return False


def _confirm(access: Access, sheet: SuspectSheet, log: Keys) -> Dialogue[bool]:
    def draw(screen: Framebuffer) -> None:
        _draw_frame(screen)
        sheet.draw_whole(screen, _question(access, sheet.theory))

    yes = Action("Make the accusation", "Y", answer=True, final=True)
    notes, cards = own_pages(access)
    notes = notes._replace(keys="F6")  # N means no.
    controls = panel.paper_bar([yes._replace(shown="Accuse"), notes, _BACK]), Keys([cards]), log
    return access.display.ask_in_panel(_TITLE, controls, draw)


def _question(access: Access, theory: Theory) -> Prose:
    if access.display.aided and (seen := objections(access.notes.record, theory)):
        stop = Tinted(f"Stop! {' '.join(seen)}", Colour.RED)
        return stop, "\nSo this is wrong, and will put you out. Are you sure?"
    return "Are you sure? If you are wrong, you are out."


def _draw_frame(screen: Framebuffer) -> None:
    panel.draw_private_frame(screen, _TITLE.upper())
