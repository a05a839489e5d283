import msgspec
import pytest

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.cases.attempt import CaseAttempt
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, TICK
from retrocluedo.work import finish

SCARLETT, GREEN_SEEN = (Card.SCARLETT, ENTRY), (Card.GREEN, 1)
WRONG = Card.SCARLETT, Card.ROPE, Card.HALL


def test_the_notes_record_plain_facts_and_no_consequences():
    attempt = CaseAttempt(0)
    marks = attempt.marks
    assert (marks[Card.SCARLETT, 0], marks[GREEN_SEEN], marks[Card.HALL, 1]) == (TICK, TICK, CROSS)
    assert (Card.GREEN, 2) not in marks and all(column != ENTRY for _, column in marks)
    assert not attempt.write(GREEN_SEEN, CROSS)
    attempt.recording = False
    assert attempt.marks == {} and attempt.write(GREEN_SEEN, CROSS)


def test_undo_and_redo_cover_marks_ticks_and_hints():
    attempt = CaseAttempt(0, recording=False)
    attempt.write(SCARLETT, TICK)
    attempt.tick_line(0)
    attempt.follow(finish(attempt.hinting()))
    attempt.write(SCARLETT, "")
    states = []
    while attempt.moves:
        states.append((attempt.marks, attempt.ticked_lines))
        attempt.undo()
    assert states[-2:] == [({SCARLETT: TICK}, {0}), ({SCARLETT: TICK}, set())]
    assert (attempt.marks, attempt.hints, attempt.undo()) == ({}, 1, None)
    while attempt.redo():
        assert (attempt.marks, attempt.ticked_lines) == states.pop()
    assert not states


def test_a_new_move_forgets_what_was_undone():
    attempt = CaseAttempt(0)
    attempt.write(SCARLETT, TICK)
    attempt.undo()
    attempt.tick_line(1)
    assert attempt.redo() is None


def test_a_hint_counts_once_until_the_notes_change():
    attempt = CaseAttempt(0)
    finish(attempt.hinting())
    attempt.tick_line(0)
    attempt.follow(finish(attempt.hinting()))
    assert attempt.hints == 1 and attempt.by_hints_alone
    finish(attempt.hinting())
    assert attempt.hints == 2


def test_a_wrong_accusation_costs_the_credit_for_good():
    attempt = CaseAttempt(0)
    attempt.write(SCARLETT, TICK)
    assert not attempt.accuse(WRONG)
    attempt.undo()
    assert attempt.undo() is None and not attempt.solved
    assert attempt.accuse(attempt.case.murder) and attempt.solved and not attempt.earns_credit


def test_nothing_changes_once_it_is_solved():
    attempt = CaseAttempt(0)
    attempt.spend(2500)
    attempt.tick_line(0)
    attempt.accuse(attempt.case.murder)
    before = msgspec.to_builtins(attempt)
    for act in attempt.undo, lambda: attempt.spend(1000), lambda: attempt.accuse(WRONG):
        act()
    assert not attempt.write(SCARLETT, TICK)
    assert msgspec.to_builtins(attempt) == before
    assert attempt.seconds == 2 and attempt.earns_credit and not attempt.by_hints_alone


def test_it_is_stored_as_it_is():
    attempt = CaseAttempt(7)
    attempt.write(SCARLETT, TICK)
    attempt.follow(finish(attempt.hinting()))
    attempt.accuse(WRONG)
    attempt.tick_line(3)
    attempt.undo()
    assert msgspec.json.decode(msgspec.json.encode(attempt), type=CaseAttempt) == attempt
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"number": 10_000}, CaseAttempt)


def test_a_stored_mark_for_a_player_who_is_not_there_is_ignored():
    stored = {"number": 0, "recording": False, "moves": [["mark", 0, 5, TICK]]}
    assert msgspec.convert(stored, CaseAttempt).marks == {}
