"""What-ifs that a person can follow. They define the expert series, so none of this may change.

A what-if supposes a block's column and follows the rules to an impasse. Its *chain* is the steps
that the impasse rests on. To measure it, a breadth-first search keeps for each block a *proof*: a
mask with a bit for every step that has narrowed the block, directly or not. A step's proof is its
own bit and the proofs of the blocks that it reads. One whose proof would be too long is not taken.
That may overstate a chain, since not every step that narrowed a block need matter, but never
understates.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from retrocluedo.sherlock.deducer import Deducer, Rule
from retrocluedo.sherlock.grid import BitGrid, Columns, Position, members

LONGEST_CHAIN = 6
TRIED, COMPARED = 12, 3
"""For each what-if, the most suppositions that are tried, and the most refuted ones compared."""


class Elimination(NamedTuple):
    """A block, by its index, that a what-if rules out of a column."""

    block: int
    column: int
    steps: int
    after: Position
    """Where the rules lead from there."""


class ShortChains:
    def __init__(self, grid: BitGrid, rules: Sequence[Rule], opening: Position) -> None:
        self._grid, self._deducer = grid, Deducer(grid)
        self.position = opening.copy()
        """Where the rules alone lead from the `opening`."""
        self._deducer.push(rules, self.position)

    def eliminations(self, answer: Position) -> Iterator[Elimination]:
        """The what-ifs on the way to the answer, for as long as there is a short one."""
        position = self.position
        while found := self.best(position, self.suppositions(position, answer)[:TRIED]):
            yield found
            position = found.after

    def suppositions(self, position: Position, answer: Position) -> list[tuple[int, int]]:
        """The wrong possibilities, first those of blocks with few columns and many clues."""
        links = self._deducer.links
        blocks = sorted(
            range(len(position)), key=lambda i: (position[i].bit_count(), -len(links[i]))
        )
        return [(i, column) for i in blocks for column in members(position[i] ^ answer[i])]

    def best(self, position: Position, wrong: Iterable[tuple[int, int]]) -> Elimination | None:
        """Of the first few that a short chain rules out, the one that gains most."""
        best, least = None, len(position) * self._grid.width
        for found in islice(self.each(position, wrong), COMPARED):
            if (remaining := sum(map(int.bit_count, found.after))) < least:
                best, least = found, remaining
            if least == len(position):
                break
        return best

    def each(self, position: Position, wrong: Iterable[tuple[int, int]]) -> Iterator[Elimination]:
        """Those that a short chain rules out of a settled position."""
        for block, column in wrong:
            proof = _ChainSearch(self._grid, self._deducer, position).refutation(block, column)
            if proof is not None:
                after = self._deducer.suppose(position, block, position[block] ^ 1 << column)
                assert after, "the answer is still possible"
                yield Elimination(block, column, proof.bit_count(), after)


class _ChainSearch:
    def __init__(self, grid: BitGrid, deducer: Deducer, position: Position) -> None:
        self._grid, self._links, self._position = grid, deducer.links, position.copy()
        self._proofs = [0] * len(position)
        self._waiting: deque[int] = deque()
        self._changed_rows = [False] * grid.height
        self._step = 1

    def refutation(self, block: int, column: int) -> int | None:
        """The proof of an impasse, if there is a short one."""
        position, proofs, width = self._position, self._proofs, self._grid.width
        waiting, changed_rows = self._waiting, self._changed_rows
        position[block] = 1 << column
        waiting.append(block)
        changed_rows[block // width] = True
        while waiting:
            source = waiting.popleft()
            if not position[source]:
                return proofs[source]
            if proofs[source].bit_count() < LONGEST_CHAIN:  # Or no step could be added.
                self._follow(source, supposed=source == block)
            if changed_rows[row := source // width]:
                changed_rows[row] = False
                if (proof := self._empty_square(source)) is not None:
                    return proof
        return None

    def _follow(self, source: int, supposed: bool) -> None:
        """Take the steps that a change to this block allows."""
        position, proofs = self._position, self._proofs
        columns = position[source]
        for _, target, third, lookup in self._links[source]:
            if position[target] & ~(allowed := lookup[columns][position[third]]):
                proof = proofs[source] | proofs[third] | proofs[target]
                if proof.bit_count() < LONGEST_CHAIN:
                    self._step <<= 1
                    self._narrow(target, allowed, proof | self._step)
        if not columns & (columns - 1):
            self._step <<= 1
            placing = 0 if supposed else proofs[source] | self._step
            for mate in self._grid.row_mates[source]:
                if position[mate] & columns:
                    self._narrow(mate, ~columns, placing)

    def _empty_square(self, block: int) -> int | None:
        """The proof that its row has one. If not, a block that is last in a square goes there."""
        position, row = self._position, self._grid.rows[block // self._grid.width]
        once = twice = found = 0
        for columns in position[row]:
            twice |= once & columns
            once |= columns
            if not columns & (columns - 1):
                found |= columns
        if twice | found == self._grid.all_columns:
            return None
        proof = reduce(or_, self._proofs[row])
        if once != self._grid.all_columns:
            return proof if proof.bit_count() <= LONGEST_CHAIN else None
        for index in block, *self._grid.row_mates[block]:
            if (sole := position[index] & ~twice) and sole != position[index]:
                self._step <<= 1
                self._narrow(index, sole & -sole, proof | self._step)
        return None

    def _narrow(self, block: int, allowed: Columns, proof: int) -> None:
        proof |= self._proofs[block]
        if proof.bit_count() <= LONGEST_CHAIN:
            self._position[block] &= allowed
            self._proofs[block] = proof
            self._waiting.append(block)
            self._changed_rows[block // self._grid.width] = True
