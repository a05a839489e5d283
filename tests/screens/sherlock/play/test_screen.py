"""The clock, saving, tournament turns and the verdicts."""

from random import Random

import pytest

from retrocluedo.machine.events import Key
from retrocluedo.screens.sherlock.play import Ending
from retrocluedo.screens.sherlock.play.layout import LAYOUTS, PossibilityCell
from retrocluedo.sherlock.catalogue import puzzle
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.play.attempt import Attempt, Verdict
from tools.sherlock_desk import SherlockDesk
from tools.tours.sherlock_play import PlayDesk, middle, spoilt

SOLUTION = puzzle(0).solution


def test_the_clock_counts_seconds_even_under_a_hint(desk):
    desk.wait(100)
    assert desk.shows("00:00:02")
    desk.run("key H\nwait 50")
    assert desk.shows("00:00:33")


def test_losing_focus_stops_the_clock_and_hides_the_puzzle(desk, tmp_path):
    desk.run("focus off\nwait 200\nkey ENTER")
    other = PlayDesk(Attempt(1), tmp_path)
    other.run("focus off")
    assert desk.shows("PAUSED")
    assert (desk.micro.screen.pixels == other.micro.screen.pixels).all()
    desk.run("focus on\nwait 50")
    assert desk.shows("00:00:01")
    assert desk.attempt.board == Attempt(0).board


def test_a_kill_loses_no_move_and_little_time(desk, tmp_path):
    desk.run("key H\nkey H\nrclick 210 10\ndrag 210 28 290 100\nkey SPACE\nwait 500")
    desk.key("U")
    desk.wait(500)
    resumed = PlayDesk(Attempt.resume(desk.saved), tmp_path)
    assert 0 <= desk.attempt.clock - resumed.attempt.clock < 3
    for keys in ("", "R", "UU", "UUU"):
        for one in (desk, resumed):
            one.key(*keys)
        assert resumed.attempt.board == desk.attempt.board
        assert resumed.attempt.arrangement == desk.attempt.arrangement
    assert resumed.attempt.board == Attempt(0).board


def test_closing_the_window_saves_the_clock(desk):
    desk.wait(70)
    desk.close()
    assert desk.saved.milliseconds == 1400


@pytest.mark.parametrize(("best", "words"), [(None, "Your best yet"), (0, "Best at grade 1")])
def test_the_36th_block_brings_the_verdict(tmp_path, best, words):
    desk = PlayDesk(Attempt(0), tmp_path, best=best)
    desk.fill_in(SOLUTION)
    desk.wait(100)
    assert all(map(desk.shows, ["SOLVED", "Time 00:00:00", words]))
    assert (desk.sounds[-1], desk.attempt.verdict) == ("sherlock_solved", Verdict.SOLVED)
    desk.click_control("Next puzzle")
    assert desk.ending is Ending.NEXT


def test_a_wrong_finish_can_show_the_solution(desk, pixels, tmp_path):
    won = PlayDesk(Attempt(0), tmp_path)
    won.fill_in(SOLUTION)
    won.key("H")
    desk.fill_in(spoilt(SOLUTION))
    desk.key("H")
    assert desk.shows("Your board breaks this clue")
    own, corner = pixels(desk, LAYOUTS[6].board), PossibilityCell(Block(5, 0), 0).square.inset(3)
    assert pixels(desk, corner) != pixels(won, corner)
    desk.key("S")
    assert pixels(desk, corner) == pixels(won, corner)
    assert not desk.shows("SOLVED")
    desk.key("S")
    assert pixels(desk, LAYOUTS[6].board) == own
    desk.key("ESC")
    assert (desk.ending, desk.attempt.verdict) == (Ending.MENU, Verdict.WRONG)


def test_practice_after_a_wrong_finish_sets_no_best_time(desk):
    desk.fill_in(spoilt(SOLUTION))
    desk.click_control("Play on")
    assert desk.shows("Practice 0")
    for column in range(6):
        desk.rclick(*middle(PossibilityCell(Block(5, 0), column)))
    desk.fill_in(SOLUTION)
    assert desk.shows("SOLVED")
    assert desk.shows("Practice sets no best time")


@pytest.mark.parametrize("doing", ["wait 1", "key H", "press left 210 10", "key TAB\nkey ENTER"])
def test_time_runs_out_whatever_is_going_on(tmp_path, doing):
    attempt = Attempt(0, limit=33)
    attempt.hint()
    desk = PlayDesk(attempt, tmp_path)
    desk.run(f"{doing}\nwait 150")
    assert desk.shows("OUT OF TIME")
    assert not any(map(desk.shows, ["SOLVED", "HINT"]))
    assert desk.sounds[-3:] == ["tick", "tick", "sherlock_lost"]
    assert desk.micro.screen.pixels.tobytes() == _afresh(desk, tmp_path)


