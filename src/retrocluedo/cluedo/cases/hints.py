"""The next hint at a case, from the marks that the notes show now."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from retrocluedo.cluedo.cards import Card, Theory
from retrocluedo.cluedo.cases.catalogue import Case
from retrocluedo.cluedo.cases.catalogue.generator import READER
from retrocluedo.cluedo.cases.cells import CellMarks, cell_of, claims, mark_of
from retrocluedo.cluedo.cases.lines import NAMES, case_record, line_numbers, theory_words
from retrocluedo.cluedo.cases.solution import (
    CaseSolution,
    is_obvious,
    lines_of,
    plain_facts,
    solving,
    solving_afresh,
    source_of,
)
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.notes.counts import SEEN, Slot, Source
from retrocluedo.cluedo.notes.deduction import Inference, certainties
from retrocluedo.cluedo.notes.marks import ENTRY, TICK, Cell
from retrocluedo.cluedo.notes.reasons import joined, kind_of
from retrocluedo.work import Work, remembered


class HintTopic(IntEnum):
    """Of the hints that could be given, the first in this order is."""

    MISTAKE = auto()
    OWN_HAND = auto()
    CARDS_SEEN = auto()
    PASSES = auto()
    INNOCENT = auto()
    LAST_OF_ITS_KIND = auto()
    ONLY_PLACE = auto()
    ONE_OF_THREE = auto()
    HAND_SIZE = auto()
    WHAT_IF = auto()
    ACCUSATION = auto()


_TOPICS = {
    Source.OWN_HAND: HintTopic.OWN_HAND,
    Source.SHOWN: HintTopic.CARDS_SEEN,
    Source.PASSED: HintTopic.PASSES,
    Source.ONE_OF_A_KIND: HintTopic.LAST_OF_ITS_KIND,
    Source.ONE_OWNER: HintTopic.ONLY_PLACE,
    Source.SHOWED_ONE: HintTopic.ONE_OF_THREE,
    Source.HAND_SIZE: HintTopic.HAND_SIZE,
    None: HintTopic.WHAT_IF,
}


class CaseHint(NamedTuple):
    """`look`, `lines` and `cells` say where to look. The rest gives the step away."""

    topic: HintTopic
    look: str
    lines: tuple[int, ...]
    cells: tuple[Cell, ...]
    reason: tuple[str, ...]
    """The step and why, in sentences."""
    marks: CellMarks
    """What carries it out. An empty mark rubs its cell out."""
    accusation: Theory | None = None


def hinting(case: Case, marks: CellMarks) -> Work[CaseHint]:
    """`marks` are all that the notes show, with the earliest first."""
    return _hinting(case, tuple(claims(marks).items()))


@remembered(most=2)
def _hinting(case: Case, claimed: tuple[tuple[Slot, bool], ...]) -> Work[CaseHint]:
    """It is remembered so that a screen can work it out before it is asked for."""
    marked = dict(claimed)
    if mistake := (yield from _first_mistake(case, marked)):
        return mistake
    solution = yield from solving(case, marked)
    needed = solution.leading_to(solution.murder, marked)
    if not needed:
        cells = tuple(map(cell_of, solution.murder))
        look = "You have found all three murder cards."
        reason = (f"Accuse {theory_words(case.murder)}.",)
        return CaseHint(HintTopic.ACCUSATION, look, (), cells, reason, {}, case.murder)
    unmarked = {step.slot for step in needed}
    ready = [
        step
        for step in needed
        if _topic(step)
        and not any(each.slot in unmarked and _topic(each) for each in solution.grounds(step))
    ]
    topic = min(filter(None, map(_topic, ready)))
    steps = [step for step in ready if _topic(step) is topic]
    if topic <= HintTopic.PASSES:
        return _copying(case, topic, steps, marked)
    if topic is HintTopic.INNOCENT:
        return _clearing(marked)
    return _deducing(solution, topic, steps[0], needed)


def _topic(step: Inference) -> HintTopic | None:
    """None for a step that is too small for a hint. It goes with the step that needs it."""
    if not is_obvious(step):
        return _TOPICS[source_of(step)]
    held = source_of(step) is Source.ONE_OWNER and step.slot.owner == ENVELOPE
    return HintTopic.INNOCENT if held else None


def _first_mistake(case: Case, marked: dict[Slot, bool]) -> Work[CaseHint | None]:
    """A mark is also a mistake if the lines leave it open, since it could mislead."""
    solution = yield from solving_afresh(case)
    certain = {slot: step.true for slot, step in solution.steps.items()}
    if not marked.keys() <= certain.keys():
        certain = certainties(case_record(case))
        yield
    slot = next((slot for slot, true in marked.items() if certain.get(slot) != true), None)
    if slot is None:
        return None
    place = f"beside {slot.card.label}"
    if slot.owner != ENVELOPE:
        place += " in your column" if slot.owner == READER else f" under {NAMES[slot.owner]}"
    fault = "is wrong" if slot in certain else "is only a guess: nothing proves it"
    why, lines = [], tuple[int, ...]()
    if step := solution.steps.get(slot):
        basis = solution.basis(step)
        if source_of(basis) in SEEN:  # A longer reason would give later steps away.
            why, lines = solution.reasons.why(slot), lines_of([basis])
    look, reason = f"Check your mark {place}.", (f"Your mark {place} {fault}.", *why, "Rub it out.")
    return CaseHint(HintTopic.MISTAKE, look, lines, (cell_of(slot),), reason, {cell_of(slot): ""})


def _copying(
    case: Case, topic: HintTopic, needed: Sequence[Inference], marked: dict[Slot, bool]
) -> CaseHint:
    """All the plain facts of one kind, from the lines that have any that are needed."""
    lines, source = lines_of(needed), source_of(needed[0])
    steps = [
        step
        for step in plain_facts(case).values()
        if source_of(step) is source and step.slot not in marked and {*lines_of([step])} <= {*lines}
    ]
    where = line_numbers(lines)
    if topic is HintTopic.OWN_HAND:
        look = "Look at your own cards."
        reason = [
            f"You hold {_labels(case.hand)}.",
            "Tick those, and cross the rest of your column.",
        ]
    elif topic is HintTopic.CARDS_SEEN:
        look = f"Look at what you were shown in {where}."
        reason = [*_holdings([step.slot for step in steps]), "Tick each card under who has it."]
    else:
        look = f"Look at who passed in {where}."
        reason = ["A player who passes has none of the three cards.", "Cross all three under them."]
    marks = {cell_of(step.slot): mark_of(step) for step in steps}
    return CaseHint(topic, look, lines, tuple(marks), tuple(reason), marks)


def _clearing(marked: dict[Slot, bool]) -> CaseHint:
    held = sorted(
        slot for slot, true in marked.items() if true and Slot(slot.card, ENVELOPE) not in marked
    )
    look = "Look for cards that somebody has."
    reason = "A card in somebody's hand is not a murder card.", "Tick each one as innocent."
    marks = {(slot.card, ENTRY): TICK for slot in held}
    return CaseHint(HintTopic.INNOCENT, look, (), tuple(map(cell_of, held)), reason, marks)


def _deducing(
    solution: CaseSolution, topic: HintTopic, step: Inference, needed: Sequence[Inference]
) -> CaseHint:
    """One step, with any others that the same hand's size gives."""
    steps = [each for each in needed if each.because is step.because]
    premises = [each for each in needed if each.slot in step.premises]
    marks = {cell_of(each.slot): mark_of(each) for each in (*premises, *steps)}
    if step.true and step.slot.owner != ENVELOPE:
        marks |= {(each.slot.card, ENTRY): TICK for each in steps}
    cells = sorted({*map(cell_of, step.premises), *(cell_of(each.slot) for each in steps)})
    lines = lines_of([step])
    reason = solution.reasons.why_all([each.slot for each in steps])
    return CaseHint(topic, _look(topic, step.slot, lines), lines, tuple(cells), (*reason,), marks)


def _look(topic: HintTopic, slot: Slot, lines: Sequence[int]) -> str:
    card, owner = slot
    match topic:
        case HintTopic.LAST_OF_ITS_KIND:
            return f"Look at the {kind_of(card)}s. Which is left?"
        case HintTopic.ONLY_PLACE:
            return f"Look along the row for {card.label}. Where can it be?"
        case HintTopic.ONE_OF_THREE:
            return f"Look at {line_numbers(lines)}. Which card did {NAMES[owner]} show?"
        case HintTopic.HAND_SIZE:
            return f"Count the cards that {NAMES[owner]} has, or may have."
    if owner == ENVELOPE:
        return f"What if {card.label} were a murder card?"
    return f"What if {NAMES[owner]} had {card.label}?"


def _holdings(slots: Sequence[Slot]) -> list[str]:
    seats = sorted({slot.owner for slot in slots})
    hands = {seat: [slot.card for slot in slots if slot.owner == seat] for seat in seats}
    return [f"{NAMES[seat]} showed you {_labels(cards)}." for seat, cards in hands.items()]


def _labels(cards: Sequence[Card]) -> str:
    return joined([card.label for card in cards])
