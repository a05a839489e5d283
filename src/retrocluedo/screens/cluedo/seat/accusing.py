"""Making an accusation, in secret."""

from retrocluedo.cluedo.cards import ROOMS, SUSPECTS, WEAPONS
from retrocluedo.cluedo.events import Accused
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.access.cover import Cover, turn_caption
from retrocluedo.screens.cluedo.seat.notes_and_cards import NotesAndCards, asked_for
from retrocluedo.screens.cluedo.seat.picker import TheoryPicker, last_suggestion
from retrocluedo.screens.cluedo.table import Table
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import draw_picture
from retrocluedo.storage.cluedo.saves import Secret
from retrocluedo.ui import prose
from retrocluedo.ui.flow import next_input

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
_WARNING = "Are you sure? If you are wrong, you are out."


def accuse(table: Table) -> Dialogue[Accused | None]:
    seat, rng = table.game.turn, table.micro.rng
    start = last_suggestion(table)
    if table.hot_seat:  # So that counting key presses tells nothing.
        start = rng.choice(SUSPECTS), rng.choice(WEAPONS), rng.choice(ROOMS)
    sheet = TheoryPicker(table, start, room_given=False, marked=True)
    cover = Cover(table, seat, "You will make your accusation here.", turn_caption(table))
    with table.looking_at(seat, Secret.ACCUSATION):
        confirmed = yield from cover.over(lambda: _fill_in(table, sheet))
    return Accused(seat, sheet.theory) if confirmed else None


def _fill_in(table: Table, sheet: TheoryPicker) -> Dialogue[bool]:
    def draw(screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, "ACCUSATION")
        sheet.draw(screen)
        if sheet.filled:
            for index, card in enumerate(sheet.theory):
                draw_picture(screen, card, 196 + 35 * index, 16 + 11 * index, Colour.BLACK)
            box = Box(panel.INSIDE.x, 100, panel.INSIDE.width, 18)
            prose.write(screen, box, _WARNING, Colour.BLACK, align=Align.CENTRE, pitch=9)
        panel.draw_keys_on_paper(screen, _BARS[sheet.filled])

    with table.showing(draw, _KEYS, caption=turn_caption(table)):
        while not sheet.abandoned:
            match event := _BARS[sheet.filled].translate((yield from next_input())):
                case Key(repeat=True):
                    pass
                case Key("Y") if sheet.filled:
                    return True
                case Key("N") if sheet.filled:
                    sheet.handle(Key("ESC"))
                case Key("L"):
                    table.stage.log.toggle()
                case _ if page := asked_for(event):
                    yield from NotesAndCards(table, table.game.turn, page).browse()
                    sheet.reread_notes()
                case _ if sheet.handle(event):
                    table.micro.forget_input()
    return False
