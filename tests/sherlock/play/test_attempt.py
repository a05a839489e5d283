"""Puzzle 0 gives the 2 in column 1, and its last row is S M O H E L."""

from random import Random

import msgspec
import pytest

from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.play.arrangement import Bin, Group
from retrocluedo.sherlock.play.attempt import Attempt, NoBestTime, SavedAttempt, Verdict
from retrocluedo.sherlock.play.moves import Lift, MoveClue, PlaceBlock, Remove, Restore, SendClue
from retrocluedo.sherlock.play.time_limit import LONGEST_TIME

H, S = Block(5, 0), Block(5, 5)


def played(*moves, limit=None):
    attempt = Attempt(0, limit)
    assert all(map(attempt.make, moves))
    return attempt


def filled(last_row):
    attempt = Attempt(0)
    for row, items in enumerate([*attempt.puzzle.solution[:5], last_row]):
        for column, item in enumerate(items):
            assert attempt.verdict is None
            attempt.make(PlaceBlock(row, item, column))
    return attempt


def random_move(rng):
    row, item, column = rng.choices(range(6), k=3)
    marks = PlaceBlock(row, item, column), Remove(row, item, (column,)), Restore(row, item, column)
    clues = MoveClue(rng.randrange(45), rng.randrange(27)), SendClue(rng.randrange(45))
    return rng.choice([*marks, Lift(row, column), *clues])


def across(attempt, bin=Bin.GAME):
    return attempt.arrangement.racks[bin, Group.HORIZONTAL]


def test_nothing_fills_itself_in():
    board = played(*(Remove(5, item, (0,)) for item in range(5))).board
    assert board.placed_at(5, 0) is None
    assert board.possibilities_at(5, 0) == (S,)
    assert S in board.possibilities_at(5, 1)


def test_lifting_restores_what_placing_cleared_and_no_more():
    before = played(Remove(*H, (1,)), Remove(5, 2, (0,))).board
    assert before.place(H, 0).lift(5, 0) == before
    assert before.place(H, 0).possible != before.possible


@pytest.mark.parametrize(
    "move",
    [Lift(2, 0), Remove(2, 1, (0,)), PlaceBlock(2, 0, 0), PlaceBlock(2, 1, 3), Restore(2, 1, 3)],
)
def test_a_given_block_cannot_be_changed(move):
    attempt = Attempt(0)
    assert not attempt.make(move)
    assert attempt.undo() is None


def test_the_slots_that_stored_moves_name_are_those_of_format_1():
    racks = Attempt(0).arrangement.racks
    assert racks[Bin.GAME, Group.HORIZONTAL] == (
        0,
        1,
        2,
        3,
        4,
        6,
        7,
        8,
        10,
        11,
        13,
        14,
        15,
        16,
        17,
        19,
        *[None] * 11,
    )
    assert racks[Bin.GAME, Group.VERTICAL] == (
        5,
        None,
        9,
        None,
        12,
        None,
        18,
        None,
        20,
        None,
        21,
        None,
        22,
        None,
        23,
        *[None] * 3,
    )


def test_a_clue_dropped_on_another_pushes_the_rest_down():
    start = across(Attempt(0))
    assert across(played(MoveClue(start[5], 1)))[:8] == (
        start[0],
        start[5],
        *start[1:5],
        None,
        start[6],
    )


def test_the_last_gap_closes_when_clues_would_run_off_the_end():
    attempt = played(MoveClue(0, 26), MoveClue(1, 26))
    assert across(attempt)[-2:] == (0, 1)


def test_a_clue_sent_back_takes_a_free_slot_if_its_own_is_taken():
    attempt = played(SendClue(1), MoveClue(0, 1), SendClue(1))
    assert across(attempt)[:2] == (1, 0)


