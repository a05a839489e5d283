"""What follows from one seat's view, step by step, so that each conclusion has a reason.

The method is constraint propagation. A *slot* pairs a card with an owner, and is true if that owner
has the card. Every rule of the game is a *count*: between so many and so many of some slots are
true. Once a count has all the true slots that it may, its other slots are false. Once it has no
slot to spare, they are true.

When that gives no more, a *what-if* supposes one slot, and propagates until some count is broken.
"""

from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Card
from retrocluedo.cluedo.evidence import ENVELOPE, Owner
from retrocluedo.cluedo.odds import odds
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.view import View

LONGEST_WHAT_IF = 5
"""The most cards that a what-if may have to place, for a person to follow it."""


class Slot(NamedTuple):
    card: Card
    owner: Owner


class Source(Enum):
    """Where a count comes from."""

    OWN_HAND = auto()
    FACE_UP = auto()
    PASSED = auto()
    SHOWN = auto()  # To this seat.
    SHOWED_ONE = auto()  # To another.
    ONE_OWNER = auto()
    HAND_SIZE = auto()
    ONE_OF_A_KIND = auto()  # The murder cards are one suspect, one weapon and one room.
    WRONG_ACCUSATION = auto()


SEEN = Source.OWN_HAND, Source.FACE_UP, Source.PASSED, Source.SHOWN


@dataclass(frozen=True, eq=False)
class Count:
    source: Source
    slots: tuple[Slot, ...]
    least: int
    most: int
    enquiry: int | None = None
    """The suggestion that it comes from, as an index."""


@dataclass(frozen=True)
class Disproof:
    """The opposite was supposed. `steps` follow from that, in order, and then `broken` fails."""

    steps: tuple["Inference", ...]
    broken: Count
    too_many: bool
    """Whether it has too many true slots, rather than too few."""


@dataclass(frozen=True)
class Inference:
    slot: Slot
    true: bool
    because: Count | Disproof | None
    """None for a supposition."""
    premises: tuple[Slot, ...] = ()
    """The slots of that count that decided it."""


Steps = dict[Slot, Inference]
"""In the order in which they were found."""


def counts_of(view: View) -> Iterator[Count]:
    """All that the seat knows. What gives the plainest reasons comes first."""
    yield from _counts_seen(view)
    owners = *view.clockwise, ENVELOPE
    for card in CARDS:
        if card not in view.face_up:
            yield Count(Source.ONE_OWNER, tuple(Slot(card, owner) for owner in owners), 1, 1)
    for category in CATEGORIES:
        yield Count(Source.ONE_OF_A_KIND, _slots(category, ENVELOPE), 1, 1)
    for index, enquiry in enumerate(view.enquiries):
        if enquiry.refuter is not None and enquiry.card is None:
            yield Count(Source.SHOWED_ONE, _slots(enquiry.theory, enquiry.refuter), 1, 3, index)
    for seat, size in enumerate(view.hand_sizes):
        yield Count(Source.HAND_SIZE, _slots(CARDS, seat), size, size)
    if view.wrong_accusation:
        yield Count(Source.WRONG_ACCUSATION, _slots(view.wrong_accusation, ENVELOPE), 0, 2)


def _counts_seen(view: View) -> Iterator[Count]:
    for owner in *view.clockwise, ENVELOPE:
        yield Count(Source.FACE_UP, _slots(view.face_up, owner), 0, 0)
    if view.seat is not None:
        yield Count(Source.OWN_HAND, _slots(view.hand, view.seat), len(view.hand), len(view.hand))
        others = tuple(card for card in CARDS if card not in view.hand)
        yield Count(Source.OWN_HAND, _slots(others, view.seat), 0, 0)
    for index, enquiry in enumerate(view.enquiries):
        for seat in enquiry.passed:
            yield Count(Source.PASSED, _slots(enquiry.theory, seat), 0, 0, index)
        if enquiry.refuter is not None and enquiry.card is not None:
            yield Count(Source.SHOWN, _slots((enquiry.card,), enquiry.refuter), 1, 1, index)


