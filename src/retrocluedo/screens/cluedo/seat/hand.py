"""A player's own cards, and the record of those they have shown and been shown."""

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, Dialogue, Key
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import CARD, draw_card, piece
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.ui import prose
from retrocluedo.ui.flow import next_input

_KEYS: KeyHelp = (
    ("TAB", "Your hand, or the cards shown so far"),
    ("N", "Your notes"),
    ("ENTER, ESC", "Put the cards away"),
)
_BARS = {
    False: panel.foot_keys(("TAB", "Cards shown"), ("ESC", "Done")),
    True: panel.foot_keys(("TAB", "Your hand"), ("ESC", "Done")),
}
_FAN = Box(195, 14, 122, 172)
_ROW = 8


def look_at_cards(access: Access) -> Dialogue[bool]:
    """Until the cards are put away. True if the player asked for their notes in their place."""
    showing_history = False

    def draw(screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, f"{brief(access.seat.name)}'s cards")
        if showing_history:
            _draw_history(screen, access.seat.view, access.display.green)
        else:
            _draw_hand(screen, access.seat.view.hand)
        panel.draw_keys_on_paper(screen, _BARS[showing_history])

    with access.display.showing(draw, _KEYS, caption=access.display.turn_caption):
        while True:
            match _BARS[showing_history].translate((yield from next_input())):
                case Key("F7") if not access.at_desk:  # A phone's CARDS only opens them.
                    showing_history = False
                case Key("ENTER" | "ESC" | "SPACE" | "C" | "F7", repeat=False):
                    return False
                case Key("N" | "F6", repeat=False):
                    return True
                case Key(name, repeat=False) if name == "TAB" or name in ARROWS:
                    showing_history = not showing_history


def _draw_hand(screen: Framebuffer, hand: tuple[Card, ...]) -> None:
    rows = (len(hand) + 1) // 2
    pitch = min(CARD.height + 2, (_FAN.height - CARD.height) // max(rows - 1, 1))
    for index, card in enumerate(hand):
        x = _FAN.right - CARD.width if index % 2 else _FAN.x
        draw_card(screen, card, x, _FAN.y + pitch * (index // 2))


def _draw_history(screen: Framebuffer, view: View, green: bool) -> None:
    received: dict[Card, int] = {}
    given: dict[Card, set[int]] = {card: set() for card in view.hand}
    for enquiry in view.enquiries:
        if enquiry.card in given:
            given[enquiry.card].add(enquiry.suggester)
        elif enquiry.card is not None and enquiry.refuter is not None:
            received[enquiry.card] = enquiry.refuter
    y = _draw_heading(screen, "YOURS", "SHOWN TO", panel.INSIDE.y)
    for card, seats in given.items():
        screen.text(card.label, panel.INSIDE.x, y, Colour.BLACK)
        for index, seat in enumerate(sorted(seats, reverse=True), 1):
            character = view.players[seat].character
            screen.blit(piece(character, green), panel.INSIDE.right - 9 * index, y - 1)
        y += _ROW
    y = _draw_heading(screen, "SHOWN TO YOU", "BY", y + 4)
    for card, seat in sorted(received.items()):
        name = prose.shortened(view.players[seat].name, 56)
        screen.text(card.label, panel.INSIDE.x, y, Colour.BLACK)
        screen.text(name, panel.INSIDE.right, y, Colour.BLACK, align=Align.RIGHT)
        y += _ROW
    if not received:
        screen.text("None yet", panel.INSIDE.x, y, Colour.BLACK)


def _draw_heading(screen: Framebuffer, left: str, right: str, y: int) -> int:
    screen.text(left, panel.INSIDE.x, y, Colour.RED)
    screen.text(right, panel.INSIDE.right, y, Colour.RED, align=Align.RIGHT)
    screen.fill(Box(panel.INSIDE.x, y + 8, panel.INSIDE.width, 1), Colour.ORANGE)
    return y + 11
