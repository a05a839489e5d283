"""Detectives who play as a person with the notepad would, to measure what its help is worth.

They accuse only when the murder is proved, and show cards as level 2 does.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import CATEGORIES, Card, Theory
from retrocluedo.cluedo.detectives import Intermediate
from retrocluedo.cluedo.notepad.advice import RoomAdvice, advice_for
from retrocluedo.cluedo.odds.record_odds import record_odds
from retrocluedo.cluedo.records.record import Record, record_of
from retrocluedo.work import finish

WORTH_A_STAR = 0.3  # In turns: how far it goes out of its way to ask in a room.


@lru_cache(maxsize=8)
def _advice(record: Record) -> dict[Card, RoomAdvice]:
    return {advice.theory[-1]: advice for advice in finish(advice_for(record))}


class WithMarks(Intermediate):
    """It has the exact marks, but walks and suggests as level 2 does."""

    def candidates(self) -> Sequence[Sequence[Card]]:
        odds = record_odds(record_of(self.view))
        return [[card for card in cards if odds.chance(card)] for cards in CATEGORIES]


class WithAdvice(WithMarks):
    """It heads for the nearest room with the most stars, and suggests what it is advised to."""

    @cached_property
    def advice(self) -> dict[Card, RoomAdvice]:
        return _advice(record_of(self.view))

    def cost(self, place: Place) -> float:
        most = max(each.stars for each in self.advice.values())
        best = [room for room, each in self.advice.items() if each.stars == most]
        stars_there = self.advice[place].stars if isinstance(place, Card) else 0
        return self.turns_to(best, place) - WORTH_A_STAR * stars_there

    def suggestion(self, room: Card) -> Theory:
        return self.advice[room].theory
