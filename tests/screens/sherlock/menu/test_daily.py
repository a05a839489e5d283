"""The puzzles of the day: the streak, the calendar and the result."""

from datetime import date, datetime, timedelta
from functools import partial
from types import SimpleNamespace

import pytest

from retrocluedo.cli.page import program_at
from retrocluedo.daily import DayResult
from retrocluedo.screens.boot.games import sherlock
from retrocluedo.sherlock.catalogue import of_the_day
from retrocluedo.sherlock.catalogue.daily import SMALL, DailyPuzzle
from retrocluedo.storage import today as calendar
from tools.desk import Desk
from tools.sherlock_desk import SherlockDesk

MONDAY = date(2027, 1, 4)


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_to(days):
        day = MONDAY + timedelta(days)
        noon = datetime(day.year, day.month, day.day, 12)
        monkeypatch.setattr(calendar, "datetime", SimpleNamespace(now=lambda: noon))
        return day

    set_to(0)
    return set_to


def solve_small(desk, day):
    desk.fill_in(DailyPuzzle(day, SMALL).id)


def test_it_builds_a_streak_that_the_menu_shows_and_leaves_the_players_number(desk, set_day):
    for days, streak in (0, "1 day"), (1, "2 days"), (3, "1 day"):
        day = set_day(days)
        desk.wait(1)
        assert "Today: Play the daily 6x6" in desk.labels and not desk.shows("✓")
        desk.key("D")
        assert desk.shows(f"{day.day} Jan 2027")
        desk.fill_in(of_the_day(day))
        assert desk.shows(f"Your streak: {streak}")
        desk.key("M")
        assert "✓" in desk.text and f"Calendar: Streak: {streak[0]}" in desk.labels
    desk.key("E")
    assert desk.shows("Days done: 3. Streak: 1 day") and desk.stored("Ann").puzzle == 0


@pytest.mark.parametrize("later", [1, -1, 2, 400])
def test_it_counts_for_its_own_day_and_leads_to_the_players_next_puzzle(desk, set_day, later):
    desk.key("D")
    set_day(later)
    desk.fill_in(of_the_day(MONDAY))
    assert desk.stored("Ann").record.days == {MONDAY}
    desk.key("N")
    assert desk.shows("Puzzle 0")


@pytest.mark.parametrize(
    ("wrong", "keys", "counts"),
    [(False, "GY", False), (True, "S", False), (True, "SP", False), (True, "", True)],
    ids=["given up", "solution", "solution and practice", "only wrong"],
)
def test_a_day_counts_unless_its_solution_was_seen_first(desk, wrong, keys, counts):
    daily = DailyPuzzle(MONDAY, SMALL)
    desk.choose("4x4", "Today")
    if wrong:
        desk.fill_in(daily.id, rightly=False)
    desk.key(*keys)
    desk = desk.restarted()
    desk.key("D")
    while not desk.shows("SOLVED"):
        desk.key("H")
    assert desk.stored("Ann").record.days == ({MONDAY} if counts else set())
    assert desk.shows("Your streak: 1 day" if counts else "this day does not count")
    desk.choose("Share")
    assert desk.shows("Not my first go")
    desk.key("D", "M")
    assert f"Today: {'Done! See your result' if counts else 'You saw the solution'}" in desk.labels
    desk.choose("Calendar")
    assert ("4x4 result: You saw the solution" in desk.labels) != counts


def test_a_missed_day_is_played_from_the_calendar_and_mends_the_streak(desk, set_day):
    for days in 0, 2, 3:
        day = set_day(days)
        desk.choose("Calendar", "Play 4x4")
        solve_small(desk, day)
        desk.key("M")
    desk.choose("Calendar")
    days = [label for label in desk.labels if "2027" in label]
    assert days[3:] == [
        "Monday 4 January 2027: done",
        "Tuesday 5 January 2027",
        "Wednesday 6 January 2027: done",
        "Thursday 7 January 2027: done, chosen",
    ]
    assert desk.shows("Streak: 2 days")
    desk.choose("Tuesday 5", "Play 4x4")
    desk.key("M")
    assert desk.labels[0] == "Resume: Tue 5 Jan 2027"
    desk = desk.restarted()
    desk.choose("Daily 4x4, Tue 5 Jan 2027")
    solve_small(desk, MONDAY + timedelta(1))
    assert desk.shows("Your streak: 4 days")


