"""The deduction rules, shared by the generator, the grader, the hints and the solver.

There are two. A clue rules a block out of a column when its other blocks then have nowhere to
go. And a possibility that is the last of its block, or the last in its square, rules out its
rivals. They decide which puzzle each number stands for, so they must never change.
"""

from collections.abc import Callable, Iterable
from functools import partial

from retrocluedo.sherlock.clues import Clue, Kind
from retrocluedo.sherlock.grid import Columns

# From the columns open to each block of a clue, those that the clue leaves open.
Narrowing = Callable[..., tuple[Columns, ...]]


def beside(columns: Columns) -> Columns:
    return columns << 1 | columns >> 1


def _unless_only(columns: Columns, other: Columns) -> Columns:
    """`columns` without `other`, if that is a single column."""
    return columns if other & other - 1 else columns & ~other


def _beside_all(columns: Columns) -> Columns:
    """The columns that are next to every one of these."""
    first = columns & -columns
    if columns == first:
        return beside(first)
    return first << 1 if columns == first | first << 2 else 0


def _same(a: Columns, b: Columns) -> tuple[Columns, ...]:
    return a & b, a & b


def _not_same(a: Columns, b: Columns) -> tuple[Columns, ...]:
    return _unless_only(a, b), _unless_only(b, a)


def _next_to(a: Columns, b: Columns) -> tuple[Columns, ...]:
    return a & beside(b), b & beside(a)


def _not_next_to(a: Columns, b: Columns) -> tuple[Columns, ...]:
    return a & ~_beside_all(b), b & ~_beside_all(a)


def _left_of(a: Columns, b: Columns) -> tuple[Columns, ...]:
    before_last_b = (1 << b.bit_length()) - 1 >> 1
    after_first_a = -(a & -a) << 1
    return a & before_last_b, b & after_first_a


def _between(a: Columns, b: Columns, c: Columns) -> tuple[Columns, ...]:
    # The middle columns that suit the order a b c, and those that suit c b a.
    forward, backward = a << 1 & b & c >> 1, c << 1 & b & a >> 1
    return forward >> 1 | backward << 1, forward | backward, forward << 1 | backward >> 1


def _not_between(a: Columns, b: Columns, c: Columns) -> tuple[Columns, ...]:
    a, gaps, c = _between(a, _unless_only(-1, b), c)
    return a, _unless_only(b, gaps), c


def _at(column: int, a: Columns) -> tuple[Columns, ...]:
    return (a & 1 << column,)


_NARROWINGS: dict[Kind, Narrowing] = {
    Kind.SAME: _same,
    Kind.NOT_SAME: _not_same,
    Kind.NEXT_TO: _next_to,
    Kind.NOT_NEXT_TO: _not_next_to,
    Kind.LEFT_OF: _left_of,
    Kind.BETWEEN: _between,
    Kind.NOT_BETWEEN: _not_between,
}


def narrowing(clue: Clue) -> Narrowing:
    return _NARROWINGS[clue.kind] if clue.column is None else partial(_at, clue.column)


def sole_columns(row: Iterable[Columns]) -> Columns:
    """The columns that just one block of a row can stand in."""
    once = twice = 0
    for columns in row:
        twice |= once & columns
        once |= columns
    return once ^ twice
