"""Making an accusation, in secret."""

from functools import partial

from retrocluedo.cluedo.cards import CATEGORIES
from retrocluedo.cluedo.events import Accused
from retrocluedo.cluedo.state import Secret
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Event, Key, Press
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.notes_and_cards import NotesAndCards, asked_for
from retrocluedo.screens.cluedo.seat.picker import TheoryPicker, last_suggestion
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import draw_picture
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import Button
from retrocluedo.ui.flow import next_input
from retrocluedo.ui.style import Style

_KEYS: KeyHelp = (
    ("↑ ↓ ENTER", "Pick a suspect, a weapon and a room"),
    ("Y", "Then make the accusation"),
    ("ESC", "Go back"),
    ("N, C", "Your notes, your cards"),
)
_BARS = {
    False: panel.foot_keys(
        ("↑↓", "Pick"), ("ENTER", "Choose"), ("N", "Notes"), ("C", "Cards"), ("ESC", "Back")
    ),
    True: panel.foot_keys(("Y", "Accuse"), ("F6", "Notes"), ("ESC", "Back")),
}
_FOR_A_THUMB = Button("MAKE THE ACCUSATION", Box(panel.INSIDE.x + 4, 166, 110, 20))
_WARNING = "Are you sure? If you are wrong, you are out."


def accuse(access: Access) -> Dialogue[Accused | None]:
    seat, purpose = access.seat, "You will make your accusation here."
    suspect, weapon, room = map(access.cursor_start, CATEGORIES, last_suggestion(seat.view))
    picker = TheoryPicker((suspect, weapon, room), seat, room_given=False)
    with seat.looking_at(Secret.ACCUSATION):
        confirmed = yield from access.optional_secret(lambda: _fill_in(access, picker), purpose)
    return Accused(seat.number, picker.theory) if confirmed else None


def _fill_in(access: Access, picker: TheoryPicker) -> Dialogue[bool]:
    draw = partial(_draw, picker, access.at_desk)
    with access.display.showing(draw, _KEYS, caption=access.display.turn_caption):
        while not picker.abandoned:
            match event := _translated((yield from next_input()), picker, access.at_desk):
                case Key(repeat=True):
                    pass
                case Key("Y") if picker.filled:
                    return True
                case Key("N") if picker.filled:
                    picker.handle(Key("ESC"))
                case Key("L"):
                    access.display.board.log.toggle()
                case _ if page := asked_for(event):
                    yield from NotesAndCards(access, page).browse()
                    picker.reread_notes()
                case _ if picker.handle(access.aimed(event)):
                    access.micro.forget_input()
    return False


def _draw(picker: TheoryPicker, at_desk: bool, screen: Framebuffer) -> None:
    panel.draw_private_frame(screen, "ACCUSATION")
    picker.draw(screen)
    if picker.filled:
        for index, card in enumerate(picker.theory):
            draw_picture(screen, card, 196 + 35 * index, 16 + 11 * index, Colour.BLACK)
        box = Box(panel.INSIDE.x, 100, panel.INSIDE.width, 18)
        prose.write(screen, box, _WARNING, Colour.BLACK, align=Align.CENTRE, pitch=9)
    if at_desk or not picker.filled:
        panel.draw_keys_on_paper(screen, _BARS[picker.filled])
    else:
        _FOR_A_THUMB.draw(screen, Style(button=Colour.ORANGE))


def _translated(event: Event, picker: TheoryPicker, at_desk: bool) -> Event:
    if at_desk or not picker.filled:
        return _BARS[picker.filled].translate(event)
    return Key("Y") if isinstance(event, Press) and _FOR_A_THUMB.box.holds(event.point) else event
