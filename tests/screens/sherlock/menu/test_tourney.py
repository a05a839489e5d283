"""Tournaments, through the screens."""

import re
import shutil

import pytest

from retrocluedo.sherlock.records.players import PlayerStats
from tools.sherlock_desk import SherlockDesk

NUMBER, OF_THE_SAME_GRADE = "3x3/5", "3x3/6"


@pytest.fixture
def desk(tmp_path):
    """At the main menu, with Ann, Bob and Cy entered and Di left out."""
    desk = SherlockDesk.with_players(tmp_path, "Ann", "Bob", "Cy", "Di")
    desk.press("PLAYERS", "TOURNEY", "Ann", "Di", "Bob", "Cy", "Di", "DONE")
    desk.set_puzzle(NUMBER)
    return desk


def number_shown(desk):
    return re.search(r"Puzzle ([\w/]+)", desk.text)[1]


def standings(desk):
    lines = [
        line.removeprefix("MORE OPTIONS ").removeprefix("EXIT ") for line in desk.text.splitlines()
    ]
    return [line for line in lines if re.match(r"(. )?(Ann|Bob|Cy|Di) (?!Puzzle)\S", line)]


def quit_turn(desk):
    desk.key("ENTER", "Q", "Y")


def finish_turn(desk, *keys, rightly=True):
    desk.key("ENTER", *keys)
    desk.fill_in(NUMBER, rightly=rightly)
    desk.key("ENTER")


def test_the_puzzle_is_random_and_somebody_must_be_entered(tmp_path):
    numbers = set()
    for seed in 1, 2:
        desk = SherlockDesk(tmp_path / str(seed), seed=seed)
        desk.enter("Ann")
        desk.key("S", "L", "T", "D")
        assert desk.shows("Enter at least one player")
        desk.key("SPACE", "ENTER")
        numbers.add(number_shown(desk))
    assert len(numbers - {"0"}) == 2


def test_all_wait_behind_a_hand_over_that_shows_nothing_of_the_puzzle(desk):
    desk.key("P")
    assert standings(desk) == ["▶ Ann WAITING", "Bob WAITING", "Cy WAITING"]
    hand_over = desk.micro.screen.pixels.copy()
    desk.key("ESC")
    desk.set_puzzle(OF_THE_SAME_GRADE)
    desk.key("N", "Y")
    assert (desk.micro.screen.pixels == hand_over).all()
    desk.wait(100)
    desk.rclick(100, 100)
    assert desk.shows(f"Puzzle {OF_THE_SAME_GRADE}") and desk.shows("Ann 00:00:00")


def test_each_gets_the_same_fresh_puzzle_with_quit_in_place_of_menu(desk):
    desk.key("P", "ENTER")
    fresh = desk.micro.screen.pixels[:110].copy()
    assert desk.shows("QUIT") and not desk.shows("MENU")
    desk.key("H", "H", "CTRL-C", "N")
    assert desk.shows("Ann 00:00:30")
    desk.press("QUIT", "YES")
    desk.key("ENTER")
    assert desk.shows("Bob 00:00:00") and (desk.micro.screen.pixels[:110] == fresh).all()


def test_the_order_is_correct_then_wrong_then_quit_and_stays_on_the_menu(desk):
    desk.key("P")
    quit_turn(desk)
    finish_turn(desk, rightly=False)
    finish_turn(desk, "H", "H")
    assert standings(desk)[:3] == ["1 Cy 00:00:30 1", "2 Bob WRONG 0", "3 Ann QUIT 0"]
    assert desk.shows("Cy wins")
    desk.click(100, 100)
    assert desk.shows("PLAY") and standings(desk) == ["1 Cy 00:00:30", "2 Bob WRONG", "3 Ann QUIT"]
    assert number_shown(desk) != NUMBER
    assert desk.stored("Ann").record == desk.stored("Bob").record == PlayerStats(lost=1)
    assert (desk.stored("Cy").record.won, desk.stored("Cy").record.hints) == (1, 1)
    desk.press("IN FULL")
    assert desk.shows("Cy wins")


def test_hints_cost_places_and_equal_times_share_one(desk):
    desk.key("P")
    finish_turn(desk, "H", "H")
    finish_turn(desk)
    finish_turn(desk)
    assert [line.split()[:2] for line in standings(desk)] == [
        ["1", "Bob"],
        ["1", "Cy"],
        ["3", "Ann"],
    ]
    assert desk.shows("A DEAD HEAT")


def test_one_limit_binds_everyone_and_the_clock_never_stops(desk):
    desk.set_limit("0:01")
    desk.key("P")
    assert desk.shows("Time limit 00:00:01")
    desk.key("ESC", "T", "N", "R")
    for _ in range(3):
        desk.run("key ENTER\nfocus off")
        desk.until("OUT OF TIME", patience=60)
        desk.key("ENTER")
    assert desk.text.count("OUT OF TIME") == 3 and desk.shows("NO WINNER")


