"""A hint for a beginner: what is still possible, and a suggestion that must teach them something.

Each card of that suggestion is either still in doubt or one that nobody can show. So a card that
is shown is news, and if none is shown then those in doubt are murder cards.
"""

from collections.abc import Sequence
from typing import NamedTuple

from retrocluedo.cluedo import board
from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import CATEGORIES, ROOMS, Card, Theory
from retrocluedo.cluedo.notes.detective_notes import DetectiveNotes
from retrocluedo.cluedo.notes.marks import CROSS
from retrocluedo.cluedo.notes.reasons import joined


class BeginnersHint(NamedTuple):
    possible: tuple[tuple[Card, ...], ...]
    """The suspects, weapons and rooms that may be murder cards."""
    theory: Theory
    """What to suggest, or once the case is solved what to accuse."""
    advice: tuple[str, ...]
    """Where to go, and why those cards."""

    @property
    def solved(self) -> bool:
        return all(len(cards) == 1 for cards in self.possible)

    @property
    def knowledge(self) -> list[str]:
        """A sentence for each kind of card."""
        return [
            f"It was {cards[0].label}!"
            if len(cards) == 1
            else f"It could be {joined([card.label for card in cards], ' or ')}."
            for cards in self.possible
        ]


def hint_for(notes: DetectiveNotes, place: Place) -> BeginnersHint:
    """For the player whose piece is at `place`. Their own marks may be wrong, so none counts."""
    possible = tuple(
        tuple(card for card in kind if notes.known.guilty(card) is not False) for kind in CATEGORIES
    )
    suspects, weapons, rooms = possible
    if len(suspects) == len(weapons) == len(rooms) == 1:
        advice = "You have solved it! Choose Accuse on your turn, and name these three."
        return BeginnersHint(possible, (suspects[0], weapons[0], rooms[0]), (advice,))
    if len(suspects) > 1 or len(weapons) > 1:  # One's own room will do for asking about those.
        rooms += tuple(card for card in ROOMS if _nobody_else_has(notes, card))
    room = min(rooms, key=lambda room: _steps(place, room))
    theory = _likeliest(notes, suspects), _likeliest(notes, weapons), room
    return BeginnersHint(possible, theory, (_way(place, room), _reason(notes, theory)))


def in_steps(steps: float) -> str:
    return "1 step" if steps == 1 else f"{steps} steps"


def _nobody_else_has(notes: DetectiveNotes, card: Card) -> bool:
    return card in notes.record.hand or card in notes.record.face_up


def _likeliest(notes: DetectiveNotes, cards: Sequence[Card]) -> Card:
    """The one that most players are known not to have."""
    seats, marks = notes.record.clockwise, notes.known.marks
    return max(cards, key=lambda card: sum(marks.get((card, seat)) == CROSS for seat in seats))


def _steps(place: Place, room: Card) -> int:
    """A secret passage counts as one."""
    return 1 if board.PASSAGES.get(place) is room else board.steps_to(room)[place]


def _way(place: Place, room: Card) -> str:
    if place is room:
        return f"You are in the {room.label}, so you need not move."
    if board.PASSAGES.get(place) is room:
        return f"Take the secret passage to the {room.label}."
    return f"Go to the {room.label}. It is {in_steps(_steps(place, room))} away."


def _reason(notes: DetectiveNotes, theory: Theory) -> str:
    in_doubt = [card.label for card in theory if notes.known.guilty(card) is None]
    if len(in_doubt) == len(theory):
        return "You have seen none of these cards, so any answer is a clue."
    return f"Only {joined(in_doubt, ' or ')} can be shown to you, so any answer is a clue."
