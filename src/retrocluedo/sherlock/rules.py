"""The deduction rules, shared by the generator, the grader, the hints and the solver.

There are two. A clue rules a block out of a column when its other blocks then have nowhere to
go. And a possibility that is the last of its block, or the last in its square, rules out its
rivals. The numbered puzzles rest on these two rules, so they are frozen.
"""

from collections.abc import Callable, Iterable
from functools import partial
from operator import or_

from retrocluedo.sherlock.clues import Clue, Kind
from retrocluedo.sherlock.grid import Columns

# From the columns open to each block of a clue, those that the clue leaves open.
Narrowing = Callable[..., tuple[Columns, ...]]


def beside(columns: Columns) -> Columns:
    return columns << 1 | columns >> 1


def _unless_only(columns: Columns, other: Columns) -> Columns:
    """`columns` without `other`, if that is a single column."""
    return columns if other & (other - 1) else columns & ~other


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
    before_last_b = ((1 << b.bit_length()) - 1) >> 1
    after_first_a = -(a & -a) << 1
    return a & before_last_b, b & after_first_a


def _right_of(a: Columns, b: Columns) -> tuple[Columns, ...]:
    return _left_of(b, a)[::-1]


def _directly_left_of(a: Columns, b: Columns) -> tuple[Columns, ...]:
    return a & b >> 1, b & a << 1


def _directly_right_of(a: Columns, b: Columns) -> tuple[Columns, ...]:
    return a & b << 1, b & a >> 1


def _apart(distance: int, a: Columns, b: Columns) -> tuple[Columns, ...]:
    return a & (b << distance | b >> distance), b & (a << distance | a >> distance)


def _in_order(a: Columns, b: Columns, c: Columns) -> tuple[Columns, ...]:
    b, c = _left_of(_left_of(a, b)[1], c)
    return _left_of(a, b)[0], b, c


def _somewhere_between(a: Columns, b: Columns, c: Columns) -> tuple[Columns, ...]:
    return tuple(map(or_, _in_order(a, b, c), _in_order(c, b, a)[::-1]))


def _with_the_first(a: Columns, b: Columns, c: Columns) -> tuple[Columns, ...]:
    """a = b, and a != c."""
    shared = _unless_only(a & b, c)
    return shared, shared, _unless_only(c, shared) if shared else 0


def _either(a: Columns, b: Columns, c: Columns) -> tuple[Columns, ...]:
    (a1, b1, c1), (a2, c2, b2) = _with_the_first(a, b, c), _with_the_first(a, c, b)
    return a1 | a2, b1 | b2, c1 | c2


def _between(a: Columns, b: Columns, c: Columns) -> tuple[Columns, ...]:
    # The middle columns that suit the order a b c, and those that suit c b a.
    forward, backward = a << 1 & b & c >> 1, c << 1 & b & a >> 1
    return forward >> 1 | backward << 1, forward | backward, forward << 1 | backward >> 1


def _not_between(a: Columns, b: Columns, c: Columns) -> tuple[Columns, ...]:
    a, gaps, c = _between(a, _unless_only(-1, b), c)
    return a, _unless_only(b, gaps), c


def _within(columns: Columns, a: Columns) -> tuple[Columns, ...]:
    return (a & columns,)


_NARROWINGS: dict[Kind, Narrowing] = {
    Kind.SAME: _same,
    Kind.NOT_SAME: _not_same,
    Kind.NEXT_TO: _next_to,
    Kind.NOT_NEXT_TO: _not_next_to,
    Kind.LEFT_OF: _left_of,
    Kind.BETWEEN: _between,
    Kind.NOT_BETWEEN: _not_between,
    Kind.RIGHT_OF: _right_of,
    Kind.DIRECTLY_LEFT_OF: _directly_left_of,
    Kind.DIRECTLY_RIGHT_OF: _directly_right_of,
    Kind.SOMEWHERE_BETWEEN: _somewhere_between,
    Kind.EITHER: _either,
}


def narrowing(clue: Clue) -> Narrowing:
    if clue.kind in _NARROWINGS:
        return _NARROWINGS[clue.kind]
    if clue.kind is Kind.APART:
        return partial(_apart, *clue.numbers)
    named = columns_named(clue)
    return partial(_within, ~named if clue.kind is Kind.NOT_AT else named)


def columns_named(clue: Clue) -> Columns:
    """The columns that a clue about one block names."""
    return sum(1 << n for n in {*clue.numbers}) if clue.column is None else 1 << clue.column


def sole_columns(row: Iterable[Columns]) -> Columns:
    """The columns that just one block of a row can stand in."""
    once = twice = 0
    for columns in row:
        twice |= once & columns
        once |= columns
    return once ^ twice
