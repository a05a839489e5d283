"""The next thing to do, from the player's own board.

A block that needs no clue is placed first. Otherwise a hint takes all that one clue gives, and
picks one that places a block if it can. Failing that it looks ahead: it plays every clue in rounds
until some block is found, and starts on the way there that uses fewest clues. Only when no clue
gives anything does it take a what-if.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain
from math import inf
from operator import or_
from typing import NamedTuple

from retrocluedo.sherlock.catalogue import Puzzle
from retrocluedo.sherlock.catalogue.short_chains import TRIED, ShortChains
from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.deducer import Rule
from retrocluedo.sherlock.grid import BitGrid, Position, members
from retrocluedo.sherlock.play.board import Board
from retrocluedo.sherlock.play.moves import Marks, PlaceBlock, Remove
from retrocluedo.sherlock.reasoning.search import Effort
from retrocluedo.sherlock.reasoning.steps import Step, clue_steps, easiest, next_step
from retrocluedo.sherlock.reasoning.whatif import ChainFinder, Refutation, Trail, WhatIf
from retrocluedo.sherlock.rules import narrowing, sole_columns

EASY_CHAIN = 8
"""The steps of a what-if that a hint is content with."""


class Hint(NamedTuple):
    step: Step
    """The easiest part of it, which is the one explained."""
    marks: tuple[PlaceBlock | Remove, ...]

    @property
    def clue(self) -> Clue | None:
        """None for the last block in a square, or the last square for a block."""
        return self.step.clue

    @property
    def move(self) -> PlaceBlock | Remove | Marks:
        return Marks(self.marks) if len(self.marks) > 1 else self.marks[0]


class WhatIfHint(NamedTuple):
    """The block is not in the column, since supposing so is refuted."""

    block: Block
    column: int
    refutation: Refutation

    @property
    def move(self) -> Remove:
        return Remove(*self.block, (self.column,))

    @property
    def steps(self) -> list[Step]:
        return [step for step in self.refutation.chain if not isinstance(step, WhatIf)]


def next_hint(puzzle: Puzzle, board: Board) -> Hint | WhatIfHint:
    """The board must be unfinished, and free of mistakes."""
    if not board.agrees_with(puzzle.solution):
        raise ValueError("no hint follows from a board with a mistake on it")
    if board.finished:
        raise ValueError("a finished board needs no hint")
    grid, position = puzzle.grid, board.position
    if step := next_step(grid, (), board.possible, board.placed):
        return Hint(step, (mark_of(step),))
    steps = [step for clue in puzzle.clues for step in clue_steps(grid, clue, position)]
    if steps and not any(step.places for step in steps):
        steps = _most_useful(grid, puzzle.clues, position)
    if step := easiest([step for step in steps if step.places] or steps):
        assert step.clue
        return Hint(step, tuple(_all_marks(grid, step.clue, position)))
    return _what_if(puzzle, board)


def mark_of(step: Step) -> PlaceBlock | Remove:
    columns = tuple(members(step.columns))
    return PlaceBlock(*step.block, columns[0]) if step.places else Remove(*step.block, columns)


def refutation_of(
    puzzle: Puzzle, board: Board, block: Block, column: int, longest: float = inf
) -> Refutation | None:
    """Why the block cannot be there, if single clues show it in so many steps."""
    finder = ChainFinder(puzzle.grid, puzzle.clues, Effort(10**9))
    return finder.refute(Trail(puzzle.grid, board.possible, board.placed), block, column, longest)


def _all_marks(grid: BitGrid, clue: Clue, position: Position) -> Iterator[PlaceBlock | Remove]:
    before = [position[index] for index in grid.indexes(clue.blocks)]
    for block, old, new in zip(clue.blocks, before, narrowing(clue)(*before), strict=True):
        if new != old and new.bit_count() == 1:
            yield PlaceBlock(*block, next(members(new)))
        elif new != old:
            yield Remove(*block, tuple(members(old ^ new)))


def _most_useful(grid: BitGrid, clues: Sequence[Clue], position: Position) -> list[Step]:
    """The steps of whichever useful clues take away most."""

    def taken(clue: Clue) -> int:
        before = [position[index] for index in grid.indexes(clue.blocks)]
        return sum(map(int.bit_count, before)) - sum(map(int.bit_count, narrowing(clue)(*before)))

    counts = {clue: taken(clue) for clue in _useful_clues(grid, clues, position)}
    most = [clue for clue in counts if counts[clue] == max(counts.values())]
    return [step for clue in most for step in clue_steps(grid, clue, position)]


def _useful_clues(grid: BitGrid, clues: Sequence[Clue], position: Position) -> Sequence[Clue]:
    """Those on a short way to finding a block, of which none can be spared. With no way, all."""
    way = _way_to_a_block(grid, clues, position)
    if len(way) <= 2:
        return way or clues
    for clue in list(way):
        if clue in way:
            way = _way_to_a_block(grid, [other for other in way if other != clue], position) or way
    return way


def _way_to_a_block(grid: BitGrid, clues: Sequence[Clue], position: Position) -> list[Clue]:
    """The clues behind a block that is found in the fewest rounds, if any is found."""
    rules = [(narrowing(clue), grid.indexes(clue.blocks)) for clue in clues]
    used = [0] * len(position)  # By block, a mask of the clues that narrowed it, directly or not.
    while True:
        after, used_after = position.copy(), used.copy()
        for number, (narrow, indexes) in enumerate(rules):
            before = tuple([position[index] for index in indexes])
            if (narrowed := narrow(*before)) != before:
                way = reduce(or_, [used[index] for index in indexes], 1 << number)
                for index, old, new in zip(indexes, before, narrowed, strict=True):
                    after[index] &= new
                    if new != old:
                        used_after[index] |= way
        if after == position:
            return []
        position, used = after, used_after
        ways = [
            way for way, columns in zip(used, position, strict=True) if columns.bit_count() == 1
        ]
        for row in grid.rows:
            sole = sole_columns(position[row])
            if any(columns & sole and columns & (columns - 1) for columns in position[row]):
                ways.append(reduce(or_, used[row]))
        if any(ways):
            return [clues[number] for number in members(min(filter(None, ways), key=int.bit_count))]


def _what_if(puzzle: Puzzle, board: Board) -> WhatIfHint:
    """The what-if that the expert generator would choose, unless it is long and another is not."""
    grid = puzzle.grid
    chains = ShortChains(grid, [Rule(grid, clue) for clue in puzzle.clues], board.position)
    wrong = chains.suppositions(chains.position, grid.split(grid.pack(puzzle.solution)))
    best = chains.best(chains.position, wrong[:TRIED])
    short = (
        found[:2] for found in chain([best] if best else [], chains.each(chains.position, wrong))
    )
    for longest, suppositions in (EASY_CHAIN, short), (inf, wrong):
        for index, column in suppositions:
            if found := refutation_of(puzzle, board, grid.blocks[index], column, longest):
                return WhatIfHint(grid.blocks[index], column, found)
    raise ValueError("no what-if is enough")
