"""Clues that are made of other clues, such as "one of these statements is a lie".

One pass over such a clue tries every possibility on the board at once. Each statement yields two
masks: the possibilities that would let it be true, and those that would let it be false. The
masks of the parts combine bit by bit into those of the whole. Parts are judged apart, so a mask
may keep too much, but never too little, and it is exact once the clue's blocks are all found.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.grid import BitGrid, Possibilities
from retrocluedo.sherlock.rules import narrowing


class Connective(StrEnum):
    NOT = "not"
    ANY_OF = "any_of"
    EXACTLY_ONE = "exactly_one"
    ONE_FALSE = "one_false"


@dataclass(frozen=True)
class Compound:
    kind: Connective
    parts: tuple["AnyClue", ...]

    @cached_property
    def blocks(self) -> tuple[Block, ...]:
        """Each once."""
        return tuple(dict.fromkeys(block for part in self.parts for block in part.blocks))


AnyClue = Clue | Compound


def simple_clues(clues: Iterable[AnyClue]) -> Iterator[Clue]:
    """Those among these clues, and those within them at any depth."""
    for clue in clues:
        if isinstance(clue, Compound):
            yield from simple_clues(clue.parts)
        else:
            yield clue


def count_simple(clues: Iterable[AnyClue]) -> int:
    return sum(1 for _ in simple_clues(clues))


def listed_statements(clue: AnyClue) -> tuple[AnyClue, ...]:
    """Those that a clue lists, under any `not`. A simple clue lists none."""
    if isinstance(clue, Clue):
        return ()
    return listed_statements(clue.parts[0]) if clue.kind is Connective.NOT else clue.parts


class ClueOutlook(NamedTuple):
    """The possibilities that would let a clue be true, and those that would let it be false."""

    true: Possibilities
    false: Possibilities

    def negated(self) -> "ClueOutlook":
        return ClueOutlook(self.false, self.true)


def outlook(grid: BitGrid, clue: AnyClue, possible: Possibilities) -> ClueOutlook:
    if isinstance(clue, Clue):
        return _simple_outlook(grid, clue, possible & grid.places(*clue.blocks))
    parts = [outlook(grid, part, possible) for part in clue.parts]
    if clue.kind is Connective.NOT:
        return parts[0].negated()
    if clue.kind is Connective.ONE_FALSE:
        parts = [part.negated() for part in parts]
    # What would let none of the parts so far be true, just one, or more.
    none, one, more = grid.everything, 0, 0
    for true, false in parts:
        none, one, more = none & false, one & false | none & true, more | one & true
    if clue.kind is Connective.ANY_OF:
        return ClueOutlook(one | more, none)
    return ClueOutlook(one, none | more)


def ruled_out(grid: BitGrid, clue: Compound, possible: Possibilities) -> Possibilities:
    """The possibilities of its own blocks that would make a clue false."""
    return possible & grid.places(*clue.blocks) & ~outlook(grid, clue, possible).true


@lru_cache(maxsize=16_384)
def _simple_outlook(grid: BitGrid, clue: Clue, possible: Possibilities) -> ClueOutlook:
    of_other_blocks = grid.everything ^ grid.places(*clue.blocks)

    def allowing(ways: list[Possibilities]) -> Possibilities:
        used = 0
        for way in ways:
            if way & possible == way:
                used |= way
        return used | of_other_blocks if used else 0

    return ClueOutlook(*map(allowing, _ways(grid, clue)))


@lru_cache(maxsize=1024)
def _ways(grid: BitGrid, clue: Clue) -> tuple[list[Possibilities], list[Possibilities]]:
    """Every way for a clue's blocks to stand: those that make it true, and the rest."""
    blocks, narrow = tuple(dict.fromkeys(clue.blocks)), narrowing(clue)
    true: list[Possibilities] = []
    false: list[Possibilities] = []
    for columns in product(range(grid.width), repeat=len(blocks)):
        holds = all(narrow(*(1 << columns[blocks.index(block)] for block in clue.blocks)))
        (true if holds else false).append(sum(map(grid.bit, blocks, columns)))
    return true, false
