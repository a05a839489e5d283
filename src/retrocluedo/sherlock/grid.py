"""A whole board as one integer.

A *possibility* is one block in one column, and is one bit. A block's bits lie side by side, so
its *columns* come out as a small mask, column 0 in the lowest bit. A *square* is one column of
one row. A possibility's *rivals* are those that it rules out: the same block in another column,
and another block in the same square.
"""

from collections.abc import Iterator
from functools import cache

from retrocluedo.sherlock.clues import Block, Solution

Possibilities = int
Columns = int


def members(mask: int) -> Iterator[int]:
    """The positions of a mask's bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class _Lines:
    """Evenly spaced groups of bits, all tallied at once: every block, or every square."""

    def __init__(self, starts: list[int], step: int, length: int) -> None:
        self._starts = sum(1 << start for start in starts)
        self._shifts = tuple(step * place for place in range(1, length))
        self.shape = 1 + sum(1 << shift for shift in self._shifts)

    def alone(self, possible: Possibilities) -> Possibilities:
        """The possibilities that are the last in their line."""
        once, twice = possible, 0
        for shift in self._shifts:
            shifted = possible >> shift
            twice |= once & shifted
            once |= shifted
        return (self._starts & ~twice) * self.shape & possible

    def empty(self, possible: Possibilities) -> Possibilities:
        """The first bit of each line that has nothing left."""
        once = possible
        for shift in self._shifts:
            once |= possible >> shift
        return self._starts & ~once


class Grid:
    """Where each possibility's bit lies, on a board of one size."""

    def __init__(self, height: int, width: int) -> None:
        self.height = height
        self.width = width
        self.blocks = tuple(Block(row, item) for row in range(height) for item in range(width))
        self.all_columns: Columns = (1 << width) - 1
        self.everything: Possibilities = (1 << len(self.blocks) * width) - 1
        self.offsets = {block: index * width for index, block in enumerate(self.blocks)}
        squares = [row * width * width + column for row, column in self.blocks]
        self.by_block = _Lines(list(self.offsets.values()), 1, width)
        self.by_square = _Lines(squares, width, width)
        self.rivals = tuple(
            self.bits(block, self.all_columns) ^ self.square(block.row, column)
            for block in self.blocks
            for column in range(width)
        )

    def bit(self, block: Block, column: int) -> Possibilities:
        return 1 << self.offsets[block] + column

    def bits(self, block: Block, columns: Columns) -> Possibilities:
        return columns << self.offsets[block]

    def square(self, row: int, column: int) -> Possibilities:
        return self.by_square.shape << row * self.width * self.width + column

    def columns(self, possible: Possibilities, block: Block) -> Columns:
        return possible >> self.offsets[block] & self.all_columns

    def each(self, possible: Possibilities) -> Iterator[tuple[Block, int]]:
        """Each possibility as a block and a column, in the order of the blocks."""
        for position in members(possible):
            index, column = divmod(position, self.width)
            yield self.blocks[index], column

    def ruled_out_by(self, placed: Possibilities) -> Possibilities:
        rivals = 0
        while placed:
            position = placed.bit_length() - 1
            rivals |= self.rivals[position]
            placed ^= 1 << position
        return rivals

    def is_complete(self, possible: Possibilities) -> bool:
        """Whether just one possibility to a block is left, given that none has lost them all."""
        return possible.bit_count() == len(self.blocks)

    def is_broken(self, possible: Possibilities) -> bool:
        """Whether some block has no column left, or some square no block."""
        return bool(self.by_block.empty(possible) or self.by_square.empty(possible))

    def pack(self, solution: Solution) -> Possibilities:
        return sum(
            self.bit(Block(row, item), column)
            for row, items in enumerate(solution)
            for column, item in enumerate(items)
        )

    def unpack(self, complete: Possibilities) -> Solution:
        rows = [[0] * self.width for _ in range(self.height)]
        for block, column in self.each(complete):
            rows[block.row][column] = block.item
        return tuple(map(tuple, rows))


grid_of = cache(Grid)

SIZE = 6
STANDARD = grid_of(SIZE, SIZE)
