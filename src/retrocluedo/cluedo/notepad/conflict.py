"""The fewest events that cannot all be true, in a record that no deal fits.

The method is that of *implicit hitting sets*. Any deal makes some of the events false, and those
are a *correction*: without them the record could be true. A conflict must include an event from
every correction, or that deal would fit it. There are too many corrections to list, so they are
found as they are needed:

1. Drop events from the whole record for as long as the rest conflict. That is the best so far.
2. Look for a smaller set that includes an event from each correction found. If there is none, the
   best so far is a smallest conflict.
3. If that set conflicts, narrow it as in 1. Otherwise find a deal that fits it and as many other
   events as can be added, which gives a new correction. Go back to 2.

A set of events is a mask of ``1 << index``.
"""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from retrocluedo.cluedo.odds.deal_search import Deal, trials
from retrocluedo.cluedo.odds.masks import Masks, bits_of
from retrocluedo.cluedo.records.record import Record
from retrocluedo.work import Work

T = TypeVar("T")

MOST_TRIALS = 10_000
"""After so many steps of either search, the best conflict so far is the answer.

It has as many again to lose any event that it can spare.
"""
_EVENTS_AT_ONCE = 200
"""Reading so many events or corrections counts as a trial too."""


class Conflict(NamedTuple):
    events: tuple[int, ...]
    """Ascending indexes. There are none if the hand and the face-up cards alone are impossible."""
    needs_dealt_cards: bool
    """Whether the events could be true with another hand or other face-up cards."""


def fewest_in_conflict(record: Record) -> Work[Conflict]:
    """The viewer's hand, the face-up cards and the sizes are taken as given."""
    return ConflictSearch(record).conflict()


class _OutOfTrialsError(Exception):
    pass


class ConflictSearch:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._given = Masks(record.sizes, replace(record, events=()).facts, record.pack)
        self._events: dict[int, Masks] = {}
        """By their bits. Only the first is kept of those that say the same."""
        self._best = 0
        self._trials_left = 0
        self.proved_smallest = False

    def conflict(self) -> Work[Conflict]:
        yield from self._read_events()
        self.proved_smallest = bool((yield from self._within_limit(self._find_smallest())))
        if not self.proved_smallest:
            yield from self._within_limit(self._narrow())
        # If this cannot be settled, the mistake may still be in the cards dealt.
        needs_dealt_cards = not (yield from self._within_limit(self._conflicts_with_any_hand()))
        indexes = tuple(event.bit_length() - 1 for event in bits_of(self._best))
        return Conflict(indexes, needs_dealt_cards)

    def _within_limit(self, work: Work[T]) -> Work[T | None]:
        """None if it needs more than `MOST_TRIALS`."""
        self._trials_left = MOST_TRIALS
        try:
            return (yield from work)
        except _OutOfTrialsError:
            return None

    def _conflicts_with_any_hand(self) -> Work[bool]:
        nothing_given = Masks(self._record.sizes, (), self._record.pack)
        return not (yield from self._deal(nothing_given, self._best))

    def _read_events(self) -> Work[None]:
        record, known = self._record, set()
        for index, event in enumerate(record.events):
            facts = frozenset(record.facts_of(event))
            if facts not in known:
                known.add(facts)
                self._events[1 << index] = Masks(record.sizes, facts, record.pack)
                self._best |= 1 << index
                yield

    def _find_smallest(self) -> Work[bool]:
        """Gives True once the best conflict is proved to be a smallest."""
        if (yield from self._deal(self._given, self._best)):
            raise ValueError("the record's events do not conflict")
        yield from self._narrow()
        corrections: list[int] = []
        while self._best:
            events = yield from self._hitting_set(corrections, self._best.bit_count() - 1)
            if events is None:
                break
            if deal := (yield from self._deal(self._given, events)):
                corrections.append((yield from self._correction(deal)))
            else:
                self._best = events
                yield from self._narrow()
        return True

    def _narrow(self) -> Work[None]:
        """Drop runs of events, then shorter runs, until no one event can be spared."""
        run = 2 * self._best.bit_count()
        while run > 1 and self._best:
            run = max(1, min(run, self._best.bit_count()) // 2)
            events = [*bits_of(self._best)]
            for start in reversed(range(0, len(events), run)):
                rest = self._best - sum(events[start : start + run])
                if not (yield from self._deal(self._given, rest)):
                    self._best = rest

    def _hitting_set(self, corrections: list[int], most: int) -> Work[int | None]:
        """At `most` so many events that include one from each correction, if there are such."""
        if not corrections:
            return 0
        yield from self._spend(len(corrections))
        corrections = sorted(corrections, key=int.bit_count)
        if _apart(corrections) > most:
            return None
        passed_over = 0
        for event in bits_of(corrections[0]):
            rest = [each & ~passed_over for each in corrections if not each & event]
            if (found := (yield from self._hitting_set(rest, most - 1))) is not None:
                return found | event
            passed_over |= event
        return None

    def _correction(self, deal: Deal) -> Work[int]:
        """Change the deal to fit more events while that can be done. Gives those left false."""
        true = yield from self._true_in(deal)
        for event in self._events:
            if not event & true and (better := (yield from self._deal(self._given, true | event))):
                true = yield from self._true_in(better)
        return sum(self._events) - true

    def _true_in(self, deal: Deal) -> Work[int]:
        yield from self._spend(len(self._events))
        return sum(event for event, masks in self._events.items() if masks.fit(deal))

    def _deal(self, given: Masks, events: int) -> Work[Deal | None]:
        """One that fits these events, if any does."""
        for deal in trials(given.combined(self._events[event] for event in bits_of(events))):
            yield from self._spend(events.bit_count())
            if deal:
                return deal
        return None

    def _spend(self, read: int) -> Work[None]:
        self._trials_left -= 1 + read // _EVENTS_AT_ONCE
        if self._trials_left < 0:
            raise _OutOfTrialsError
        yield


def _apart(corrections: list[int]) -> int:
    """How many of them share no event, taken greedily. Each needs an event of its own."""
    count = used = 0
    for correction in corrections:
        if not correction & used:
            count, used = count + 1, used | correction
    return count
