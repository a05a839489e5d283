"""Showing a card, and reading the card shown."""

from collections.abc import Sequence
from functools import partial

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import FailedToShow, ReadCard, Showed
from retrocluedo.cluedo.notes.marks import TICK
from retrocluedo.cluedo.state import TRIES, Secret
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.public.shortcuts import LOG
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.notes_and_cards import NotesAndCards, own_pages
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.picker import (
    BENEATH,
    card_list,
    card_shape,
    draw_beside_list,
)
from retrocluedo.screens.cluedo.widgets.words import brief, listed
from retrocluedo.ui import Action, ByEar, Keys, Rows
from retrocluedo.ui.prose import Part, Tinted

_SEEN = "•"


def refute(access: Access) -> Dialogue[Showed | FailedToShow]:
    """The card shown, or the failure that uses up the last try."""
    view = access.seat.view
    cards, matching = [*view.hand, None], view.matching
    # Drawn from the whole list: later throws depend on the draw's size, which must be no secret.
    aided = access.display.aided
    start = cards.index(access.cursor_start(cards, matching[0] if aided else cards[0]))
    if aided and cards[start] not in matching:
        start = cards.index(matching[start % len(matching)])

    def rows() -> list[Action]:
        return [_row(access, card) for card in cards]

    # A click only picks, so the pointer ends on the same button for any card.
    hand = card_list(rows, start, click_chooses=False, secret=True)
    hand.follows_pointer = False
    purpose = f"You have a card to show {access.display.name(view.turn)}."
    return access.required_secret(
        partial(_pick, access, cards, hand),
        Secret.CARDS,
        purpose,
        access.display.suggestion_caption,
    )


def read_card(access: Access) -> Dialogue[ReadCard]:
    purpose = "The card shown will appear here, with your notes."
    yield from access.required_secret(
        NotesAndCards(access).read, Secret.NOTES, purpose, access.display.suggestion_caption
    )
    return ReadCard(access.seat.number)


def _seen_by_suggester(view: View) -> set[Card | None]:
    return {enquiry.card for enquiry in view.enquiries if enquiry.suggester == view.turn}


def _row(access: Access, card: Card | None) -> Action:
    view, note = access.seat.view, ""
    if access.display.aided and card in view.matching:
        note = _SEEN + TICK if card in _seen_by_suggester(view) else TICK
    if card is None:
        return Action("I have none", does=lambda: None)
    return Action(card.label, does=lambda: None, note=note, shape=card_shape(card, note))


def _pick(
    access: Access, cards: Sequence[Card | None], hand: Rows
) -> Dialogue[Showed | FailedToShow]:
    seat, display, title = access.seat, access.display, f"{brief(access.seat.name)} answers"

    def draw(screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, title)
        draw_beside_list(screen, "Which card do you show?", cards[hand.cursor])
        if display.aided:
            screen.describe(ByEar(f"You may show any card that has a {TICK}."))
        theory = listed(seat.view.enquiries[-1].theory)
        # For a finger the caption comes just before, and says the same.
        asked = "" if screen.by_finger else f"{display.name(seat.view.turn)} asks: {theory}.\n"
        panel.say(screen, [asked, *_advice(access, cards[hand.cursor])], BENEATH, Colour.BLACK)

    start = hand.cursor
    show = Action("Show it", "ENTER", answer=True, final=True)
    bar = panel.paper_bar([hand.moving, show, *own_pages(access)])
    others = Keys(lambda: [*access.ways_out_of_secret(), *display.shortcuts(LOG)])
    while True:
        yield from display.ask_in_panel(
            title, [hand, bar, others], draw, display.suggestion_caption
        )
        if (card := cards[hand.cursor]) is not None and card in seat.view.matching:
            return Showed(seat.number, card)
        if seat.view.tries_left == 1:
            return FailedToShow(seat.number)
        seat.submit(FailedToShow(seat.number))
        if display.aided:  # Left on the wrong card, ENTER alone would use up the other tries.
            hand.cursor = start


def _advice(access: Access, card: Card | None) -> list[Part]:
    view = access.seat.view
    if view.tries_left < TRIES:
        tries = "1 try" if view.tries_left == 1 else f"{view.tries_left} tries"
        refusal = Tinted(f"That is no answer: {tries} left.", Colour.RED)
        which = f"a {TICK} card" if access.display.aided else "one of those"
        return [refusal, f" Show {which}, or you will be out."]
    if not access.display.aided:
        return []
    if card not in view.matching:
        return [Tinted(f"Pick a card with a {TICK}. No other will do.", Colour.RED)]
    reminder = ""
    if seen := _seen_by_suggester(view) & {*view.matching}:
        which = "this one" if card in seen else "a card with a dot"
        reminder = f"\n{_SEEN} {access.display.name(view.turn)} has seen {which}."
    return ["This card will do.", Tinted(reminder, Colour.RED)]
