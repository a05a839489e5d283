"""Showing a card, and reading the card shown."""

from functools import partial

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import FailedToShow, ReadCard, Showed
from retrocluedo.cluedo.notes.marks import TICK
from retrocluedo.cluedo.state import TRIES
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key, Move
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.notes_and_cards import NotesAndCards, asked_for
from retrocluedo.screens.cluedo.seat.picker import BENEATH, CardPicker
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.ui.flow import next_input
from retrocluedo.ui.press_filter import guard_double_key
from retrocluedo.ui.prose import Part, Tinted

_KEYS: KeyHelp = (("↑ ↓ ENTER", "Pick a card, and show it"), ("N, C", "Your notes, your cards"))
_BAR = panel.foot_keys(("↑↓", "Pick"), ("ENTER", "Show it"), ("N", "Notes"), ("C", "Cards"))
_SEEN = "•"


def refute(access: Access) -> Dialogue[Showed | FailedToShow]:
    """The card shown, or the failure that uses up the last try."""
    view = access.seat.view
    cards, matching = [*view.hand, None], view.matching
    # Drawn from the whole list: later throws depend on the draw's size, which must be no secret.
    start = cards.index(access.cursor_start(cards, matching[0]))
    if cards[start] not in matching:
        start = cards.index(matching[start % len(matching)])
    picker = CardPicker(cards, start, lambda card: _note(view, card))
    purpose = f"You have a card to show {access.display.name(view.turn)}."
    return access.required_secret(
        partial(_pick, access, picker), purpose, access.display.suggestion_caption
    )


def read_card(access: Access) -> Dialogue[ReadCard]:
    purpose = "The card shown will appear here, with your notes."
    yield from access.required_secret(
        NotesAndCards(access).browse, purpose, access.display.suggestion_caption
    )
    return ReadCard(access.seat.number)


def _seen_by_suggester(view: View) -> set[Card | None]:
    return {enquiry.card for enquiry in view.enquiries if enquiry.suggester == view.turn}


def _note(view: View, card: Card) -> str:
    return _SEEN * (card in _seen_by_suggester(view)) + TICK if card in view.matching else ""


def _pick(access: Access, picker: CardPicker) -> Dialogue[Showed | FailedToShow]:
    seat = access.seat

    def draw(screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, f"{brief(seat.name)} answers")
        picker.draw_with(screen, "Which card do you show?")
        panel.say(screen, _advice(access, picker), BENEATH, Colour.BLACK)
        panel.draw_keys_on_paper(screen, _BAR)

    with access.display.showing(draw, _KEYS, caption=access.display.suggestion_caption):
        while True:
            match event := _BAR.translate((yield from next_input())):
                case Key(repeat=True) | Move():
                    pass
                case Key("ENTER") if picker.card is not None and picker.card in seat.view.matching:
                    return Showed(seat.number, picker.card)
                case Key("ENTER") if seat.view.tries_left == 1:
                    return FailedToShow(seat.number)
                case Key("ENTER"):
                    seat.submit(FailedToShow(seat.number))
                    access.micro.forget_input()
                    guard_double_key(access.micro)
                case _ if page := asked_for(event):
                    yield from NotesAndCards(access, page).browse()
                case Key("O" | "ESC") as key:
                    yield from access.menu_key_in_secret(key)
                case Key("L"):
                    access.display.board.log.toggle()
                case _:
                    # A click only picks, so the pointer ends on the same button for any card.
                    picker.handle(event)


def _advice(access: Access, picker: CardPicker) -> list[Part]:
    view = access.seat.view
    if view.tries_left < TRIES:
        tries = "1 try" if view.tries_left == 1 else f"{view.tries_left} tries"
        refusal = Tinted(f"That is no answer: {tries} left.", Colour.RED)
        return [refusal, f" Show a {TICK} card, or you will be out."]
    if picker.card not in view.matching:
        return [Tinted(f"Move to a card with a {TICK}. No other will do.", Colour.RED)]
    reminder = ""
    if seen := _seen_by_suggester(view) & {*view.matching}:
        which = "this one" if picker.card in seen else "a marked card"
        reminder = f"\n{_SEEN} {access.display.name(view.turn)} has seen {which}."
    return ["This card answers the suggestion.", Tinted(reminder, Colour.RED)]
