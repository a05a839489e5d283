"""Showing a card, and reading the card shown."""

from functools import partial

from retrocluedo.cluedo.events import FailedToShow, ReadCard, Showed
from retrocluedo.cluedo.game import TRIES
from retrocluedo.cluedo.notes import TICK
from retrocluedo.cluedo.view import view_of
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key, Move
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.access.cover import Cover
from retrocluedo.screens.cluedo.seat.notes_and_cards import NotesAndCards, asked_for
from retrocluedo.screens.cluedo.seat.picker import BENEATH, CardPicker
from retrocluedo.screens.cluedo.shortcuts import shortcut
from retrocluedo.screens.cluedo.table import Caption, Table
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.ui.flow import next_input
from retrocluedo.ui.prose import Part, Tinted

_KEYS: KeyHelp = (("↑ ↓ ENTER", "Pick a card, and show it"), ("N, C", "Your notes, your cards"))
_BAR = panel.foot_keys(("↑↓", "Pick"), ("ENTER", "Show it"), ("N", "Notes"), ("C", "Cards"))


def refute(table: Table) -> Dialogue[Showed | FailedToShow]:
    """The card shown, or the failure that uses up the last try."""
    game = table.game
    hand, matching = game.setup.hands[game.actor], game.matching
    cards = [*hand, None]
    # In hot seat, so that counting key presses tells nothing.
    start = table.micro.rng.randrange(len(cards)) if table.hot_seat else hand.index(matching[0])
    picker = CardPicker(cards, start, lambda card: TICK * (card in matching))
    cover = _cover(table, f"You have a card to show {table.name(game.turn)}.")
    while not (answer := (yield from cover.over(partial(_pick, table, picker, cover.caption)))):
        pass  # ESC put the cover back.
    return answer


def read_card(table: Table) -> Dialogue[ReadCard]:
    seat = table.game.turn
    cover = _cover(table, "The card shown will appear here, with your notes.")
    yield from cover.over(NotesAndCards(table, seat).browse)
    return ReadCard(seat)


def _cover(table: Table, purpose: str) -> Cover:
    enquiry = view_of(table.game, None).enquiries[-1]
    return Cover(
        table,
        table.game.actor,
        purpose,
        lambda: table.words.enquiry(enquiry, "'s turn: "),
        meanwhile=partial(shortcut, table),
    )


def _pick(
    table: Table, picker: CardPicker, caption: Caption
) -> Dialogue[Showed | FailedToShow | None]:
    game, seat = table.game, table.game.actor

    def draw(screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, f"{table.name(seat)} answers")
        picker.draw_with(screen, "Which card do you show?")
        panel.say(screen, _advice(table, picker), BENEATH, Colour.BLACK)
        panel.draw_keys_on_paper(screen, _BAR)

    with table.showing(draw, _KEYS, caption=caption):
        while True:
            match event := _BAR.translate((yield from next_input())):
                case Key(repeat=True) | Move():
                    pass
                case Key("ESC") if table.hot_seat:
                    return None
                case Key("ENTER") if picker.card is not None and picker.card in game.matching:
                    return Showed(seat, picker.card)
                case Key("ENTER") if game.tries_left == 1:
                    return FailedToShow(seat)
                case Key("ENTER"):
                    table.do(FailedToShow(seat))
                    table.micro.forget_input()
                case _ if page := asked_for(event):
                    yield from NotesAndCards(table, seat, page).browse()
                case Key("L" | "O" | "ESC") if not table.hot_seat:
                    yield from shortcut(table, event)
                case Key("L"):
                    table.stage.log.toggle()
                case _:
                    # A click only picks, so the pointer ends on the same button for any card.
                    picker.handle(event)


def _advice(table: Table, picker: CardPicker) -> list[Part]:
    game = table.game
    if game.tries_left < TRIES:
        tries = "1 try" if game.tries_left == 1 else f"{game.tries_left} tries"
        refusal = Tinted(f"That is no answer: {tries} left.", Colour.RED)
        return [refusal, f" Show a {TICK} card, or you will be out."]
    if picker.card not in game.matching:
        return [Tinted(f"Move to a card with a {TICK}. No other will do.", Colour.RED)]
    shown = [enquiry for enquiry in game.enquiries if enquiry.suggester == game.turn]
    again = any(enquiry.card is picker.card for enquiry in shown)
    reminder = f"\n{table.name(game.turn)} has seen this one." * again
    return ["This card answers the suggestion.", Tinted(reminder, Colour.RED)]
