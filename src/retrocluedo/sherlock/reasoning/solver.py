"""Solves anyone's puzzle: a search gives the verdict, and then reasoning explains it."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import partial
from heapq import nlargest
from math import inf
from typing import NamedTuple

from retrocluedo.sherlock.clues import Block, Kind, Solution
from retrocluedo.sherlock.grid import BitGrid, Position, Possibilities
from retrocluedo.sherlock.reasoning.column_order import first_row_as_listed, speaks_of_position
from retrocluedo.sherlock.reasoning.compound import AnyClue, Compound, count_simple
from retrocluedo.sherlock.reasoning.search import (
    Effort,
    Progress,
    PuzzleDeducer,
    SolutionCount,
    TooHardError,
    count_solutions,
    find_conflict,
    find_solutions,
)
from retrocluedo.sherlock.reasoning.steps import next_step
from retrocluedo.sherlock.reasoning.whatif import ChainFinder, Deduction, Refutation, Trail, WhatIf

# Allowed for each stage: the verdict, the count or the conflict, and the explanation.
MAX_TRIALS = 200_000
MOST_COUNTED = 1000
_CANDIDATES = 16  # Suppositions whose chains are compared, for each what-if.
_FRAMING_LINES = 3  # Of a what-if, beside its chain: suppose, impasse and conclusion.


class Solvability(StrEnum):
    NONE = "none"
    UNIQUE = "unique"
    SEVERAL = "several"


class Answer(NamedTuple):
    solutions: list[Solution]  # Two at most.
    deductions: Sequence[Deduction]
    conflict: Sequence[AnyClue] = ()  # With no solution: clues that cannot all hold.
    refutation: Refutation | None = None  # And why not, in place of any deductions.
    explained: bool = True  # Otherwise the deductions stop where the effort ran out.
    counted: SolutionCount | None = None  # Of several solutions.
    if_somewhere_between: int = 0  # With none: the solutions, two at most, if `between` meant that.
    ordered: bool = True  # Otherwise the columns have no order, and the first row is as listed.

    @property
    def status(self) -> Solvability:
        return list(Solvability)[len(self.solutions)]


def solve(
    grid: BitGrid,
    clues: Iterable[AnyClue],
    trials: int = MAX_TRIALS,
    progress: Progress | None = None,
) -> Answer:
    """Raises TooHardError if even the verdict needs more trials than are allowed."""
    clues, effort = list(dict.fromkeys(clues)), partial(Effort, trials, progress)
    ordered = speaks_of_position(clues)
    given = 0 if ordered else first_row_as_listed(grid)
    answer = Answer(find_solutions(grid, clues, given, 2, effort()), (), ordered=ordered)
    if answer.status is Solvability.SEVERAL:
        count = count_solutions(grid, clues, given, MOST_COUNTED, effort())
        answer = answer._replace(counted=count._replace(solutions=max(count.solutions, 2)))
    elif answer.status is Solvability.NONE:
        conflict = find_conflict(grid, clues, given, effort())
        otherwise = _if_somewhere_between(grid, clues, effort())
        answer = answer._replace(conflict=conflict, if_somewhere_between=otherwise)
    return _explained(grid, answer.conflict or clues, given, answer, effort())


def _explained(
    grid: BitGrid, clues: Sequence[AnyClue], given: Possibilities, answer: Answer, effort: Effort
) -> Answer:
    trail = Trail(grid, grid.everything ^ grid.ruled_out_by(given), given)
    try:
        explainer = _Explainer(grid, clues, effort)
        if answer.status is Solvability.SEVERAL:
            explainer.take_steps(trail)
            return answer._replace(deductions=trail.deductions)
        if answer.status is Solvability.UNIQUE:
            explainer.finish(trail, grid.pack(answer.solutions[0]))
            return answer._replace(deductions=trail.essentials())
        return answer._replace(refutation=explainer.refute(trail))
    except TooHardError:
        return answer._replace(deductions=trail.deductions, explained=False)


def _if_somewhere_between(grid: BitGrid, clues: Sequence[AnyClue], effort: Effort) -> int:
    """Printed puzzles often mean that by the word. 0 if that does not help, or is not settled."""
    loosened = [*map(_loosened, clues)]
    if loosened == clues:
        return 0
    count = count_solutions(grid, loosened, given=0, most=1, effort=effort)
    return count.solutions if count.exact or count.solutions > 1 else 0


def _loosened(clue: AnyClue) -> AnyClue:
    if isinstance(clue, Compound):
        return Compound(clue.kind, tuple(map(_loosened, clue.parts)))
    return clue._replace(kind=Kind.SOMEWHERE_BETWEEN) if clue.kind is Kind.BETWEEN else clue


class _Explainer:
    """Takes plain steps while there are any, and a what-if only when there is none."""

    def __init__(self, grid: BitGrid, clues: Sequence[AnyClue], effort: Effort) -> None:
        self._grid, self._clues, self._effort = grid, clues, effort
        self._mentioned = {block for clue in clues for block in clue.blocks}
        self._chains = ChainFinder(grid, clues, effort)
        self._deducer = PuzzleDeducer(grid, clues, given=0, effort=effort)
        self._step_cost = 1 + count_simple(clues) // 8

    def take_steps(self, trail: Trail) -> Refutation | None:
        """Go on until no plain step is open, or there is an impasse."""
        while step := next_step(self._grid, self._clues, trail.possible, trail.placed):
            self._effort.spend(self._step_cost)
            trail.take(step)
            if found := trail.refutation(step.block.row):
                return found
        return None

    def finish(self, trail: Trail, answer: Possibilities) -> None:
        """Reason all the way to the only solution."""
        self.take_steps(trail)
        while trail.placed != answer:
            trail.take(self._what_if(trail, trail.possible ^ answer))
            self.take_steps(trail)

    def refute(self, trail: Trail) -> Refutation:
        """Reason to an impasse, from a board that has no solution."""
        while not (found := self.take_steps(trail)):
            trail.take(self._what_if(trail, trail.possible ^ trail.placed))
        return found

    def _best_value(
        self, stuck: Trail, position: Position, doomed: Sequence[tuple[Block, int]]
    ) -> WhatIf | None:
        """The shortest chain for what it gains. The very shortest tend to lead nowhere."""
        gains = {}
        for block, column in doomed:
            index = self._grid.index(block)
            after = self._deducer.suppose(position, index, position[index] ^ 1 << column)
            gains[block, column] = (stuck.possible ^ self._grid.join(after or [])).bit_count()
        best, lines_per_gain = None, inf
        for block, column in nlargest(_CANDIDATES, gains, key=gains.__getitem__):
            gain = gains[block, column]
            longest = lines_per_gain * gain - _FRAMING_LINES
            if found := self._chains.refute(stuck, block, column, longest):
                best = WhatIf(block, column, found)
                lines = len(found.chain) + _FRAMING_LINES
                lines_per_gain = (lines - 0.5) / gain  # The half rules out a tie.
        return best

    def _what_if(self, stuck: Trail, wrong: Possibilities) -> WhatIf:
        """Refute one of some possibilities that are in no solution."""
        grid = self._grid
        position = grid.split(stuck.possible)
        self._effort.spend(wrong.bit_count())
        outcomes = {
            (block, column): self._deducer.suppose(position, grid.index(block), 1 << column)
            for block, column in grid.each(wrong)
        }
        doomed = [suspect for suspect, outcome in outcomes.items() if outcome is None]
        if simple := self._best_value(stuck, position, doomed):
            return simple
        # It takes what-ifs within a what-if. Few choices and strong effects keep those few.
        *_, block, column = min(
            (position[grid.index(block)].bit_count(), grid.join(outcome).bit_count(), block, column)
            for (block, column), outcome in outcomes.items()
            if outcome and block in self._mentioned
        )
        return WhatIf(block, column, self.refute(stuck.supposing(block, column)))
