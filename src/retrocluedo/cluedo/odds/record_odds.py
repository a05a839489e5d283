"""The exact odds in a record of any edition, and where an untrue one goes wrong."""

from bisect import bisect_left
from dataclasses import replace
from functools import lru_cache

from retrocluedo.cluedo.odds import no_deals, odds, open_theories
from retrocluedo.cluedo.odds.grouped_counting import GroupedDeals, PackOdds
from retrocluedo.cluedo.odds.masks import Masks
from retrocluedo.cluedo.records.record import Record

MOST_COST = 80_000_000
"""The limit on `GroupedDeals.cost` for one record, which keeps it within 5 seconds and 1 GB."""
# `GroupedDeals` is slower than `Deals` to start, and then for each entry of a table. Both are
# measured in the time that `Deals` takes over an entry.
_GROUPED_START, _GROUPED_ENTRY = 200_000, 8


class TooWideError(Exception):
    def __init__(self, open_cards: int) -> None:
        super().__init__(open_cards)
        self.open_cards = open_cards


@lru_cache(maxsize=8)
def record_odds(record: Record) -> PackOdds:
    """As `RecordCounter.odds`. The notes and the advice ask about one record, and share a count."""
    return RecordCounter(record).odds()


class RecordCounter:
    """Its methods share one allowance of `MOST_COST`."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._cost_left = MOST_COST

    def odds(self) -> PackOdds:
        """The owners are the players, any face-down cards, and the envelope.

        Raises TooWideError, before any long work, if it cannot be counted within the limits.
        """
        record = self._record
        found = _by_the_quicker_way(record) if record.is_like_our_game else self._in_groups(record)
        if not record.face_up:
            return found
        # The face-up cards were counted as a last hand, which is left out.
        return replace(found, counts=tuple((*row[:-2], row[-1]) for row in found.counts))

    def first_untrue_event(self) -> int | None:
        """In a record that no deal fits, the index of the event at fault. None if the hand is.

        A part of the record that is too wide to count is taken to be true. So the event found
        always conflicts with those before it, but in a wide record an earlier one may do so too.
        """
        lengths = range(len(self._record.events))
        shortest_untrue = bisect_left(lengths, True, key=self._is_untrue_after)
        return shortest_untrue - 1 if shortest_untrue else None

    def _is_untrue_after(self, events: int) -> bool:
        so_far = replace(self._record, events=self._record.events[:events])
        if so_far.is_like_our_game:
            return not open_theories(so_far.evidence())
        try:
            return not self._in_groups(so_far).deals
        except TooWideError:
            return False

    def _in_groups(self, record: Record) -> PackOdds:
        masks = Masks(record.sizes, record.facts, record.pack)
        if not masks.settle():
            return no_deals(len(record.pack.labels), len(masks.owners))
        deals = GroupedDeals(masks)
        if deals.cost > self._cost_left:
            raise TooWideError(deals.open_cards)
        self._cost_left -= deals.cost
        return deals.count()


def _by_the_quicker_way(record: Record) -> PackOdds:
    """Early in a game many cards are open, but most are alike. Later the reverse is true."""
    masks = Masks(record.sizes, record.facts)
    if not masks.settle():
        return no_deals(len(record.pack.labels), len(masks.owners))
    grouped = GroupedDeals(masks)
    card_by_card = len(masks.owners) << grouped.open_cards
    if _GROUPED_START + _GROUPED_ENTRY * grouped.cost < card_by_card:
        return grouped.count()
    return odds(record.evidence())
