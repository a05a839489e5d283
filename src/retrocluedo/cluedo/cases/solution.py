"""A way from what is known to the murder, by the easiest reasoning that will do.

It uses the notes' deduction, one kind of count at a time. A harder kind is tried only when the
easier ones give no more, so no step is harder than the case's grade. Working back from the murder
cards through each step's premises then picks out the steps that matter.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from retrocluedo.cluedo.cases.catalogue import Case
from retrocluedo.cluedo.cases.lines import NAMES, case_record, line_numbers
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.notes.counts import SEEN, Count, Slot, Source, counts_of
from retrocluedo.cluedo.notes.deduction import Disproof, Inference, Inferrer, Steps
from retrocluedo.cluedo.notes.reasons import Reasons
from retrocluedo.work import Work, remembered

_WHAT_IFS_AT_ONCE = 15


class CaseSolution:
    def __init__(self, case: Case, steps: Steps) -> None:
        self.steps = steps
        self.murder = [Slot(card, ENVELOPE) for card in case.murder]
        occasions = [line_numbers([line]) for line in range(len(case.lines))]
        self.reasons = Reasons(case_record(case), steps, occasions, NAMES.__getitem__)

    def leading_to(self, goals: Iterable[Slot], known: Iterable[Slot] = ()) -> list[Inference]:
        """The steps that the goals rest on, in order, and none that only a known slot needs."""
        needed, known, found = set(goals), set(known), []
        for step in reversed(self.steps.values()):
            if step.slot in needed and step.slot not in known:
                found.append(step)
                needed.update(step.premises)
        return found[::-1]

    def grounds(self, step: Inference) -> list[Inference]:
        """Its premises, and those of any that are obvious."""
        direct = [self.steps[slot] for slot in step.premises]
        return [*direct, *(self.basis(each) for each in direct if is_obvious(each))]

    def basis(self, step: Inference) -> Inference:
        """The step itself or, if it is obvious, the one that it follows from."""
        return self.steps[step.premises[0]] if is_obvious(step) else step


def source_of(step: Inference) -> Source | None:
    """None for a what-if, and for a mark that the player made."""
    return step.because.source if isinstance(step.because, Count) else None


def is_obvious(step: Inference) -> bool:
    """Whether it only says that a placed card is nowhere else, or clears a murder card's fellow."""
    return not step.true and source_of(step) in (Source.ONE_OWNER, Source.ONE_OF_A_KIND)


def lines_of(steps: Iterable[Inference]) -> tuple[int, ...]:
    """The lines that these steps themselves read."""
    lines: set[int | None] = set()
    for step in steps:
        match step.because:
            case Count() as count:
                lines.add(count.event)
            case Disproof(consequences, broken):
                lines.update(lines_of(consequences), [broken.event])
    return tuple(sorted(line for line in lines if line is not None))


@lru_cache(maxsize=4)
def plain_facts(case: Case) -> Mapping[Slot, Inference]:
    """The reader's hand, the passes and the cards seen, with none of their consequences."""
    return Inferrer(count for count in _counts_in(case) if count.source in SEEN).steps


@lru_cache(maxsize=4)
def _counts_in(case: Case) -> tuple[Count, ...]:
    return tuple(counts_of(case_record(case)))


@remembered(most=4)
def solving_afresh(case: Case) -> Work[CaseSolution]:
    return solving(case, {})


def solving(case: Case, marked: Mapping[Slot, bool]) -> Work[CaseSolution]:
    """From the lines and from what is `marked`, which must all be right."""
    solver = _CaseSolver(case)
    steps = solver.propagated(solver.start(marked))
    while not solver.is_solved(steps):
        steps = yield from solver.after_what_if(steps)
    return CaseSolution(case, steps)


class _CaseSolver:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._counts = [count for count in _counts_in(case) if count.source not in SEEN]

    def is_solved(self, steps: Steps) -> bool:
        return all(Slot(card, ENVELOPE) in steps for card in self._case.murder)

    def start(self, marked: Mapping[Slot, bool]) -> Steps:
        """A mark keeps a plain reason if it has one, so that a hint can cite that."""
        steps = dict(plain_facts(self._case))
        for slot, true in marked.items():
            if true:
                steps.setdefault(slot, Inference(slot, True, None))
        placed = {slot for slot, step in steps.items() if step.true}
        rows = (row for row in self._of(Source.ONE_OWNER) if placed.intersection(row.slots))
        steps = Inferrer(rows, steps).steps
        for slot, true in marked.items():
            steps.setdefault(slot, Inference(slot, true, None))
        return steps

    def propagated(self, steps: Steps) -> Steps:
        """Until the murder is found, or nothing short of a what-if gives more."""
        while True:
            steps = Inferrer(self._of(Source.ONE_OWNER, Source.ONE_OF_A_KIND), steps).steps
            if self.is_solved(steps):
                return steps
            for source in Source.SHOWED_ONE, Source.HAND_SIZE:
                more = Inferrer(self._of(source), steps).steps
                if len(more) > len(steps):
                    steps = more
                    break
            else:
                return steps

    def after_what_if(self, steps: Steps) -> Work[Steps]:
        """With the shortest what-if that finds the murder, or else with the shortest of all."""
        inferrer = Inferrer(self._counts, steps)
        refuted: list[Inference] = []
        slots = [slot for row in self._of(Source.ONE_OWNER) for slot in row.slots]
        for count, slot in enumerate(slot for slot in slots if slot not in steps):
            if count % _WHAT_IFS_AT_ONCE == 0:
                yield
            if step := inferrer.refute(slot, True):
                refuted.append(step)
        outcomes = []
        for step in sorted(refuted, key=_effort):
            yield
            outcomes.append(self.propagated({**steps, step.slot: step}))
            if self.is_solved(outcomes[-1]):
                return outcomes[-1]
        return outcomes[0]

    def _of(self, *sources: Source) -> list[Count]:
        return [count for count in self._counts if count.source in sources]


def _effort(step: Inference) -> int:
    """How many steps of a what-if have to be spelt out."""
    assert isinstance(step.because, Disproof)
    return sum(not is_obvious(each) for each in step.because.steps)