def _afresh(desk, folder):
    """The same verdict, with nothing left over from play."""
    other = PlayDesk(Attempt.resume(desk.saved), folder)
    other.until("OUT OF TIME")
    other.micro.pointer = desk.micro.pointer
    other.micro.redraw()
    return other.micro.screen.pixels.tobytes()


def test_a_tournament_clock_never_stops_and_quit_asks_first(tmp_path):
    desk = PlayDesk(Attempt(0), tmp_path, tournament=True)
    assert not desk.shows("MENU")
    desk.run("focus off\nwait 50\nfocus on\nkey CTRL-C\nwait 50\nkey ENTER")
    assert (desk.attempt.clock, desk.ending) == (2, None)
    desk.click_control("Quit")
    desk.key("Y")
    assert desk.ending is Ending.QUIT


def test_a_tournament_offers_no_solution_or_practice(tmp_path):
    desk = PlayDesk(Attempt(0), tmp_path, tournament=True)
    desk.fill_in(spoilt(SOLUTION))
    desk.key("S", "P")
    assert not any(map(desk.shows, ["SOLUTION", "PLAY ON", "HINT"]))
    desk.key("ENTER")
    assert desk.ending is Ending.MENU


@pytest.mark.parametrize("ending", ["solved", "wrong", "out of time"])
def test_a_tournaments_verdict_gives_nothing_of_its_puzzle_away(tmp_path, ending):
    """Two puzzles of one grade, with as many blocks given, end in the same picture and words."""
    seen = []
    for number in "3x3/0", "3x3/2":
        desk = PlayDesk(Attempt(number, limit=2), tmp_path, tournament=True)
        solution = desk.attempt.puzzle.solution
        if ending == "out of time":
            desk.until("OUT OF TIME")
        else:
            free = max({0, 1, 2} - {clue.blocks[0].row for clue in desk.attempt.puzzle.givens})
            wrong = [row[::-1] if index == free else row for index, row in enumerate(solution)]
            desk.fill_in(solution if ending == "solved" else wrong)
        assert desk.attempt.verdict
        desk.run("move 400 400")
        picture = desk.micro.screen.pixels.copy()
        text = desk.description.text
        if ending == "solved":  # The remark on the win goes by the puzzle's number.
            picture[108:155], text = 0, text[:-1]
        seen.append((picture.tobytes(), text, desk.labels))
    assert seen[0] == seen[1]


@pytest.mark.parametrize(("seed", "number"), [(0, 0), (1, "4x4/1"), (2, "5x5/2")])
def test_hints_win_after_any_fumbling(tmp_path, seed, number):
    rng, desk = Random(seed), PlayDesk(Attempt(number), tmp_path)
    keys = ["UP", "DOWN", "LEFT", "RIGHT", "CTRL-DOWN", "TAB", "ENTER", "SPACE", *"HUROB25"]
    for _ in range(200):
        where = f"{rng.randrange(320)} {rng.randrange(200)}"
        button = f"{rng.choice(['press', 'release'])} {rng.choice(['left', 'right'])}"
        pointing = [f"{verb} {where}" for verb in ("move", "click", "rclick", button)]
        desk.run(rng.choice([*pointing, *(f"key {key}" for key in rng.sample(keys, 3))]))
        if desk.ending:
            desk = PlayDesk(Attempt.resume(desk.saved), tmp_path)
    desk = PlayDesk(Attempt.resume(desk.attempt.saved()), tmp_path)
    for _ in range(300):
        if not desk.attempt.verdict:
            desk.micro.step([Key("H")])
    assert desk.shows("SOLVED")


@pytest.mark.parametrize("press", ["key ENTER", "click 160 165"])
@pytest.mark.parametrize(
    ("before", "obeyed"), [("", True), ("wait 5\nkey LEFT\nwait 5", False), ("wait 50", True)]
)
def test_a_press_meant_for_the_board_leaves_out_of_time_up(tmp_path, press, before, obeyed):
    desk = PlayDesk(Attempt(0, limit=1), tmp_path, tournament=True)
    desk.run(f"until OUT OF TIME\n{before}\n{press}")
    assert (desk.ending is Ending.MENU) == obeyed


def test_the_screen_stays_lit_only_while_a_puzzle_is_played(tmp_path):
    desk = SherlockDesk(tmp_path, 7)
    assert desk.micro.keep_awake
    desk.fill_in(7)
    desk.until("SOLVED")
    assert not desk.micro.keep_awake
