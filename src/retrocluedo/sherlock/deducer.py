"""The rules at full speed: where they lead, without the steps on the way."""

from collections.abc import Iterable
from functools import cache
from itertools import permutations

from retrocluedo.sherlock.clues import Clue, Kind
from retrocluedo.sherlock.grid import MAX_SIZE, Columns, Grid, Position
from retrocluedo.sherlock.rules import narrowing, sole_columns


class _Table(dict[int, Columns]):
    """The columns that a clue leaves to its target, by those of its source and its third block.

    Entries are worked out when first asked for, since whole tables would delay start-up.
    """

    def __init__(self, clue: Clue, source: int, target: int) -> None:
        self._clue, self._source, self._target = clue, source, target

    def __missing__(self, key: int) -> Columns:
        source, third = divmod(key, 1 << MAX_SIZE)
        columns = [third] * self._clue.kind.block_count
        columns[self._source], columns[self._target] = source, (1 << MAX_SIZE) - 1
        allowed = self[key] = narrowing(self._clue)(*columns)[self._target]
        return allowed


# How a change to one block of a clue bears on another: source, target, third block and table.
_Link = tuple[int, int, int, _Table]


@cache
def _wiring(kind: Kind, column: int | None) -> list[_Link]:
    """A clue's links, by place in the clue. The source stands in for any block that it lacks."""
    if kind.block_count == 3:
        triples = list(permutations(range(3)))
    else:
        triples = [(0, 1, 0), (1, 0, 1)] if kind.block_count == 2 else [(0, 0, 0)]
    clue = Clue(kind, (), column)
    return [(s, t, third, _Table(clue, s, t)) for s, t, third in triples]


class Rule:
    """A clue wired to the indexes of its blocks."""

    __slots__ = ("clue", "indexes", "links")

    def __init__(self, grid: Grid, clue: Clue) -> None:
        self.clue = clue
        self.indexes = at = [grid.index(block) for block in clue.blocks]
        self.links = [
            (at[source], at[target], at[third], table)
            for source, target, third, table in _wiring(clue.kind, clue.column)
        ]

    def apply(self, before: Position, after: Position, changed: set[int]) -> bool:
        """Remove from `after` what the clue rules out of `before`, and say if there was any."""
        removes = False
        for source, target, third, table in self.links:
            allowed = table[before[source] << MAX_SIZE | before[third]]
            if before[target] & ~allowed:
                after[target] &= allowed
                changed.add(target)
                removes = True
        return removes


class Deducer:
    """A stack of rules, to run on positions until nothing more changes.

    A position is changed in place, and `changed` holds the indexes still to be followed up.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._links: list[list[_Link]] = [[] for _ in grid.blocks]

    def push(self, rules: Iterable[Rule], position: Position) -> None:
        """Take on more rules, and settle a position that the earlier ones have settled."""
        changed: set[int] = set()
        for rule in rules:
            rule.apply(position, position, changed)
            for link in rule.links:
                self._links[link[0]].append(link)
        if changed:
            self.settle(position, changed)

    def pop(self, rules: Iterable[Rule]) -> None:
        """Drop the rules last pushed."""
        for rule in rules:
            for link in rule.links:
                self._links[link[0]].pop()

    def settle(self, position: Position, changed: set[int]) -> None:
        links, row_mates, width = self._links, self._grid.row_mates, self._grid.width
        changed_rows = set()
        while changed:
            index = changed.pop()
            columns = position[index]
            changed_rows.add(index // width)
            if not columns & columns - 1:
                for mate in row_mates[index]:
                    if position[mate] & columns:
                        position[mate] ^= columns
                        changed.add(mate)
            key = columns << MAX_SIZE
            for _, target, third, table in links[index]:
                old = position[target]
                new = old & table[key | position[third]]
                if new != old:
                    position[target] = new
                    changed.add(target)
            # Looking along a whole row is the dearest rule, so it waits for the rest.
            while changed_rows and not changed:
                self._claim_squares(self._grid.rows[changed_rows.pop()], position, changed)

    @staticmethod
    def _claim_squares(row: slice, position: Position, changed: set[int]) -> None:
        """Confine each block that is the last in a square to that square."""
        sole = sole_columns(position[row])
        for index, columns in enumerate(position[row], row.start):
            if 0 != columns & sole != columns:
                position[index] = columns & sole
                changed.add(index)
