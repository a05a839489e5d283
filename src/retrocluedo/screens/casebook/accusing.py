"""Picking an accusation, on Cluedo's suspect sheet."""

from collections.abc import Sequence
from typing import Any

from retrocluedo.cluedo.cards import CATEGORIES, Card, Theory
from retrocluedo.cluedo.cases.attempt import CaseAttempt
from retrocluedo.cluedo.notes.marks import ENTRY
from retrocluedo.cluedo.notes.objections import objections
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.layers import Draw
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.casebook.notes import CaseNotes
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.picker import SuspectSheet
from retrocluedo.ui import KEYS_ONLY, Action, Control, Keys, Page, ask, offering
from retrocluedo.ui.prose import Prose, Tinted

_TITLE = "Accusation"
_ANSWERS = (
    Action("Make the accusation", "Y", answer=True, final=True, shown="Accuse"),
    Action("Change it", "C LEFT", answer=False, shown="Change"),
    Action("Back", "ESC N"),
)


def pick_accusation(
    micro: Micro, attempt: CaseAttempt, notes: CaseNotes, draw_left: Draw
) -> Dialogue[Theory | None]:
    """If the notes have one murder card of each kind, it only asks whether those are meant."""
    suspect, weapon, room = (_likeliest(notes, kind) for kind in CATEGORIES)
    sheet = SuspectSheet(
        micro, (suspect, weapon, room), lambda card: notes.mark((card, ENTRY)), accusing=True
    )
    if all(sum(map(notes.is_guilty, kind)) == 1 for kind in CATEGORIES):
        sheet.line = len(CATEGORIES)

    def show(controls: Sequence[Control], draw: Draw) -> Dialogue[Any]:
        return ask(micro, Page(_TITLE, controls, draw))

    def draw_frame(screen: Framebuffer) -> None:
        draw_left(screen)
        panel.draw_frame(screen, _TITLE.upper(), Colour.IVORY)

    def draw_whole(screen: Framebuffer) -> None:
        draw_frame(screen)
        sheet.draw_whole(screen, _question(attempt, notes, sheet.theory))

    def fill_in() -> Dialogue[Theory | None]:
        while (yield from sheet.fill_in(show, draw_frame, (), Keys(()))):
            match (yield from show([panel.paper_bar(_ANSWERS)], draw_whole)):
                case True:
                    return sheet.theory
                case False:
                    sheet.line = 0
                case None:
                    break
        return None

    return offering(micro, [Action("Back to the case", "CTRL-C", shape=KEYS_ONLY)], fill_in())


def _likeliest(notes: CaseNotes, kind: Sequence[Card]) -> Card:
    """The one marked as a murder card, or else the first that is not innocent."""
    return max(kind, key=lambda card: (notes.is_guilty(card), not notes.is_innocent(card)))


def _question(attempt: CaseAttempt, notes: CaseNotes, theory: Theory) -> Prose:
    if seen := objections(notes.record, theory):
        return Tinted(f"Stop! {' '.join(seen)}", Colour.RED), "\nAre you sure?"
    if attempt.earns_credit:
        return "Are you sure? If you are wrong, this case will not count as cracked."
    return "Are you sure?"
