"""Why the murder is what it is, and why an accusation is not, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from retrocluedo.cluedo.cards import Theory
from retrocluedo.cluedo.cases.catalogue import Case
from retrocluedo.cluedo.cases.lines import NAMES, line_numbers
from retrocluedo.cluedo.cases.solution import (
    CaseSolution,
    is_obvious,
    lines_of,
    solving_afresh,
    source_of,
)
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.notes.counts import SEEN, Count, Slot, Source
from retrocluedo.cluedo.notes.deduction import Disproof, Inference
from retrocluedo.cluedo.notes.reasons import joined, kind_of
from retrocluedo.work import Work


class Argument(NamedTuple):
    sentences: tuple[str, ...]
    lines: tuple[int, ...]
    """Those to check it against."""

    @property
    def words(self) -> str:
        return " ".join(self.sentences)

    @property
    def cited(self) -> str:
        """Its words, and then its lines."""
        return f"{self.words} (See {line_numbers(self.lines)}.)" if self.lines else self.words


def proving(case: Case) -> Work[list[Argument]]:
    """The steps that prove the murder, to be numbered from 1. Each may rest on those before."""
    solution = yield from solving_afresh(case)
    by_cause: dict[Count | Disproof | None, list[Inference]] = {}
    for step in solution.leading_to(solution.murder):
        if source_of(step) not in SEEN and not is_obvious(step):
            by_cause.setdefault(step.because, []).append(step)
    return [_argument(solution, steps) for steps in by_cause.values()]


def ruling_out(case: Case, accusation: Theory) -> Work[Argument]:
    """It clears just one card, the easiest. The player may go on, so it names no murder card."""
    solution = yield from solving_afresh(case)
    wrong = [Slot(card, ENVELOPE) for card in accusation if card not in case.murder]
    if not wrong:
        raise ValueError("nothing rules out the murder")
    chain = min((solution.leading_to([slot]) for slot in wrong), key=_cost)
    card, basis = chain[-1].slot.card, solution.basis(chain[-1])
    sentences, lines = _argument(solution, [basis])
    if isinstance(basis.because, Disproof):
        return Argument(sentences, lines)
    if _is_guilt(basis):
        sentences = f"There is another {kind_of(card)} that nobody has.", *_lacking(solution, basis)
        conclusion = f"So that is the one, and {card.label} is innocent."
        return Argument((*sentences, conclusion), lines_of(solution.grounds(basis)))
    if source_of(basis) is Source.SHOWED_ONE and any(map(_is_guilt, solution.grounds(basis))):
        showed, *_, conclusion = sentences
        sentences = showed, "The other lines rule out two of those.", conclusion
    return Argument((*sentences, f"That makes {card.label} innocent."), lines)


def _lacking(solution: CaseSolution, guilt: Inference) -> Iterator[str]:
    """Why no player has a murder card, which is only called "it"."""
    steps = [solution.steps[slot] for slot in guilt.premises]
    yield "You do not hold it."
    if passes := [step for step in steps if source_of(step) is Source.PASSED]:
        names = joined([NAMES[step.slot.owner] for step in passes])
        yield f"{names} passed on it in {line_numbers(lines_of(passes))}."
    for step in steps:
        name = NAMES[step.slot.owner]
        if source_of(step) is Source.HAND_SIZE:
            hand = joined([slot.card.label for slot in step.premises])
            yield f"{name}'s hand is full, with {hand}."
        elif isinstance(step.because, Disproof):
            lines = lines_of([step])
            broken = line_numbers(lines) if lines else "the sizes of the hands"
            yield f"If {name} had it, {broken} could not be true."


def _argument(solution: CaseSolution, steps: list[Inference]) -> Argument:
    """For steps that have one cause."""
    seen = [each for each in solution.grounds(steps[0]) if source_of(each) in SEEN]
    sentences = solution.reasons.why_all([step.slot for step in steps])
    return Argument(tuple(sentences), lines_of([*steps, *seen]))


def _is_guilt(step: Inference) -> bool:
    return step.true and step.slot.owner == ENVELOPE


def _cost(chain: list[Inference]) -> tuple[bool, int, int]:
    return any(map(_is_guilt, chain)), len(chain), len(lines_of(chain))
