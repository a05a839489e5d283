"""The rules and the deducer, against the clues' definitions alone."""

import json
from functools import reduce
from itertools import product
from operator import or_
from random import Random

import pytest

from retrocluedo.sherlock.catalogue import puzzle
from retrocluedo.sherlock.clues import Block, Clue, Kind
from retrocluedo.sherlock.deducer import Deducer, Rule
from retrocluedo.sherlock.grid import STANDARD, members
from retrocluedo.sherlock.rules import narrowing
from tools import puzzle_oracle

KINDS = [Kind(name) for name in puzzle_oracle.HOLDS]


def supported(kind, masks):
    """Each block's columns that take part in some way for the clue to hold."""
    ways = [way for way in product(*map(members, masks)) if puzzle_oracle.HOLDS[kind](*way)]
    return tuple(reduce(or_, (1 << way[i] for way in ways), 0) for i in range(len(masks)))


@pytest.mark.parametrize("kind", KINDS)
def test_a_clue_leaves_exactly_the_columns_where_it_can_hold(kind):
    rng = Random(1)
    cases = list(product(range(1, 64), repeat=2))
    if kind.block_count == 3:
        few = [mask for mask in range(1, 256) if mask.bit_count() <= 2]
        cases = [rng.choices(pool, k=3) for pool in (few, range(1, 256)) for _ in range(1500)]
    for masks in cases:
        expected, left = supported(kind, masks), narrowing(Clue(kind, ()))(*masks)
        assert left == expected if all(expected) else not all(left), masks


def settled_by_hand(clues):
    position = STANDARD.split(STANDARD.everything)
    for clue in clues:
        if clue.kind is Kind.AT:
            position[STANDARD.index(clue.blocks[0])] = 1 << clue.column
    before = None
    while position != before:
        before = position.copy()
        for clue in clues:
            if clue.kind is not Kind.AT:
                at = STANDARD.indexes(clue.blocks)
                left = supported(clue.kind, [position[index] for index in at])
                for index, columns in zip(at, left, strict=True):
                    position[index] = columns
        for row, column in product(STANDARD.rows, range(6)):
            here = [index for index in range(36)[row] if position[index] >> column & 1]
            if len(here) == 1:
                position[here[0]] = 1 << column
            elif any(position[index] == 1 << column for index in here):
                for index in here:
                    position[index] = position[index] & ~(1 << column) or 1 << column
    return position


@pytest.mark.parametrize("number", range(100, 120))
def test_the_deducer_stops_where_plain_reasoning_does(number):
    made = puzzle(number)
    clues = made.givens + made.clues[number % 4 :]
    position = STANDARD.split(STANDARD.everything)
    Deducer(STANDARD).push([Rule(STANDARD, clue) for clue in clues], position)
    assert position == settled_by_hand(clues)


def test_a_supposition_that_breaks_a_clue_leads_nowhere():
    deducer, position = Deducer(STANDARD), STANDARD.split(STANDARD.everything)
    deducer.push([Rule(STANDARD, Clue(Kind.SAME, (Block(0, 0), Block(0, 1))))], position)
    assert deducer.suppose(position, 0, 1) is None
    assert deducer.suppose(position, 2, 1)[:3] == [0b111110, 0b111110, 1]


@pytest.mark.parametrize(("name", "count"), [("direct", 60), ("whatif", 21)])
def test_the_oracle_agrees_with_published_answers(reference_data, name, count):
    lines = (reference_data / f"puzzles-{name}.jsonl").read_text().splitlines()
    assert len(lines) >= count
    for written in map(json.loads, lines):
        rows = written["solution"]
        assert puzzle_oracle.solutions(written["clues"], len(rows), len(rows[0])) == [rows]