@pytest.mark.parametrize("seed", range(5))
def test_undo_and_redo_retrace_any_game_across_a_save(seed):
    rng, attempt = Random(seed), Attempt(seed)
    history = [(attempt.board, attempt.arrangement)]
    for _ in range(200):
        if attempt.make(random_move(rng)):
            history.append((attempt.board, attempt.arrangement))
        held = [clue for rack in attempt.arrangement.racks.values() for clue in rack]
        assert sorted(clue for clue in held if clue is not None) == [*range(len(attempt.clues))]
    assert len(history) > 25
    for expected in history[-2::-1]:
        attempt.undo()
        assert (attempt.board, attempt.arrangement) == expected
    stored = msgspec.json.encode(attempt.saved())
    attempt = Attempt.resume(msgspec.json.decode(stored, type=SavedAttempt))
    for expected in history[1:]:
        attempt.redo()
        assert (attempt.board, attempt.arrangement) == expected


def test_a_new_move_ends_redo():
    attempt = played(PlaceBlock(*H, 0))
    attempt.undo()
    attempt.make(PlaceBlock(*H, 1))
    assert attempt.redo() is None


def test_undo_never_refunds_a_hint():
    attempt = Attempt(0)
    attempt.follow(attempt.hint())
    attempt.undo()
    assert attempt.clock == 30
    attempt.hint()
    assert attempt.clock == 60


def test_a_hint_put_away_is_free_until_the_board_changes():
    attempt = Attempt(0)
    first = attempt.hint()
    attempt.make(SendClue(0))
    assert (attempt.hint(), attempt.clock) == (first, 30)
    for retrace in attempt.undo, attempt.redo:
        assert retrace() and (attempt.hint(), attempt.clock) == (first, 30)
    attempt.make(PlaceBlock(*S, 0))
    attempt.hint()
    assert attempt.clock == 60


@pytest.mark.parametrize(("limit", "left"), [(31, 1), (30, 30)])
def test_a_hint_may_not_use_up_a_count_down(limit, left):
    attempt = Attempt(0, limit)
    assert bool(attempt.hint()) == (left != limit)
    assert (attempt.clock, attempt.verdict) == (left, None)


def test_the_mistake_shown_is_the_earliest_still_standing():
    attempt = played(
        Remove(*H, (0,)),  # Right.
        Remove(*S, (0,)),  # Wrong, but put right below.
        PlaceBlock(3, 0, 5),
        Remove(0, 0, (4,)),
        Restore(*S, 0),
    )
    mistake = attempt.hint()
    assert mistake[:4] == (Block(3, 0), 5, True, 4)
    attempt.follow(mistake)
    assert attempt.board == played(Remove(*H, (0,))).board


def test_the_verdict_waits_for_the_last_block_and_is_given_once():
    attempt = filled((5, 3, 1, 0, 4, 2))
    attempt.tick(5000)
    assert not any([attempt.undo(), attempt.make(Lift(5, 0)), attempt.hint()])
    assert attempt.take_result() == (Verdict.SOLVED, 0, False, None)
    assert attempt.take_result() is None


def test_a_wrong_finish_is_a_loss_that_can_be_mended_as_practice():
    attempt = filled((3, 5, 1, 0, 4, 2))
    assert attempt.take_result().verdict is Verdict.WRONG
    assert S in attempt.broken_clue().blocks
    attempt.practise()
    attempt = Attempt.resume(attempt.saved())
    assert all(map(attempt.make, [Lift(5, 0), Lift(5, 1), PlaceBlock(*S, 0), PlaceBlock(5, 3, 1)]))
    assert attempt.take_result() == (Verdict.SOLVED, 0, True, NoBestTime.PRACTICE)


def test_a_count_down_ends_at_zero_and_practice_has_none():
    attempt = Attempt(0, 2)
    attempt.tick(1999)
    assert (attempt.clock, attempt.verdict) == (1, None)
    attempt.tick(1)
    assert (attempt.clock, attempt.verdict) == (0, Verdict.OUT_OF_TIME)
    attempt.practise()
    attempt.tick(1000)
    assert (attempt.clock, attempt.verdict) == (3, None)


def test_the_clock_stops_at_its_last_digit():
    attempt = Attempt(0)
    attempt.tick(10**12)
    attempt.hint()
    assert attempt.clock == LONGEST_TIME
