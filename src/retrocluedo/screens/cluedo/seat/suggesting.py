"""Making a suggestion, in public."""

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Suggested
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.access.cover import turn_caption
from retrocluedo.screens.cluedo.seat.picker import TheoryPicker, last_suggestion
from retrocluedo.screens.cluedo.shortcuts import SHORTCUT_KEYS, shortcut
from retrocluedo.screens.cluedo.table import Table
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


def suggest(table: Table, room: Card) -> Dialogue[Suggested | None]:
    suspect, weapon, _ = last_suggestion(table)
    sheet = TheoryPicker(table, (suspect, weapon, room), room_given=True, marked=not table.hot_seat)

    def draw(screen: Framebuffer) -> None:
        panel.draw_frame(screen, "SUSPECT SHEET", Colour.IVORY)
        sheet.draw(screen)
        panel.draw_keys_on_paper(screen, _BAR)

    with table.showing(draw, _KEYS, caption=turn_caption(table)):
        while not (sheet.filled or sheet.abandoned):
            event = _BAR.translate((yield from next_input()))
            if not sheet.handle(event) and (yield from shortcut(table, event)):
                sheet.reread_notes()
    return Suggested(table.game.turn, sheet.theory) if sheet.filled else None
