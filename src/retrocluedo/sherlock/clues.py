"""Blocks, and the clues that relate them. Rows, items and columns all count from 0."""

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

    @property
    def vertical(self) -> bool:
        return self in (Kind.SAME, Kind.NOT_SAME)

    @property
    def block_count(self) -> int:
        if self is Kind.AT:
            return 1
        return 3 if self in (Kind.BETWEEN, Kind.NOT_BETWEEN) else 2


class Clue(NamedTuple):
    kind: Kind
    blocks: tuple[Block, ...]
    column: int | None = None  # Only `at` has one.
