"""The exact odds in a record of any edition, and where an untrue one goes wrong."""

from bisect import bisect_left
from dataclasses import dataclass, field, replace

from retrocluedo.cluedo.odds import odds, open_theories
from retrocluedo.cluedo.odds.grouped_counting import GroupedDeals
from retrocluedo.cluedo.odds.position import Masks
from retrocluedo.cluedo.records.record import Record

MOST_COST = 80_000_000
"""Of all the counting for one record. It keeps that within 5 seconds and 1 GB."""


class TooWideError(Exception):
    def __init__(self, open_cards: int) -> None:
        super().__init__(open_cards)
        self.open_cards = open_cards


@dataclass(frozen=True)
class RecordOdds:
    deals: int
    counts: tuple[tuple[int, ...], ...] = ()
    """By card, for each player, any face-down cards and the envelope."""
    theories: dict[tuple[int, ...], int] = field(default_factory=dict)
    """The deals with each murder that is still possible, in the order of the cards."""
    untrue_at: int | None = None
    """With no deals: the first event that cannot be true, if an event is at fault."""


def record_odds(record: Record) -> RecordOdds:
    """Raises TooWideError, before any long work, if it cannot be counted within the limits."""
    budget = _Budget()
    found = _of_our_game(record) if record.is_like_our_game else _of_any_pack(record, budget)
    if not found.deals:
        return RecordOdds(0, untrue_at=_first_untrue_event(record, budget))
    owners = len(record.players) + bool(record.face_down)
    return replace(found, counts=tuple((*row[:owners], row[-1]) for row in found.counts))


class _Budget:
    def __init__(self) -> None:
        self._left = MOST_COST

    def spend_on(self, deals: GroupedDeals) -> None:
        if deals.cost > self._left:
            raise TooWideError(deals.open_cards)
        self._left -= deals.cost


def _of_our_game(record: Record) -> RecordOdds:
    exact = odds(record.evidence())
    return RecordOdds(exact.deals, exact.counts, {(*k,): n for k, n in exact.theories.items()})


def _of_any_pack(record: Record, budget: _Budget) -> RecordOdds:
    if (position := Masks(record)).plainly_untrue:
        return RecordOdds(0)
    budget.spend_on(grouped := GroupedDeals(position))
    deals, by_card, by_murder = grouped.count()
    cards = range(len(record.pack.labels))
    counts = (
        by_card.get(card) or [deals * (owner.held >> card & 1) for owner in position.owners]
        for card in cards
    )
    theories = (
        (tuple(card for card in cards if murder >> card & 1), count)
        for murder, count in by_murder.items()
        if count
    )
    return RecordOdds(deals, tuple(map(tuple, counts)), dict(sorted(theories)))


def _first_untrue_event(record: Record, budget: _Budget) -> int | None:
    """A part of the record that is too wide to count is taken to be true.

    So the event found never fits those before it, though in a wide record an earlier may not.
    """

    def untrue(events: int) -> bool:
        so_far = replace(record, events=record.events[:events])
        if record.is_like_our_game:
            return not open_theories(so_far.evidence())
        try:
            return not _of_any_pack(so_far, budget).deals
        except TooWideError:
            return False

    needed = bisect_left(range(len(record.events)), True, key=untrue)
    return needed - 1 if needed else None
