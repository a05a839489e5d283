"""The player's marks. Nothing here fills itself in."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from retrocluedo.sherlock.clues import Block, Clue, Solution
from retrocluedo.sherlock.grid import STANDARD, BitGrid, Position, Possibilities


@dataclass(frozen=True)
class Board:
    """Each move gives a new board, or an equal one if the move cannot be made.

    A placed block hides its rivals and does not remove them, so lifting it brings back exactly
    what it cleared.
    """

    given: Possibilities = 0
    placed: Possibilities = 0  # Givens included.
    removed: Possibilities = 0
    grid: BitGrid = STANDARD

    @classmethod
    def start(cls, givens: Iterable[Clue], grid: BitGrid = STANDARD) -> Self:
        """The board as a puzzle opens."""
        given = 0
        for clue in givens:
            assert clue.column is not None
            given |= grid.bit(clue.blocks[0], clue.column)
        return cls(given=given, placed=given, grid=grid)

    @cached_property
    def possible(self) -> Possibilities:
        """Everything on show, large or small."""
        return self.grid.everything & ~self.removed & ~self.grid.ruled_out_by(self.placed)

    @property
    def position(self) -> Position:
        return self.grid.split(self.possible)

    @property
    def finished(self) -> bool:
        """Whether every block is placed, rightly or not."""
        return self.placed.bit_count() == len(self.grid.blocks)

    def agrees_with(self, solution: Solution) -> bool:
        """Whether every mark so far is right."""
        return not self.grid.pack(solution) & ~self.possible

    def placed_at(self, row: int, column: int) -> Block | None:
        """The block shown large in a square."""
        placed = self._blocks_at(self.placed, row, column)
        return placed[0] if placed else None

    def possibilities_at(self, row: int, column: int) -> tuple[Block, ...]:
        """The blocks shown small in a square: none, once one is placed there."""
        return self._blocks_at(self.possible & ~self.placed, row, column)

    def is_given(self, row: int, column: int) -> bool:
        return bool(self.given & self.grid.square(row, column))

    def place(self, block: Block, column: int) -> Self:
        """Make a possibility large, which clears its square and the rest of its row of it."""
        return replace(self, placed=self.placed | self._small(block, column))

    def remove(self, block: Block, column: int) -> Self:
        """Take a small possibility away."""
        return replace(self, removed=self.removed | self._small(block, column))

    def lift(self, row: int, column: int) -> Self:
        """Make a placed block small again, unless it was given."""
        return replace(self, placed=self.placed & ~self.grid.square(row, column) | self.given)

    def restore(self, block: Block, column: int) -> Self:
        """Bring back a removed possibility, unless a placed block rules it out."""
        bit = self.grid.bit(block, column) & ~self.grid.ruled_out_by(self.placed)
        return replace(self, removed=self.removed & ~bit)

    def _small(self, block: Block, column: int) -> Possibilities:
        return self.grid.bit(block, column) & self.possible & ~self.placed

    def _blocks_at(self, marks: Possibilities, row: int, column: int) -> tuple[Block, ...]:
        return tuple(block for block, _ in self.grid.each(marks & self.grid.square(row, column)))
