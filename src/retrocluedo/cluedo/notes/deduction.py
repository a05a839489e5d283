"""What follows from a record of a game, step by step, so that each conclusion has a reason.

The method is constraint propagation, over the rules that `counts` gives. Once a count has all the
true slots that it may, its other slots are false. Once it has no slot to spare, they are true.

When that gives no more, a *what-if* supposes one slot, and propagates until some count is broken.
"""

from collections import OrderedDict, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.notes.counts import SEEN, Count, Slot, Source, counts_of, row_of
from retrocluedo.cluedo.odds.record_odds import TooWideError, record_odds
from retrocluedo.cluedo.records.record import Record

LONGEST_WHAT_IF = 5
"""The most cards that a what-if may have to place, for a person to follow it."""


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
    """The slots of that count that decided it, or the known slots that the what-if relies on."""


Steps = dict[Slot, Inference]
"""In the order in which they were found."""


def recorded(record: Record, *, quiet: bool = False) -> Steps:
    """What the viewer has seen, and what follows because each card is in just one place.

    If `quiet`, no step says or rests on which the murder cards are.
    """
    plain = *SEEN, Source.ONE_OWNER, Source.ONE_OF_A_KIND
    counts = [count for count in counts_of(record) if count.source in plain]
    steps = Inferrer(counts).steps
    if quiet and (murder := _murder_slots({slot: step.true for slot, step in steps.items()})):
        return Inferrer(counts, left_open=murder).steps
    return steps


def deduced(record: Record, *, complete: bool = False, quiet: bool = False) -> Steps:
    """All that has a reason that a person can follow, and if `complete` every other certainty too.

    The exact odds say which what-ifs are worth trying. `quiet` is as for `recorded`.
    """
    certain = certainties(record)
    murder = _murder_slots(certain) if quiet else set()
    inferrer = Inferrer(counts_of(record), left_open=murder)
    certain = {slot: true for slot, true in certain.items() if slot not in murder}
    while left := {slot: true for slot, true in certain.items() if slot not in inferrer.steps}:
        if what_ifs := [step for slot in left if (step := inferrer.refute(slot, not left[slot]))]:
            inferrer.take(min(what_ifs, key=_length))
        elif complete and not murder:  # Or it would mark all that rests on a murder card.
            slot = max(left, key=left.__getitem__)  # A card's place gives the rest of its row.
            held = int(left[slot])
            inferrer.take(
                Inference(slot, left[slot], Count(Source.EVERY_DEAL, (slot,), held, held))
            )
        else:
            break
    return inferrer.steps


def certainties(record: Record) -> dict[Slot, bool]:
    """Every slot that is the same in all the deals that fit the record.

    There are none if no deal fits, or if they are too many to count.
    """
    try:
        exact = record_odds(record)
    except TooWideError:
        return {}
    if not exact.deals:
        return {}
    owners = record.owners
    return {
        slot: bool(deals)
        for card in CARDS
        for slot in row_of(card, owners)
        if (deals := exact.counts[card][slot.owner]) in (0, exact.deals)
    }


def _murder_slots(known: Mapping[Slot, bool]) -> set[Slot]:
    return {slot for slot, true in known.items() if true and slot.owner == ENVELOPE}


def _length(step: Inference) -> int:
    assert isinstance(step.because, Disproof)
    return sum(each.true for each in step.because.steps)


class Inferrer:
    def __init__(
        self, counts: Iterable[Count], known: Steps | None = None, left_open: Collection[Slot] = ()
    ) -> None:
        """Its `steps` are those already `known`, and then all that follow by these counts.

        No step is about a slot that is to be `left_open`.
        """
        self._left_open = left_open
        self.steps: Steps = dict(known or {})
        self._counts_with: dict[Slot, list[Count]] = defaultdict(list)
        counts = list(counts)
        for count in counts:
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
        decisive = _decided(trial, broken, too_many)
        needed, chain = set(decisive), list[Inference]()
        for step in reversed(trial.values()):
            if step.slot in needed and step.slot not in self.steps and step.slot != slot:
                chain.insert(0, step)
                needed.update(step.premises)
        used = dict.fromkeys([*(each for step in chain for each in step.premises), *decisive])
        premises = tuple(each for each in used if each in self.steps)
        refuted = Inference(slot, not true, Disproof(tuple(chain), broken, too_many), premises)
        return refuted if _length(refuted) <= LONGEST_WHAT_IF else None

    def _propagate(self, steps: Steps, counts: Iterable[Count]) -> Count | None:
        """Add to `steps`, breadth first so that chains are short. Gives any count that breaks."""
        # A queue that holds each count once. A long game has too many to search a deque for it.
        waiting = OrderedDict.fromkeys(counts)
        while waiting:
            count, _ = waiting.popitem(last=False)
            decided = [steps[slot].true for slot in count.slots if slot in steps]
            true, possible = decided.count(True), len(count.slots) - decided.count(False)
            if true > count.most or possible < count.least:
                return count
            full = true == count.most
            if true < possible and (full or possible == count.least):
                premises = _decided(steps, count, full)
                for slot in count.slots:
                    if slot not in steps and slot not in self._left_open:
                        steps[slot] = Inference(slot, not full, count, premises)
                        waiting.update(dict.fromkeys(self._counts_with[slot]))
        return None


def _decided(steps: Steps, count: Count, true: bool) -> tuple[Slot, ...]:
    return tuple(slot for slot in count.slots if slot in steps and steps[slot].true == true)
