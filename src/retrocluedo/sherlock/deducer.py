"""The rules at full speed: where they lead, without the steps on the way.

This is constraint propagation from a work list. A position has a byte for each block, with a bit
for each column still open to it. Three things keep it quick.

**Lookups.** Each clue is compiled to links from one of its blocks to another:

    position[target] &= lookup[position[source]][position[third]]

A lookup is built from single columns, since allowed(A | B) = allowed(A) | allowed(B).

**A stack.** Rules are pushed and popped, so that the generator can try a set of clues cheaply.

**Packing.** To find the squares with one block left, the whole position is read as one integer,
block i in byte i, with the blocks already found zeroed. Shifting it right by 8 * k lines each
block up with the one k places later, so that these, over k from 1 to width - 1,

    twice |= once & (packed >> 8 * k)
    once  |= packed >> 8 * k

leave in the first byte of each row the columns open to at least two of its blocks, and to at
least one. Their difference is the columns open to exactly one. The other bytes mix two rows and
are masked off. Multiplying by 0x0101...01 copies the first byte along its row, and an AND with
the packed position then leaves a bit at 8 * block + column for each block to be placed.

The numbered puzzles rest on this, so its results and the order of its `links` are frozen.
"""

from collections.abc import Iterable
from functools import cache
from itertools import permutations

from retrocluedo.sherlock.clues import Clue, Kind
from retrocluedo.sherlock.grid import BitGrid, Columns, Position, members
from retrocluedo.sherlock.rules import narrowing

# The columns that a clue leaves to its target, by those of its source and then its third block.
_Lookup = list[bytes]
# How a change to one block of a clue bears on another: source, target, third block and table.
_Link = tuple[int, int, int, _Lookup]

# Turns the columns of a block that is found to 0, and leaves any others as they are.
_UNLESS_FOUND = bytes(columns if columns.bit_count() > 1 else 0 for columns in range(256))


def _unions(singles: Iterable[int]) -> list[int]:
    """For each mask, the union of the values at its bits."""
    unions = [0]
    for single in singles:
        unions += [union | single for union in unions]
    return unions


def _lookup(clue: Clue, source: int, target: int, width: int) -> _Lookup:
    """What several columns allow is the union of what each does, so few entries need the rule."""
    narrow, singles = narrowing(clue), [1 << column for column in range(width)]

    def allowed(of_source: int, of_third: int) -> int:
        columns = [of_third] * clue.kind.block_count
        columns[source], columns[target] = of_source, (1 << width) - 1
        left = narrow(*columns)
        return left[target] if all(left) else 0

    lines = (bytes(_unions(allowed(one, other) for other in singles)) for one in singles)
    return [line.to_bytes(1 << width) for line in _unions(map(int.from_bytes, lines))]


@cache
def _links_of(kind: Kind, column: int | None, numbers: tuple[int, ...], width: int) -> list[_Link]:
    """A clue's links, by place in the clue. The source stands in for any block that it lacks."""
    if kind.block_count == 3:
        triples = list(permutations(range(3)))
    else:
        triples = [(0, 1, 0), (1, 0, 1)] if kind.block_count == 2 else [(0, 0, 0)]
    clue = Clue(kind, (), column, numbers)
    return [(s, t, third, _lookup(clue, s, t, width)) for s, t, third in triples]


class Rule:
    """A clue's links, between the indexes of its blocks."""

    __slots__ = ("clue", "indexes", "links")

    def __init__(self, grid: BitGrid, clue: Clue) -> None:
        self.clue = clue
        self.indexes = at = grid.indexes(clue.blocks)
        self.links = [
            (at[source], at[target], at[third], lookup)
            for source, target, third, lookup in _links_of(
                clue.kind, clue.column, clue.numbers, grid.width
            )
        ]

    def apply(self, before: Position, after: Position, changed: set[int]) -> bool:
        """Remove from `after` what the clue rules out of `before`, and say if there was any."""
        removes = False
        for source, target, third, lookup in self.links:
            allowed = lookup[before[source]][before[third]]
            if before[target] & ~allowed:
                after[target] &= allowed
                changed.add(target)
                removes = True
        return removes


class Deducer:
    """A stack of rules, to run on positions until nothing more changes.

    A position is changed in place, and `changed` holds the indexes still to be followed up. If
    the rules contradict it, some block ends with no column.
    """

    def __init__(self, grid: BitGrid) -> None:
        self._row_mates = grid.row_mates
        self.links: list[list[_Link]] = [[] for _ in grid.blocks]
        """By block, the links that start from it."""
        # For a position packed a byte to a block.
        self._shifts = range(8, 8 * grid.width, 8)
        self._row_starts = sum(0xFF << 8 * row.start for row in grid.rows)
        self._along_row = sum(1 << 8 * item for item in range(grid.width))

    def push(self, rules: Iterable[Rule], position: Position) -> None:
        """Take on more rules, and settle a position that the earlier ones have settled."""
        changed: set[int] = set()
        links = self.links
        for rule in rules:
            rule.apply(position, position, changed)
            for link in rule.links:
                links[link[0]].append(link)
        self.settle(position, changed)

    def pop(self, rules: Iterable[Rule]) -> None:
        """Drop the rules last pushed."""
        links = self.links
        for rule in rules:
            for link in rule.links:
                links[link[0]].pop()

    def suppose(self, position: Position, index: int, columns: Columns) -> Position | None:
        """Where confining one block leads from a settled position, unless to a contradiction."""
        trial = position.copy()
        trial[index] = columns
        self.settle(trial, {index})
        return trial if all(trial) else None

    def settle(self, position: Position, changed: set[int]) -> None:
        links, row_mates = self.links, self._row_mates
        while changed:
            index = changed.pop()
            columns = position[index]
            if not _UNLESS_FOUND[columns]:
                for mate in row_mates[index]:
                    if position[mate] & columns:
                        position[mate] ^= columns
                        changed.add(mate)
            for _, target, third, lookup in links[index]:
                old = position[target]
                new = old & lookup[columns][position[third]]
                if new != old:
                    position[target] = new
                    changed.add(target)
            if not changed:  # The slowest rule waits for the rest.
                self._place_last_in_square(position, changed)

    def _place_last_in_square(self, position: Position, changed: set[int]) -> None:
        """Confine each block that is the last in a square to that square, in all rows at once."""
        once = unfound = int.from_bytes(bytes(position).translate(_UNLESS_FOUND), "little")
        twice = 0
        for shift in self._shifts:
            mates = unfound >> shift
            twice |= once & mates
            once |= mates
        if sole := (once ^ twice) & self._row_starts:
            for bit in members(unfound & sole * self._along_row):
                index, column = divmod(bit, 8)
                position[index] &= 1 << column
                changed.add(index)
