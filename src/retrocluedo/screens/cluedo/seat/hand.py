"""A player's own cards, and the record of those they have shown and been shown."""

from functools import partial

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.state import Secret
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.public.shortcuts import NOTES
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.picker import card_shape
from retrocluedo.screens.cluedo.widgets.pictures import CARD, draw_card, piece
from retrocluedo.screens.cluedo.widgets.words import brief, listed
from retrocluedo.ui import Action, ByEar, Keys, Shape, prose

_FAN = Box(195, 14, 122, 172)
_ROW = 8


def look_at_cards(access: Access) -> Dialogue[Secret | None]:
    """Until the cards are put away, or the notes are asked for in their place."""
    view, display, title = access.seat.view, access.display, f"{brief(access.seat.name)}'s cards"
    showing_history = False
    picked: Card | None = None

    def show_history(on: bool) -> None:
        nonlocal showing_history
        showing_history = on

    def tell_of(card: Card) -> None:
        nonlocal picked
        picked = card

    def remark() -> str:
        if picked is None:
            return "They are yours, so they are innocent."
        return _shown_to(view, picked) if display.aided else f"You hold {picked.label}."

    def card_buttons() -> list[Action]:
        """A finger has no picture of the hand, so each card is a button."""
        if not access.micro.by_finger or (showing_history and display.aided):
            return []
        return [
            Action(card.label, does=partial(tell_of, card), shape=card_shape(card))
            for card in view.hand
        ]

    def keys() -> list[Action]:
        other = "Your hand" if showing_history else "Cards shown"
        turn = Action(other, "TAB LEFT RIGHT UP DOWN", partial(show_history, not showing_history))
        done = Action("Done", "ESC ENTER SPACE C F7")
        return [turn, done] if display.aided else [done]

    def draw(screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, title)
        if showing_history and display.aided:
            _draw_history(screen, view, display.green)
        else:
            screen.describe(ByEar(f"You hold {listed(view.hand)}."))
            if screen.by_finger:
                screen.describe(remark())
            with screen.undescribed():
                _draw_hand(screen, view.hand)

    notes = NOTES._replace(answer=Secret.NOTES, shape=Shape())
    controls = Keys(card_buttons), panel.paper_bar(keys), Keys([notes])
    return display.ask_in_panel(title, controls, draw)


def _draw_hand(screen: Framebuffer, hand: tuple[Card, ...]) -> None:
    rows = (len(hand) + 1) // 2
    pitch = min(CARD.height + 2, (_FAN.height - CARD.height) // max(rows - 1, 1))
    for index, card in enumerate(hand):
        x = _FAN.right - CARD.width if index % 2 else _FAN.x
        draw_card(screen, card, x, _FAN.y + pitch * (index // 2))


def _seen_by(view: View, card: Card) -> set[int]:
    return {enquiry.suggester for enquiry in view.enquiries if enquiry.card is card}


def _shown_to(view: View, card: Card) -> str:
    names = ", ".join(view.players[seat].name for seat in sorted(_seen_by(view, card)))
    return f"You have shown {card.label} to {names or 'nobody'}."


def _draw_history(screen: Framebuffer, view: View, green: bool) -> None:
    received: dict[Card, int] = {}
    given = {card: _seen_by(view, card) for card in view.hand}
    for enquiry in view.enquiries:
        if enquiry.card is not None and enquiry.card not in given and enquiry.refuter is not None:
            received[enquiry.card] = enquiry.refuter
    for card in view.hand:
        screen.describe(_shown_to(view, card))
    for card, seat in sorted(received.items()):
        screen.describe(f"{view.players[seat].name} has shown you {card.label}.")
    with screen.undescribed():
        _draw_tables(screen, view, green, given, received)


def _draw_tables(
    screen: Framebuffer,
    view: View,
    green: bool,
    given: dict[Card, set[int]],
    received: dict[Card, int],
) -> None:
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
