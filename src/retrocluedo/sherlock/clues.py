"""Blocks, and the clues that relate them. Rows, items and columns all count from 0.

The numbered puzzles rest on this, so the kinds that the game uses are frozen. Others may be added.
"""

from enum import StrEnum
from typing import NamedTuple

# The item in each column, a tuple to a row.
Solution = tuple[tuple[int, ...], ...]


class Block(NamedTuple):
    """A picture, which stands somewhere in its own row."""

    row: int
    item: int


class Kind(StrEnum):
    """What a clue says about a, b and c, the columns of its blocks."""

    SAME = "same"  # a = b
    NOT_SAME = "not_same"  # a != b
    NEXT_TO = "next_to"  # |a - b| = 1
    NOT_NEXT_TO = "not_next_to"  # |a - b| != 1
    LEFT_OF = "left_of"  # a < b
    BETWEEN = "between"  # |a - c| = 2, and b is the column between them
    NOT_BETWEEN = "not_between"  # |a - c| = 2, and b is not the column between them
    AT = "at"  # a is the clue's own column: a given block
    # The rest are not in the game. Printed puzzles use them, and `solve` reads them.
    NOT_AT = "not_at"  # a is not the clue's number
    AMONG = "among"  # a is one of the clue's numbers
    AT_AN_END = "at_an_end"  # The same, where those are the first column and the last
    RIGHT_OF = "right_of"  # a > b
    DIRECTLY_LEFT_OF = "directly_left_of"  # a + 1 = b
    DIRECTLY_RIGHT_OF = "directly_right_of"  # a - 1 = b
    APART = "apart"  # |a - b| is the clue's number
    SOMEWHERE_BETWEEN = "somewhere_between"  # a < b < c, or c < b < a
    EITHER = "either"  # a = b or a = c, but not both

    @property
    def vertical(self) -> bool:
        return self in (Kind.SAME, Kind.NOT_SAME)

    @property
    def block_count(self) -> int:
        if self in _OF_ONE:
            return 1
        return 3 if self in _OF_THREE else 2


_OF_ONE = {Kind.AT, Kind.NOT_AT, Kind.AMONG, Kind.AT_AN_END}
_OF_THREE = {Kind.BETWEEN, Kind.NOT_BETWEEN, Kind.SOMEWHERE_BETWEEN, Kind.EITHER}

PICTURED_KINDS = tuple(Kind)[: tuple(Kind).index(Kind.AT)]
"""Those that the game shows beside its board."""


class Clue(NamedTuple):
    kind: Kind
    blocks: tuple[Block, ...]
    column: int | None = None  # Only `at` has one.
    numbers: tuple[int, ...] = ()  # Of the kinds above that speak of any.
