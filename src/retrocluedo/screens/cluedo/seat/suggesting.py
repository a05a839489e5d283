"""Making a suggestion, in public."""

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Suggested
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.public.display import SHORTCUT_KEYS
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.picker import TheoryPicker, last_suggestion
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.ui.flow import next_input

_KEYS: KeyHelp = (
    ("↑ ↓ ENTER", "Pick a suspect, then a weapon"),
    ("ESC", "Go back"),
    *SHORTCUT_KEYS,
)
_BAR = panel.foot_keys(
    ("↑↓", "Pick"), ("ENTER", "Choose"), ("N", "Notes"), ("C", "Cards"), ("ESC", "Back")
)


def suggest(access: Access, room: Card) -> Dialogue[Suggested | None]:
    suspect, weapon, _ = last_suggestion(access.seat.view)
    marks_of = access.seat if access.notes_may_stay_open else None
    picker = TheoryPicker((suspect, weapon, room), marks_of, room_given=True)

    def draw(screen: Framebuffer) -> None:
        panel.draw_frame(screen, "SUSPECT SHEET", Colour.IVORY)
        picker.draw(screen)
        panel.draw_keys_on_paper(screen, _BAR)

    with access.display.showing(draw, _KEYS, caption=access.display.turn_caption):
        while not (picker.filled or picker.abandoned):
            event = _BAR.translate((yield from next_input()))
            if picker.handle(access.aimed(event)):
                access.micro.new_screen()
            elif (yield from access.shortcut(event)):
                picker.reread_notes()
    return Suggested(access.seat.number, picker.theory) if picker.filled else None