def test_own_numbers_limits_and_unfinished_puzzles_are_left_alone(desk):
    desk.press("PLAYERS", "SINGLE", "Ann", "DONE")
    desk.set_puzzle(NUMBER)
    desk.key("P", "H", "H", "M", "L", "T", "D")
    desk.set_puzzle(NUMBER)
    desk.set_limit("9:00")
    desk.key("P")
    finish_turn(desk)
    desk.key("ESC", "L", "S", "D")
    assert (desk.stored("Ann").puzzle, desk.stored("Ann").limit) == (NUMBER, None)
    assert desk.shows(f"puzzle {NUMBER}: 00:00:30 gone")


def test_each_plays_in_their_own_colours_and_sound(desk):
    desk.key("L", "S", "HOME", "D", "S", "C", "RIGHT", "D", "L", "END", "T", "D", "P", "ENTER")
    anns = desk.micro.screen.pixels[:160, -1].copy()
    desk.sounds.clear()
    desk.key("H", "H", "Q", "Y", "ENTER", "H")
    assert desk.sounds == ["click", "hint"] and (desk.micro.screen.pixels[:160, -1] != anns).any()


@pytest.mark.parametrize("killed", [False, True])
def test_it_resumes_with_its_results_and_the_current_players_time(desk, tmp_path_factory, killed):
    desk.key("P")
    finish_turn(desk)
    desk.key("ENTER", "H", "H")
    desk.wait(160)
    if killed:
        desk = SherlockDesk(shutil.copytree(desk.folder.path, tmp_path_factory.mktemp("k") / "d"))
    else:
        desk = desk.restarted()
    desk.press("RESUME")
    assert standings(desk)[:2] == ["1 Ann 00:00:00 0", "▶ Bob WAITING interrupted"]
    desk.wait(100)
    desk.key("ENTER")
    assert desk.shows("Bob 00:00:33")
    desk.key("Q", "Y")
    assert "Bob QUIT interrupted 1" in standings(desk)


def test_restart_asks_before_wiping_the_results(desk):
    desk.key("P")
    quit_turn(desk)
    desk.key("M", "A", "N")
    assert desk.shows("Ann QUIT")
    desk.key("A", "Y")
    assert desk.text.count("WAITING") == 3


def test_an_entrant_who_is_removed_is_withdrawn_with_the_turn_that_they_began(desk):
    desk.key("P", "ENTER", "H", "H")
    desk = desk.restarted()
    desk.key("L", "HOME", "V")
    assert desk.shows("withdrawn from the tournament")
    desk.key("Y", "D", "R")
    assert standings(desk) == ["▶ Bob WAITING", "Cy WAITING"]
    desk.key("ENTER")
    assert desk.shows("Bob 00:00:00")


@pytest.mark.parametrize("finished", [0, 1])
def test_removing_all_who_wait_ends_the_tournament(desk, finished):
    desk.key("P", *["ENTER", "Q", "Y"] * finished, "M", "L")
    for _ in range(3 - finished):
        desk.key("HOME", *["DOWN"] * finished, "V", "Y")
    desk.key("ESC")
    assert desk.shows("PLAY") and not desk.shows("WAITING")
    assert standings(desk) == ["1 Ann QUIT"] * finished


def test_changes_are_said_to_count_from_the_next_tournament(desk):
    desk.key("P", "M")
    for keys in "Z 7 ENTER", "T C 5 ENTER", "L", "D":
        desk.key(*keys.split())
        assert desk.shows("counts from the next tournament")


@pytest.mark.parametrize("press", ["click 160 165", "key ENTER", "key SPACE"])
def test_a_double_press_on_done_does_not_start_the_next_turn(desk, press):
    desk.key("P", "ENTER")
    desk.fill_in(NUMBER)
    desk.run(f"wait 30\n{press}\nwait 8\n{press}")
    assert "▶ Bob WAITING" in standings(desk)
    desk.run(f"wait 25\n{press}")
    assert desk.shows("Bob 00:00:00")


def test_a_double_press_neither_skips_the_first_hand_over_nor_places_a_block(desk):
    double = "wait 30\nkey ENTER\nwait 8\nkey ENTER"
    desk.run(double)
    assert "▶ Ann WAITING" in standings(desk)
    desk.run(double)
    assert desk.shows("HINT") and "place" not in desk.sounds


def test_a_puzzle_by_number_leaves_the_tournament_waiting(desk):
    desk.key("P", "ENTER")
    desk = desk.restarted(9)
    assert desk.shows("Puzzle 9") and desk.shows("MENU")
    assert desk.restarted().shows("Ann WAITING interrupted")


def test_a_removed_player_keeps_their_result_but_has_no_turn_after_a_restart(desk):
    desk.key("P", "ENTER", "Q", "Y", "M", "L", "HOME", "V", "Y", "D")
    assert "Ann QUIT" in standings(desk)
    desk.key("A", "Y")
    assert standings(desk) == ["▶ Bob WAITING", "Cy WAITING"]


def test_the_warning_after_a_change_of_mode_is_about_the_new_mode(desk):
    desk.key("P", "M", "L", "S", "D", "P", "M", "L", "T", "D")
    assert desk.shows("A change counts from the next tournament")
    desk.key("L", "S", "D")
    assert desk.shows("In the middle of puzzle") and not desk.shows("counts from")