def test_the_calendar_goes_back_through_the_months_and_never_past_today(desk):
    desk.key("Y", "RIGHT", "DOWN", "PAGEDOWN")
    assert desk.description.focus == "Monday 4 January 2027, chosen"
    desk.key("UP", "PAGEUP")
    assert desk.description.focus == "Monday 30 November 2026, chosen"
    desk.key("PAGEDOWN", "ENTER", "ENTER")
    assert desk.shows("Tue 1 Dec 2026") and desk.micro.address == "sherlock/2026-12-01"


def test_a_player_on_a_small_board_gets_the_small_one(desk):
    desk.choose("3x3", "Today: Play the daily 4x4")
    assert desk.micro.address == "sherlock/4x4/2027-01-04"


@pytest.mark.parametrize("site", ["", "https://example.org/" + "long/" * 30])
def test_once_solved_today_shows_a_result_to_copy(desk, site):
    desk.key("D", "H", "H")
    desk.fill_in(of_the_day(MONDAY))
    desk = desk.restarted()
    desk.micro.site, shared = site, []
    desk.step_done = lambda frame: frame.shared and shared.append(frame.shared)
    desk.choose("Today: Done", "Copy result")
    text = "Sherlock 6x6, Monday 4 January 2027\nTime: 30 s. Hints: 1."
    assert shared == [f"{text}\n{site}#sherlock/2027-01-04" if site else text]
    assert desk.shows(text) and not desk.shows("HINT") and not desk.shows("SOLVED")


def test_a_result_owns_up_to_nudges(tmp_path):
    desk = SherlockDesk(tmp_path, DailyPuzzle(MONDAY, SMALL))
    desk.key("N")
    solve_small(desk, MONDAY)
    desk = desk.restarted(DailyPuzzle(MONDAY, SMALL))
    assert desk.shows("Time: 10 s. Hints: none. Nudges: 1.")


@pytest.mark.parametrize("daily", [DailyPuzzle(MONDAY), DailyPuzzle(MONDAY, SMALL)])
def test_its_address_leads_a_friend_to_the_board_and_its_solver_to_the_result(
    tmp_path, set_day, daily
):
    desk = SherlockDesk(tmp_path / "own", daily)
    desk.fill_in(daily.id)
    program = program_at(f"#{desk.micro.address}")
    desk.close()
    set_day(9)
    assert Desk(program, tmp_path / "own").shows("YOUR RESULT")
    friend = Desk(program, tmp_path / "friend")
    assert friend.shows("HINT") and friend.shows("Mon 4 Jan 2027")


def test_the_first_result_stands(desk):
    daily = DailyPuzzle(MONDAY, SMALL)
    for keys in "HH", "":
        desk = desk.restarted(daily.id)
        desk.key(*keys)
        desk.fill_in(daily.id)
    assert desk.stored("Ann").record.results == (DayResult(MONDAY, "4x4", 30, 1),)


def test_a_restarted_day_is_still_that_day(desk, set_day):
    desk.key("Y", "4", "M")
    set_day(5)
    desk.key("A", "Y")
    solve_small(desk, MONDAY)
    assert desk.stored("Ann").record.days == {MONDAY}


def test_in_tourney_play_it_asks_who_is_playing_and_the_tournament_waits(tmp_path):
    desk = SherlockDesk.with_players(tmp_path, "Ann", "Bob")
    desk.key("L", "T", "SPACE", "D", "D")
    assert desk.labels == ["Ann", "Bob", "Cancel"] and not desk.folder.names("sherlock/puzzles/*")
    desk.choose("Ann")
    desk.fill_in(of_the_day(MONDAY))
    desk.key("M")
    assert desk.shows("Tournament entrants")
    assert desk.stored("Ann").record.days and not desk.stored("Bob").record.days
    desk.close()
    assert Desk(partial(sherlock, start="today"), tmp_path).shows("WHO IS PLAYING")


def test_a_day_solved_before_results_were_kept_is_done(tmp_path):
    file = tmp_path / "sherlock/players/1.json"
    file.parent.mkdir(parents=True)
    data = '{"name": "", "record": {"days": ["2027-01-04"]}}'
    file.write_text(f'{{"format": "sherlock-player", "version": 2, "data": {data}}}')
    desk = Desk(partial(sherlock, start="today"), tmp_path)
    assert desk.shows("Monday 4 January 2027 Done.") and desk.shows("Your streak: 1 day")
