"""Grades a puzzle by how hard its next move is to find, at its tightest points.

The puzzle is played in rounds, each making every move that a clue then offers. A round is tight
when many clues are still in play, few of them offer a move, and those moves are hard to see.
A number's grade is part of its puzzle, so none of this may change.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence

from retrocluedo.sherlock.clues import Kind
from retrocluedo.sherlock.deducer import Deducer, Rule
from retrocluedo.sherlock.grid import BitGrid, Position

GRADES = range(1, 6)

# How readily a move is seen: when a block of its clue has been found, and otherwise by kind.
_PLAIN = 6
_PLAINNESS = {
    Kind.SAME: 4,
    Kind.NOT_SAME: _PLAIN,
    Kind.LEFT_OF: 3,
    Kind.NEXT_TO: 2,
    Kind.NOT_NEXT_TO: 1,
    Kind.BETWEEN: 1,
    Kind.NOT_BETWEEN: 1,
}
_TIGHTEST = 6  # The number of rounds that count.
# By the size of the board. They cut each series into fifths, near enough.
_THRESHOLDS = {
    3: (50, 70, 95, 140),
    4: (145, 215, 320, 570),
    5: (350, 520, 780, 1360),
    6: (600, 1000, 1600, 3000),
}


def grade_of(grid: BitGrid, rules: Sequence[Rule], opening: Position) -> int:
    tightest = sorted(_tightness(grid, rules, opening))[-_TIGHTEST:]
    return GRADES[bisect(_THRESHOLDS[grid.width], sum(tightest))]


def _tightness(grid: BitGrid, rules: Sequence[Rule], position: Position) -> Iterator[int]:
    """For each round, the clues in play for each unit of plainness on offer, in hundredths."""
    rows = Deducer(grid)
    while True:
        unfound = {index for index, columns in enumerate(position) if columns & (columns - 1)}
        rules = [rule for rule in rules if not unfound.isdisjoint(rule.indexes)]
        if not rules:
            return
        after = position.copy()
        changed: set[int] = set()
        plainness = sum(
            _PLAINNESS[rule.clue.kind] if unfound.issuperset(rule.indexes) else _PLAIN
            for rule in rules
            if rule.apply(position, after, changed)
        )
        yield 100 * len(rules) // plainness
        rows.settle(after, changed)
        position = after