@lru_cache(maxsize=4096)
def _slots(cards: tuple[Card, ...], owner: Owner) -> tuple[Slot, ...]:
    return tuple(Slot(card, owner) for card in cards)


def recorded(view: View) -> Steps:
    """What the seat has seen, and what the pack alone makes of that: each card is in one place."""
    plain = *SEEN, Source.ONE_OWNER, Source.ONE_OF_A_KIND
    deducer = _Inferrer(count for count in counts_of(view) if count.source in plain)
    return deducer.steps


def deduced(view: View, suppositions: Mapping[Slot, bool] | None = None) -> Steps:
    """All that has a reason that a person can follow.

    Only `suppositions` are tried as what-ifs. By default those are the ones that exact odds refute.
    """
    deducer = _Inferrer(counts_of(view))
    if suppositions is None:
        suppositions = {slot: not true for slot, true in certainties(view).items()}
    while found := [
        step
        for slot, true in suppositions.items()
        if slot not in deducer.steps and (step := deducer.refute(slot, true))
    ]:
        deducer.take(min(found, key=_length))
    return deducer.steps


def certainties(view: View) -> dict[Slot, bool]:
    """Every slot that is the same in all the deals that fit the view."""
    exact = odds(record_of(view).evidence())
    return {
        Slot(card, owner): bool(deals)
        for card in CARDS
        for owner in (*view.clockwise, ENVELOPE)
        if (deals := exact.counts[card][owner]) in (0, exact.deals)
    }


def _length(step: Inference) -> int:
    assert isinstance(step.because, Disproof)
    return sum(each.true for each in step.because.steps)


class _Inferrer:
    def __init__(self, counts: Iterable[Count]) -> None:
        self.steps: Steps = {}
        self._counts_with: dict[Slot, list[Count]] = defaultdict(list)
        for count in (counts := [*counts]):
            for slot in count.slots:
                self._counts_with[slot].append(count)
        self._propagate(self.steps, counts)

    def take(self, step: Inference) -> None:
        self.steps[step.slot] = step
        self._propagate(self.steps, self._counts_with[step.slot])

    def refute(self, slot: Slot, true: bool) -> Inference | None:
        """The step that says the opposite, if supposing this soon breaks a count."""
        trial = {**self.steps, slot: Inference(slot, true, None)}
        if not (broken := self._propagate(trial, self._counts_with[slot])):
            return None
        too_many = len(_decided(trial, broken, True)) > broken.most
        needed, chain = set(_decided(trial, broken, too_many)), []
        for step in reversed(trial.values()):
            if step.slot in needed and step.slot not in self.steps and step.slot != slot:
                chain.append(step)
                needed.update(step.premises)
        refuted = Inference(slot, not true, Disproof(tuple(reversed(chain)), broken, too_many))
        return refuted if _length(refuted) <= LONGEST_WHAT_IF else None

    def _propagate(self, steps: Steps, counts: Iterable[Count]) -> Count | None:
        """Add to `steps`, breadth first so that chains are short. Gives any count that breaks."""
        # A queue that holds each count once. A long game has too many to search a deque for it.
        waiting = OrderedDict.fromkeys(counts)
        while waiting:
            count, _ = waiting.popitem(last=False)
            true, false = _decided(steps, count, True), _decided(steps, count, False)
            possible = len(count.slots) - len(false)
            if len(true) > count.most or possible < count.least:
                return count
            full = len(true) == count.most
            if full or possible == count.least:
                for slot in count.slots:
                    if slot not in steps:
                        steps[slot] = Inference(slot, not full, count, true if full else false)
                        waiting.update(dict.fromkeys(self._counts_with[slot]))
        return None


def _decided(steps: Steps, count: Count, true: bool) -> tuple[Slot, ...]:
    return tuple(slot for slot in count.slots if slot in steps and steps[slot].true == true)
