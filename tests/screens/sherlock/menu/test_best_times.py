"""A best time is set only by a player's first go at a puzzle, however they reached it."""

import pytest

from retrocluedo.sherlock.series import Series
from tools.sherlock_desk import SherlockDesk

FIRST, SECOND = "4x4/0", "4x4/1"


@pytest.fixture
def desk(desk):
    desk.choose("4x4")
    return desk


def best_time(desk):
    return desk.stored("Ann").record.best_time(Series.FOUR, grade=1)


def lose(desk, *keys):
    desk.key("P")
    desk.fill_in(FIRST, rightly=False)
    desk.key(*keys, "M", "P")


def solve_and_come_back(desk):
    desk.key("P")
    while not desk.shows("SOLVED"):
        desk.key("H")
    desk.key("M")
    desk.set_puzzle(FIRST)
    desk.key("P")


def give_up_and_come_back(desk):
    desk.key("P", "H", "ESC", "M", "N", "Y", "M")
    desk.set_puzzle(FIRST)
    desk.key("N", "Y")


def throw_away_and_come_back(desk):
    desk.key("P", "M", "N", "Y", "M")
    desk.set_puzzle(FIRST)
    desk.key("N", "Y")


def look_in_a_tournament(desk, *keys):
    desk.key("L", "T", "SPACE", "D")
    desk.set_puzzle(FIRST)
    desk.key("P", "ENTER", *keys)


def hinted_in_a_tournament(desk, *keys):
    look_in_a_tournament(desk, "H", "H", *keys)


def quit_a_tournament_turn(desk):
    hinted_in_a_tournament(desk, "Q", "Y", "M", "L", "S", "D", "P")


@pytest.mark.parametrize(
    ("before", "counts"),
    [
        (lambda desk: desk.key("P", "H", "H"), True),
        (lambda desk: desk.key("P", "H", "H", "M", "R"), True),
        (lambda desk: desk.key("P", "M", "A", "Y"), False),
        (lambda desk: desk.run("key P\nwait 3000\nkey M\nkey A\nkey Y"), False),
        (lose, False),
        (lambda desk: look_in_a_tournament(desk, "Q", "Y", "M", "L", "S", "D", "P"), False),
        (throw_away_and_come_back, False),
        (lambda desk: lose(desk, "S"), False),
        (lambda desk: desk.key("P", "H", "ESC", "M", "A", "Y"), False),
        (solve_and_come_back, False),
        (give_up_and_come_back, False),
        (quit_a_tournament_turn, False),
        (lambda desk: desk.run("key P\nsuspend 600"), False),
        (lambda desk: desk.run("key P\nfocus off\nsuspend 600\nfocus on"), True),
    ],
)
def test_whether_a_win_sets_a_best_time(desk, before, counts):
    before(desk)
    desk = desk.restarted()
    desk.key("R")
    desk.fill_in(FIRST)
    assert desk.shows("SOLVED") and desk.shows("Your best yet") == counts
    assert desk.shows("sets no best time") != counts
    assert (best_time(desk) is not None) == counts


def test_what_one_player_has_seen_costs_another_nothing(desk):
    lose(desk, "S")
    desk.key("M", "L")
    desk.add_players("Bob")
    desk.choose("Done", "4x4", "Play:")
    desk.fill_in(FIRST)
    assert desk.shows("Your best yet")


def test_restarting_a_tournament_does_not_wipe_an_interrupted_turns_hints(desk):
    hinted_in_a_tournament(desk)
    desk = desk.restarted()
    desk.key("A", "Y", "ENTER")
    desk.fill_in(FIRST)
    assert desk.shows("sets no best time") and best_time(desk) is None


def test_a_tournament_says_when_it_sets_a_best_time(desk):
    hinted_in_a_tournament(desk)
    desk.fill_in(FIRST)
    assert desk.shows("Your best yet at grade 1") and best_time(desk) == 30


@pytest.mark.parametrize(("limit", "words"), [("20", "00:09:30"), ("5", "OUT OF TIME")])
def test_a_tournaments_clock_counts_the_time_that_it_was_suspended(tmp_path, limit, words):
    desk = SherlockDesk.with_players(tmp_path, "Ann")
    desk.key("L", "T", "SPACE", "D")
    desk.set_limit(limit)
    desk.run("key P\nkey ENTER\nsuspend 630")
    assert desk.shows(words)


def test_a_sleeping_computer_does_not_lose_a_count_down(desk):
    desk.set_limit("5")
    desk.run("key P\nsuspend 30000")
    assert desk.shows("00:05:00")


def test_a_puzzle_begun_by_its_number_is_the_same_go_from_the_menu(desk):
    desk = desk.restarted(FIRST)
    desk.key(*"HH" * 3)
    desk = desk.restarted()
    assert desk.shows(f"In the middle of puzzle {FIRST}")
    desk.key("R")
    desk.fill_in(FIRST)
    assert desk.shows("Hints taken: 3") and best_time(desk) == 90
    assert desk.stored("Ann").puzzle == SECOND and not desk.folder.names("sherlock/puzzles/*")


def test_so_is_one_that_next_puzzle_leads_to(desk):
    desk = desk.restarted(SECOND)
    desk.key("H", "H")
    desk = desk.restarted()
    desk.key("P")
    desk.fill_in(FIRST)
    desk.key("N")
    assert desk.shows(f"Puzzle {SECOND}") and desk.shows("00:00:30")


@pytest.mark.parametrize(("keys", "left"), [("AY", "1-4x4-0.json"), ("NY", "1.json")])
def test_starting_such_a_go_again_or_another_leaves_one_file(desk, keys, left):
    desk = desk.restarted(FIRST).restarted()
    desk.key(*keys)
    assert desk.folder.names("sherlock/puzzles/*") == [f"sherlock/puzzles/{left}"]
    assert desk.stored("Ann").spoiled == {FIRST}


def test_a_turn_at_a_puzzle_that_its_player_has_begun_sets_no_best_time(desk):
    desk.key("P", "M")
    look_in_a_tournament(desk)
    desk.fill_in(FIRST)
    assert desk.shows("not your first go") and best_time(desk) is None


def test_nor_does_a_go_beside_an_interrupted_turn(desk):
    look_in_a_tournament(desk)
    desk = desk.restarted(FIRST)
    desk.fill_in(FIRST)
    assert desk.shows("not your first go") and best_time(desk) is None


def test_a_nudge_is_paid_for_once_even_after_a_restart(tmp_path):
    desk = SherlockDesk(tmp_path, 0)
    desk.key("N")
    desk = desk.restarted(FIRST)
    desk.key("N")
    assert desk.shows("Right so far") and desk.shows("00:00:10")
    desk.key("H", "H", "N")
    assert desk.shows("00:00:50")
