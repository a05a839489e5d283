"""Level 2, who keeps a full sheet from everyone's suggestions."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import CATEGORIES, ROOMS, Card, Theory
from retrocluedo.cluedo.detectives.detective import Detective
from retrocluedo.cluedo.detectives.sheet import Sheet
from retrocluedo.cluedo.record import Record, record_of

WORTH_A_VISIT = 0.3  # In turns: any room allows a suggestion, which the corridor does not.


@lru_cache(maxsize=8)
def sheet_of(record: Record) -> Sheet:
    return Sheet(record.evidence())


class Intermediate(Detective):
    @cached_property
    def record(self) -> Record:
        return record_of(self.view)

    @cached_property
    def sheet(self) -> Sheet:
        return sheet_of(self.record)

    def candidates(self) -> Sequence[Sequence[Card]]:
        return self.sheet.candidates()

    @cached_property
    def _goals(self) -> list[Card]:
        """The rooms in which a suggestion is sure to teach it something."""
        suspects, weapons, rooms = self.candidates()
        own = [card for card in self.view.hand if card in ROOMS]
        return [*rooms, *own] if suspects[1:] or weapons[1:] else [*rooms]

    def cost(self, place: Place) -> float:
        return self.turns_to(self._goals, place) - WORTH_A_VISIT * isinstance(place, Card)

    def suggestion(self, room: Card) -> Theory:
        return self.card_to_name(0), self.card_to_name(1), room

    def card_to_name(self, category: int) -> Card:
        """The likeliest card or, with the category solved, one that nobody can show."""
        candidates = self.candidates()[category]
        if candidates[1:]:
            return self.least(candidates, lambda card: -self.sheet.crosses(card))
        own = [card for card in self.view.hand if card in CATEGORIES[category]]
        return self.rng.choice(own or candidates)

    def card_to_show(self, matching: Sequence[Card]) -> Card:
        """One that this suggester has seen already, or else one that somebody has."""
        shown = [(e.suggester, e.card) for e in self.view.enquiries if e.refuter == self.seat]
        to_anyone = [card for _, card in shown]
        return self.least(
            matching, lambda card: -2 * ((self.view.turn, card) in shown) - (card in to_anyone)
        )
