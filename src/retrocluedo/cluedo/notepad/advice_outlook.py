"""What is certain about the answer to a suggestion, from a record's exact odds."""

from collections.abc import Iterable
from typing import NamedTuple

from retrocluedo.cluedo.cards import CARDS, Card, Theory
from retrocluedo.cluedo.odds.record_odds import record_odds
from retrocluedo.cluedo.records.record import Record


class FirstAnswer(NamedTuple):
    seat: int
    """The first player who might hold one of the cards."""
    known: list[Card]
    """Those of the cards that they are known to hold."""
    unknown: list[Card]
    """Those that they may or may not hold."""


class Outlook:
    def __init__(self, record: Record) -> None:
        assert record.viewer is not None
        self.record, self.odds = record, record_odds(record)
        self._asked = record.asked_by(record.viewer)
        self._showable = {
            card for card in CARDS for seat in self._asked if self.odds.counts[card][seat]
        }

    @property
    def is_solved(self) -> bool:
        return len(self.odds.theories) == 1

    def in_doubt(self, cards: Iterable[Card]) -> list[Card]:
        """Those that may or may not be in the envelope."""
        return [card for card in cards if 0 < self.odds.chance(card) < 1]

    def unshowable(self, cards: Iterable[Card]) -> list[Card]:
        """Those that no other player can hold."""
        return [card for card in cards if card not in self._showable]

    def first_answer(self, theory: Theory) -> FirstAnswer | None:
        """None if everyone must pass."""
        counts, deals = self.odds.counts, self.odds.deals
        for seat in self._asked:
            if possible := [card for card in theory if counts[card][seat]]:
                known = [card for card in possible if counts[card][seat] == deals]
                return FirstAnswer(seat, known, [card for card in possible if card not in known])
        return None

    def teaches(self, theory: Theory) -> bool:
        """Whether any answer adds a mark. None need, if it can be a card that is placed already."""
        first = self.first_answer(theory)
        return not self.is_solved and first is not None and not first.known

    def murders_if_unanswered(self, theory: Theory) -> list[tuple[int, ...]]:
        """The murders for which everyone would pass, when no cards lie face down."""
        showable = self._showable.intersection(theory)
        return [murder for murder in self.odds.theories if showable.issubset(murder)]
