"""Finds solutions by trial and error, and the clues at odds when there is none."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from retrocluedo.sherlock.clues import Clue, Solution
from retrocluedo.sherlock.deducer import Deducer, Rule
from retrocluedo.sherlock.grid import BitGrid, Position

Progress = Callable[[int], object]
"""Is told of trials as they are spent."""

_CLUES_A_TRIAL = 150  # In a search that may be cut short, a trial counts for more past this many.


class TooHardError(Exception):
    """The effort allowed has been spent."""


class Effort:
    """An allowance of trials. It is counted, not timed, so every machine gives the same answer."""

    def __init__(self, trials: int, progress: Progress | None = None) -> None:
        self._left, self._progress = trials, progress

    def spend(self, trials: int = 1) -> None:
        self._left -= trials
        if self._progress:
            self._progress(trials)
        if self._left < 0:
            raise TooHardError


def find_solutions(
    grid: BitGrid, clues: Sequence[Clue], most: int, effort: Effort
) -> list[Solution]:
    found = islice(_Search(grid, clues, effort).completions(), most)
    return [grid.unpack(grid.join(position)) for position in found]


class SolutionCount(NamedTuple):
    solutions: int
    exact: bool
    """Otherwise there are at least so many."""


def count_solutions(
    grid: BitGrid, clues: Sequence[Clue], most: int, effort: Effort
) -> SolutionCount:
    """It stops past `most`, or when the effort runs out."""
    found = 0
    with suppress(TooHardError):
        for _ in islice(_Search(grid, clues, effort, _cost(clues)).completions(), most + 1):
            found += 1
        return SolutionCount(found, found <= most)
    return SolutionCount(found, exact=False)


def _cost(clues: Sequence[Clue]) -> int:
    return 1 + len(clues) // _CLUES_A_TRIAL


def find_conflict(grid: BitGrid, clues: Sequence[Clue], effort: Effort) -> list[Clue]:
    """From clues that have no solution, some that cannot all hold.

    None of them can be spared, unless the effort runs out first.
    """

    def conflicts(some: Sequence[Clue]) -> bool:
        return not any(_Search(grid, some, effort, _cost(some)).completions())

    conflict = list(clues)
    with suppress(TooHardError):
        # A slip often shows among one block's clues, and that conflict is the easiest to follow.
        local = ([clue for clue in clues if block in clue.blocks] for block in grid.blocks)
        conflict = next(filter(conflicts, local), conflict)
        run = len(conflict)
        while run := run // 2:
            for start in reversed(range(0, len(conflict), run)):
                if conflicts(rest := conflict[:start] + conflict[start + run :]):
                    conflict = rest
    return conflict


class _Search:
    """A depth-first search, which tries first the blocks that have failed most.

    Otherwise it would meet the same small conflict under every arrangement of unrelated blocks.
    """

    def __init__(self, grid: BitGrid, clues: Sequence[Clue], effort: Effort, cost: int = 1) -> None:
        self._grid, self._effort, self._cost = grid, effort, cost
        self._deducer = Deducer(grid)
        self._opening = grid.split(grid.everything)
        rules = [Rule(grid, clue) for clue in clues]
        effort.spend(len(rules))
        self._deducer.push(rules, self._opening)
        self._weights = [1] * len(grid.blocks)
        for rule in rules:
            for index in rule.indexes:
                self._weights[index] += 1

    def completions(self) -> Iterator[Position]:
        pending = [self._opening] if all(self._opening) else []
        while pending:
            position = pending.pop()
            unfound = [
                (columns.bit_count() / self._weights[index], index)
                for index, columns in enumerate(position)
                if columns & (columns - 1)
            ]
            if not unfound:
                yield position
                continue
            _, index = min(unfound)
            first = position[index] & -position[index]
            for columns in (position[index] ^ first, first):
                self._effort.spend(self._cost)
                if trial := self._deducer.suppose(position, index, columns):
                    pending.append(trial)
                else:
                    self._weights[index] += 1
