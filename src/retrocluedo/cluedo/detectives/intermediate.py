"""Level 2, who keeps a full sheet from everyone's suggestions."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import CATEGORIES, Card, Theory
from retrocluedo.cluedo.detectives.detective import Detective, by_category
from retrocluedo.cluedo.detectives.sheet import Sheet
from retrocluedo.cluedo.odds.masks import mask_of
from retrocluedo.cluedo.state import Enquiry

WORTH_A_VISIT = 0.3  # In turns: any room allows a suggestion, which the corridor does not.


@lru_cache(maxsize=8)
def _sheet(
    hand_sizes: tuple[int, ...],
    seat: int,
    hand: tuple[Card, ...],
    enquiries: tuple[Enquiry, ...],
    face_up: int,
) -> Sheet:
    sheet = Sheet(hand_sizes, seat, mask_of(hand), face_up)
    for enquiry in enquiries:
        sheet.note(enquiry)
    sheet.deduce()
    return sheet


class Intermediate(Detective):
    @cached_property
    def sheet(self) -> Sheet:
        view, face_up = self.view, mask_of(self.view.face_up)
        return _sheet(view.hand_sizes, self.seat, view.hand, view.enquiries, face_up).copy()

    def candidates(self) -> Sequence[Sequence[Card]]:
        return by_category(self.sheet.candidates())

    def cost(self, place: Place) -> float:
        turns = super().cost(place)
        return turns - WORTH_A_VISIT if isinstance(place, Card) else turns

    def suggestion(self, room: Card) -> Theory:
        return self.card_to_name(0), self.card_to_name(1), room

    def card_to_name(self, category: int) -> Card:
        """The likeliest card or, with the category solved, one that nobody can show."""
        candidates = self.candidates()[category]
        if len(candidates) > 1:
            return self.least(candidates, lambda card: -self.sheet.crosses(card))
        own = [card for card in self.view.hand if card in CATEGORIES[category]]
        return self.rng.choice(own or candidates)

    def card_to_show(self, matching: Sequence[Card]) -> Card:
        """One that this suggester has seen already, or else one that somebody has."""
        shown = [(e.suggester, e.card) for e in self.view.enquiries if e.refuter == self.seat]
        to_anyone = [card for _, card in shown]

        def secrecy(card: Card) -> int:
            if (self.view.turn, card) in shown:
                return 0
            return 1 if card in to_anyone else 2

        return self.least(matching, secrecy)
