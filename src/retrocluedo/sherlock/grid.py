"""A board in bits.

A *possibility* is one block in one column, and is one bit. A block's bits lie side by side, so
its *columns* come out as a small mask, column 0 in the lowest bit. A *square* is one column of
one row. A possibility's *rivals* are those that it rules out: the same block in another column,
and another block in the same square. A *position* is the same board split into a list, with the
columns of each block at its index.

The numbered puzzles rest on this, so the order of the blocks and of the bits is frozen.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from operator import lshift

from retrocluedo.sherlock.clues import Block, Solution

Possibilities = int
Columns = int
Position = list[Columns]


def members(mask: int) -> Iterator[int]:
    """The positions of a mask's bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class BitGrid:
    """Where each possibility's bit lies, on a board of one size."""

    def __init__(self, height: int, width: int) -> None:
        self.height = height
        self.width = width
        self.blocks = tuple(Block(row, item) for row in range(height) for item in range(width))
        self.all_columns: Columns = (1 << width) - 1
        self.everything: Possibilities = (1 << len(self.blocks) * width) - 1
        self.rows = tuple(slice(row * width, (row + 1) * width) for row in range(height))
        indexes = range(len(self.blocks))
        self.row_mates = tuple(
            [mate for mate in indexes[self.rows[index // width]] if mate != index]
            for index in indexes
        )
        self._offsets = range(0, len(self.blocks) * width, width)
        self._first_square = sum(1 << item * width for item in range(width))
        self.rivals = tuple(
            self.bits(block, self.all_columns) ^ self.square(block.row, column)
            for block in self.blocks
            for column in range(width)
        )

    def index(self, block: Block) -> int:
        return block.row * self.width + block.item

    def indexes(self, blocks: Iterable[Block]) -> list[int]:
        return [row * self.width + item for row, item in blocks]

    def bit(self, block: Block, column: int) -> Possibilities:
        return self.bits(block, 1 << column)

    def bits(self, block: Block, columns: Columns) -> Possibilities:
        return columns << self.index(block) * self.width

    def places(self, *blocks: Block) -> Possibilities:
        """Every square that any of these could have."""
        return sum(self.bits(block, self.all_columns) for block in set(blocks))

    def columns(self, possible: Possibilities, block: Block) -> Columns:
        return possible >> self.index(block) * self.width & self.all_columns

    def square(self, row: int, column: int) -> Possibilities:
        return self._first_square << row * self.width * self.width + column

    def split(self, possible: Possibilities) -> Position:
        return [possible >> offset & self.all_columns for offset in self._offsets]

    def join(self, position: Position) -> Possibilities:
        return sum(map(lshift, position, self._offsets))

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

    def pack(self, solution: Solution) -> Possibilities:
        return self.join([1 << row.index(item) for row in solution for item in range(self.width)])

    def unpack(self, complete: Possibilities) -> Solution:
        rows = [[0] * self.width for _ in range(self.height)]
        for block, column in self.each(complete):
            rows[block.row][column] = block.item
        return tuple(map(tuple, rows))


grid_of = cache(BitGrid)

MAX_SIZE = 8
SIZE = 6
STANDARD = grid_of(SIZE, SIZE)
