"""Compound clues, and grids whose columns have no order, from their JSON, against brute force."""

from itertools import permutations, product
from random import Random

import pytest

from retrocluedo.errors import InputError
from retrocluedo.sherlock.clues import Kind
from retrocluedo.sherlock.reasoning.compound import Connective
from retrocluedo.sherlock.reasoning.narration import Narrator
from retrocluedo.sherlock.reasoning.search import TooHardError
from retrocluedo.sherlock.reasoning.solver import Solvability, solve
from retrocluedo.sherlock.reasoning.steps import clue_steps
from retrocluedo.sherlock.reasoning.wording import describe, spell
from retrocluedo.storage.user_files.json_records import JsonRecord
from retrocluedo.storage.user_files.puzzle_file import parse_puzzle
from tests.support.written_puzzles import (
    PAIRING,
    distinct,
    is_true,
    read,
    written_clue,
)

SAME, APART = ["same", "Ida", "oar"], ["not_same", "Jon", "vase"]


def random_clue(kinds, size, rng, depth):
    if not depth:
        return written_clue(Kind(rng.choice(kinds)), *size, rng)
    kind = rng.choice([*Connective]).value
    depths = [rng.randrange(depth) for _ in range(1 if kind == "not" else rng.randint(1, 4))]
    return [kind, *(random_clue(kinds, size, rng, each) for each in depths)]


def named(*clues):
    items = [["Ida", "Jon", "Kit"], ["oar", "vase", "wire"]]
    return parse_puzzle(JsonRecord("f", 1, {"items": items, "clues": [*clues]}))


def told(*clues):
    puzzle = named(*clues)
    passages = Narrator(puzzle.clues, puzzle.names).passages(solve(puzzle.grid, puzzle.clues))
    return [line for passage in passages for line in passage]


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("kinds", [PAIRING, [*Kind]], ids=["unordered", "any"])
def test_puzzles_get_the_verdict_and_the_count_of_brute_force(kinds, seed):
    rng, seen = Random(seed), set()
    for _ in range(50):
        size = height, width = rng.choice([(2, 3), (2, 4), (3, 3)])
        boards = [*product(permutations(range(width)), repeat=height)]
        answer, every, clues, most = rng.choice(boards), boards, [], rng.choice([2, 12, 12])
        while len(clues) < most and (not clues or len(distinct(every, clues)) > 1):
            clue = random_clue(kinds, size, rng, rng.randrange(4))
            if is_true(clue, answer) or rng.random() < 0.1:
                clues.append(clue)
                every = [rows for rows in every if is_true(clue, rows)]
        every, puzzle = distinct(every, clues), read(clues, *size)
        grid, found = puzzle.grid, solve(puzzle.grid, puzzle.clues)
        seen.add(found.status)
        assert len({*found.solutions}) == min(len(every), 2) and {*found.solutions} <= {*every}
        assert found.counted == ((len(every), True) if every[1:] else None)
        assert found.explained and Narrator(puzzle.clues, puzzle.names).passages(found)
        for deduction, rows in product(found.deductions, every):
            assert not deduction.clears(grid) & grid.pack(rows)
        if not every:
            conflict = [clues[puzzle.clues.index(clue)] for clue in found.conflict]
            assert not any(all(is_true(clue, rows) for clue in conflict) for rows in boards)
    assert seen == set(Solvability)


def test_what_a_step_says_of_each_statement_follows_from_the_facts_that_it_cites():
    rng, checked = Random(1), 0
    boards = [*product(permutations(range(3)), repeat=3)]
    for _ in range(400):
        written = random_clue([*Kind], (3, 3), rng, rng.randint(1, 3))
        grid, (clue,) = read([written], 3, 3)[1:3]
        position = [rng.randint(1, grid.all_columns) for _ in grid.blocks]
        listing = written
        while listing[0] == "not":
            listing = listing[1]
        for step in clue_steps(grid, clue, position):
            gone, supposed = step.rests_on(grid), step.clears(grid)
            assert not gone & grid.join(position)
            for rows in boards:
                if (board := grid.pack(rows)) & supposed and not board & gone:
                    checked += 1
                    assert not is_true(written, rows)
                    for verdict, part in zip(step.breach.verdicts, listing[1:], strict=False):
                        assert verdict in (None, is_true(part, rows))
    assert checked > 1000


def test_the_steps_say_that_the_first_row_is_as_listed_unless_a_clue_has_position():
    assert "The first row is set down as listed" in told(["not", ["any_of", SAME, APART]])[0]
    assert "as listed" not in str(told(["not", ["any_of", SAME, ["at_an_end", "Kit"]]]))


def test_a_step_says_which_statements_would_break_its_clue():
    assert told(["same", "Jon", "vase"], ["exactly_one", SAME, APART])[2] == (
        "Clue 2 says exactly one of these statements is true: (1) [Ida] is in the same column as "
        "[oar]; (2) [Jon] is not in the same column as [vase]. We know that [Ida] is in column 1, "
        "[Jon] is in column 2 and [vase] is in column 2. If [oar] were in column 3, statements 1 "
        "and 2 would be false. So [oar] is not in column 3."
    )


def test_nested_statements_are_numbered_within_their_own():
    first, last = ["at", "Ida", 0], ["at", "Kit", 2]
    puzzle = named(["one_false", ["not", ["any_of", first, last]], first])
    assert spell(describe(puzzle.clues[0]), puzzle.names) == (
        "exactly one of these statements is false: (1) it is not true that at least one of these "
        "statements is true: (1.1) [Ida] is in column 1; (1.2) [Kit] is in column 3; "
        "(2) [Ida] is in column 1."
    )


def test_a_nested_between_may_have_meant_somewhere_between():
    ends = [["at", [0, 0], 0], ["at", [0, 3], 3]]
    puzzle = read([*ends, ["any_of", ["between", [0, 0], [0, 1], [0, 3]]]], 1, 4)
    assert solve(puzzle.grid, puzzle.clues).if_somewhere_between == 2


def test_compound_clues_spend_the_effort_allowed():
    puzzle = named(["any_of", *[SAME] * 50])
    with pytest.raises(TooHardError):
        solve(puzzle.grid, puzzle.clues, trials=20)


def negated(times):
    clue = SAME
    for _ in range(times):
        clue = ["not", clue]
    return clue


def test_clues_at_the_limits_are_read():
    assert len(named(negated(5), *[["any_of", *[SAME] * 50]] * 19).clues) == 20


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        ([negated(6)], "nested more deeply than the limit of 5 levels"),
        ([negated(5000)], "nested more deeply than the limit of 5 levels"),
        ([["any_of", SAME, ["one_false", *[SAME] * 50]]], "more than the limit of 50 statements"),
        ([["any_of", *[SAME] * 50]] * 21, "more than the limit of 1,000 statements"),
        ([["not", SAME, APART]], "not takes 1 clue, not 2"),
        ([["exactly_one"]], "exactly_one takes at least 1 clue"),
        ([["any_of", [SAME, APART]]], "statement 1: expected a kind and its blocks"),
        ([["any_of", SAME, ["same", "Ida", "ore"]]], 'statement 2: no block is called "ore"'),
    ],
)
def test_a_faulty_compound_clue_is_refused_with_the_cause(clues, cause):
    with pytest.raises(InputError, match=cause):
        named(*clues)
