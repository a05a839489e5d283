"""A second opinion on puzzles: a SAT solver, given only what each kind of clue means.

It reads clues as they are written in files, and shares no code with the game.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, product
from typing import Any

from pysat.solvers import Minisat22

HOLDS: dict[str, Callable[..., bool]] = {
    "same": lambda a, b: a == b,
    "not_same": lambda a, b: a != b,
    "next_to": lambda a, b: abs(a - b) == 1,
    "not_next_to": lambda a, b: abs(a - b) != 1,
    "left_of": lambda a, b: a < b,
    "between": lambda a, b, c: abs(a - c) == 2 and 2 * b == a + c,
    "not_between": lambda a, b, c: abs(a - c) == 2 and 2 * b != a + c,
    "right_of": lambda a, b: a > b,
    "directly_left_of": lambda a, b: a + 1 == b,
    "directly_right_of": lambda a, b: a - 1 == b,
    "somewhere_between": lambda a, b, c: a < b < c or c < b < a,
    "either": lambda a, b, c: (a == b) != (a == c),
}


def solutions(
    clues: Sequence[Sequence[Any]], height: int = 6, width: int = 6, most: int = 2
) -> list[list[list[int]]]:
    """Up to `most` solutions, each giving the item in every column of every row."""
    found: list[list[list[int]]] = []
    with Minisat22(bootstrap_with=_permutations(height, width)) as solver:
        for clue in clues:
            solver.append_formula(_clauses(clue, width))
        while len(found) < most and solver.solve():
            true = [literal for literal in solver.get_model() if literal > 0]
            rows = [[0] * width for _ in range(height)]
            for literal in true:
                block, column = divmod(literal - 1, width)
                rows[block // width][column] = block % width
            found.append(rows)
            solver.add_clause([-literal for literal in true])
    return found


def _variables(row: int, item: int, width: int) -> range:
    """One for each column that a block might stand in."""
    first = (row * width + item) * width + 1
    return range(first, first + width)


@cache
def _permutations(height: int, width: int) -> list[list[int]]:
    clauses = []
    for row in range(height):
        blocks = [_variables(row, item, width) for item in range(width)]
        for exactly_one in (*blocks, *zip(*blocks, strict=True)):
            clauses.append(list(exactly_one))
            clauses += [[-one, -other] for one, other in combinations(exactly_one, 2)]
    return clauses


def _clauses(clue: Sequence[Any], width: int) -> list[list[int]]:
    if clue[0] == "at":
        return [[_variables(clue[1][0], clue[1][1], width)[clue[2]]]]
    *firsts, last = (_variables(row, item, width) for row, item in clue[1:])
    return [
        [-block[column] for block, column in zip(firsts, columns, strict=True)]
        + [last[column] for column in choices]
        for columns, choices in _choices(clue[0], len(firsts), width)
    ]


@cache
def _choices(kind: str, count: int, width: int) -> list[tuple[tuple[int, ...], list[int]]]:
    """Wherever the first blocks of a clue stand, the columns that suit the last."""
    return [
        (columns, [last for last in range(width) if HOLDS[kind](*columns, last)])
        for columns in product(range(width), repeat=count)
    ]
