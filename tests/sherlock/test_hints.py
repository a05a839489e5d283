from itertools import product
from random import Random

import pytest

from retrocluedo.sherlock.attempt import Attempt, Mistake, Verdict
from retrocluedo.sherlock.board import Board
from retrocluedo.sherlock.catalogue import PUZZLES, puzzle
from retrocluedo.sherlock.clues import Block, Clue, Kind
from retrocluedo.sherlock.grid import STANDARD
from retrocluedo.sherlock.hints import next_hint
from retrocluedo.sherlock.moves import Lift, Place, Remove, Restore, marked
from retrocluedo.sherlock.steps import clue_steps, next_step
from retrocluedo.sherlock.wording import describe, reason, spell
from tools.puzzle_oracle import HOLDS

FIVE, APPLE, H = Block(2, 4), Block(3, 0), Block(5, 0)


def marked_at_random(made, rng):
    """A correct board that no line of reasoning need have reached."""
    board, truth = Board.start(made.givens), STANDARD.pack(made.solution)
    for block, column in rng.sample([*STANDARD.each(STANDARD.everything)], rng.randrange(150)):
        move = board.place if STANDARD.bit(block, column) & truth else board.remove
        board = move(block, column)
    return board


def follows_from_its_reason(step):
    """Wherever the clue's blocks stand, if the clue and the facts given hold, so does the step."""
    for columns in product(range(6), repeat=len(step.clue.blocks)):
        at = dict(zip(step.clue.blocks, columns, strict=True))
        facts = all(bool(f.columns >> at[f.block] & 1) == f.confined for f in step.facts)
        concluded = bool(step.columns >> at[step.block] & 1) == step.places
        if facts and HOLDS[step.clue.kind](*columns) and not concluded:
            return False
    return True


@pytest.mark.parametrize("seed", range(40))
def test_any_correct_board_has_a_sound_hint_with_a_reason_on_show(seed):
    rng = Random(seed)
    made = puzzle(rng.randrange(PUZZLES))
    board = marked_at_random(made, rng)
    while not board.finished:
        step = next_step(STANDARD, made.clues, board.possible, board.placed)
        assert not step.rests_on(STANDARD) & board.possible
        assert step.clue is None or follows_from_its_reason(step)
        after = marked(board, next_hint(made, board).move)
        assert after != board
        assert after.agrees_with(made.solution)
        board = after


@pytest.mark.parametrize("seed", range(30))
def test_hints_solve_any_wrong_board_after_one_rewind(seed):
    rng = Random(seed)
    attempt = Attempt(rng.randrange(PUZZLES))
    while attempt.board.agrees_with(attempt.puzzle.solution):
        for _ in range(rng.randrange(1, 60)):
            row, item, column = rng.choices(range(6), k=3)
            marks = Place(row, item, column), Remove(row, item, (column,))
            attempt.make(rng.choice([*marks, Restore(row, item, column), Lift(row, column)]))
    mistakes = []
    while hint := attempt.hint():
        mistakes.append(isinstance(hint, Mistake))
        attempt.follow(hint)
    assert attempt.verdict is Verdict.SOLVED
    assert mistakes[0]
    assert not any(mistakes[1:])


def test_steps_that_need_no_clue_come_first_and_cite_none():
    made = puzzle(0)
    start = Board.start(made.givens)
    square, row = start, start
    for other in range(1, 6):
        square = square.remove(Block(5, other), 3)
    for column in (0, 1, 2, 4, 5):
        row = row.remove(H, column)
    hints = [next_hint(made, board) for board in (square, row)]
    assert [hint[:4] for hint in hints] == [(None, H, (3,), True)] * 2
    assert [spell(hint.reason) for hint in hints] == [
        "Only [H] is left in its square, so it is in column 4.",
        "[H] is left nowhere else in its row, so it is in column 4.",
    ]


def test_a_found_block_is_used_before_harder_reasoning():
    clues = [Clue(Kind.BETWEEN, (Block(0, 0), Block(1, 0), H)), Clue(Kind.SAME, (FIVE, APPLE))]
    board = Board().place(FIVE, 1)
    step = next_step(STANDARD, clues, board.possible, board.placed)
    assert spell(reason(step)) == "[5] is in column 2, so [apple] is in column 2."


def test_a_wrong_or_finished_board_is_never_reasoned_from():
    made = puzzle(0)
    with pytest.raises(ValueError, match="mistake"):
        next_hint(made, Board.start(made.givens).place(H, 0))
    with pytest.raises(ValueError, match="finished"):
        next_hint(made, Board(placed=STANDARD.pack(made.solution)))


@pytest.mark.parametrize(
    ("kind", "columns", "expected"),
    [
        ("same", ["12345", "123456"], "[5] cannot be in column 6, so neither can [apple]."),
        ("not_same", ["2", "123456"], "[5] is in column 2, so [apple] is not in column 2."),
        (
            "next_to",
            ["2456", "123456"],
            "[5] cannot be in column 1 or 3, so [apple] is not in column 2.",
        ),
        (
            "not_next_to",
            ["13", "123456"],
            "[5] can only be in column 1 or 3, so [apple] is not in column 2.",
        ),
        (
            "left_of",
            ["345", "23456"],
            "[5] cannot be left of column 3, so [apple] is not in column 2 or 3.",
        ),
        (
            "left_of",
            ["12345", "234"],
            "[apple] cannot be right of column 4, so [5] is not in column 4 or 5.",
        ),
        (
            "between",
            ["23456", "2345", "23456"],
            "Neither [5] nor [H] can be in column 1, so [apple] is not in column 2.",
        ),
        (
            "not_between",
            ["13", "123456", "13"],
            "[5] and [H] can only be in column 1 or 3, so [apple] is not in column 2.",
        ),
    ],
)
def test_reasons_in_words(kind, columns, expected):
    clue = Clue(Kind(kind), (FIVE, APPLE, H)[: len(columns)])
    position = STANDARD.split(STANDARD.everything)
    for index, digits in zip(STANDARD.indexes(clue.blocks), columns, strict=True):
        position[index] = sum(1 << int(digit) - 1 for digit in digits)
    assert expected in [spell(reason(step)) for step in clue_steps(STANDARD, clue, position)]


def test_no_two_kinds_of_clue_read_alike():
    blocks = FIVE, APPLE, H
    said = {
        kind: spell(describe(Clue(Kind(kind), blocks[: Kind(kind).block_count]))) for kind in HOLDS
    }
    assert len(set(said.values())) == len(HOLDS)
    assert said["left_of"] == "[5] is somewhere left of [apple]."
    assert said["between"] == "[apple] has [5] next to it on one side and [H] on the other."
