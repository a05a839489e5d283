"""The case of the day, the record, the players, and the ways in."""

import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from retrocluedo.cli.main import main
from retrocluedo.cli.page import program_at
from retrocluedo.cluedo.cases.attempt import CaseAttempt
from retrocluedo.cluedo.cases.catalogue import case, of_the_day
from retrocluedo.cluedo.notes.marks import ENTRY
from retrocluedo.daily import DAY
from retrocluedo.errors import InputError
from retrocluedo.screens.boot.games import sherlock
from retrocluedo.storage import archive
from retrocluedo.storage.casebook.record import CasebookRecord
from retrocluedo.storage.today import today
from tools.casebook_desk import CasebookDesk
from tools.desk import Desk
from tools.monkey import Monkey

FIXTURE = Path(__file__).parents[2] / "fixtures/format3"
NOON = datetime(2026, 3, 4, 12, tzinfo=UTC)


def close_day(desk, day):
    desk = desk.reopened(day)
    desk.accuse(case(of_the_day(day)).murder)
    desk.until("CASE CLOSED")
    return desk


def solved(number, seconds=60, hints=0, marks=3):
    attempt = CaseAttempt(number, milliseconds=1000 * seconds, hints=hints)
    for mark in "123"[:marks]:
        attempt.write((attempt.case.murder[0], ENTRY), mark)
    attempt.accuse(case(number).murder)
    return attempt


def test_days_make_a_streak_and_a_result_that_gives_nothing_away(tmp_path):
    desk = close_day(close_day(CasebookDesk(tmp_path), today() - DAY), today())
    assert desk.micro.address == f"casebook/{today()}"
    desk = desk.reopened(today())
    desk.micro.site = "https://example.org/"
    assert desk.shows("Your streak: 2 days") and desk.shows("The Casebook")
    assert not [card for card in case(of_the_day(today())).murder if desk.shows(card.label)]
    desk.key("A")
    assert sum(label.endswith(("done", "done, chosen")) for label in desk.labels) in (1, 2)


def test_only_a_first_go_sets_a_best_time_and_hints_add_to_it():
    record = CasebookRecord().after(solved(7, 100, hints=1), None, NOON)
    assert record.after(solved(7, 5), None, NOON).best_time(3) == 130


def test_a_case_that_hints_solved_is_cracked_but_sets_no_best_time():
    record = CasebookRecord().after(solved(7, hints=3, marks=3), None, NOON)
    assert (record.cracked(), record.best_time(3)) == ([7], None)


def test_a_case_counts_for_its_day_however_it_was_reached():
    old, yesterday = date(2025, 1, 1), NOON.date() - DAY
    assert CasebookRecord().after(solved(of_the_day(old)), old, NOON).days == {old}
    assert CasebookRecord().after(solved(of_the_day(yesterday)), None, NOON).days == {yesterday}
    assert not CasebookRecord().after(solved(of_the_day(old)), None, NOON).days


def test_the_next_case_passes_over_those_that_are_closed():
    assert CasebookRecord().after(solved(12), None, NOON).next_case(7, 3) == 17
    assert CasebookRecord().next_case(9999, 1) == 5


def test_a_grade_can_be_chosen_and_is_kept(tmp_path):
    desk = CasebookDesk(tmp_path)
    desk.key("G", "5")
    desk.until("HINT")
    assert desk.micro.address == "casebook/4"
    desk.key("ESC")
    assert desk.micro.address == "casebook" and "Continue: Case 4. Grade 5" in desk.labels


def test_choosing_a_grade_resumes_a_case_begun_at_it(tmp_path):
    desk = CasebookDesk(tmp_path, 503).reopened(9).reopened()
    desk.key("G", "4")
    desk.until("HINT")
    assert desk.micro.address == "casebook/503"


def test_each_name_has_its_own_cases_and_sherlock_does_not_ask(tmp_path):
    desk = close_day(CasebookDesk(tmp_path), today())
    desk.run("key M\nkey Y\ntype Ann\nkey ENTER")
    assert desk.shows("Ann") and desk.shows("Streak: 1 day")
    desk.run("key Y\nkey N\ntype Bob\nkey ENTER")
    assert desk.shows("Bob") and not desk.shows("Streak")
    desk.choose("Change player", "Ann")
    assert desk.shows("Streak: 1 day")
    assert Desk(sherlock, tmp_path).shows("Welcome, Ann")


def test_a_name_given_to_sherlock_takes_over_the_guests_cases(tmp_path):
    close_day(CasebookDesk(tmp_path), today()).close()
    Desk(sherlock, tmp_path).run("type Irene\nkey ENTER")
    desk = CasebookDesk(tmp_path)
    assert desk.shows("Irene") and desk.shows("Streak: 1 day")


def test_the_title_continues_a_case(tmp_path):
    CasebookDesk(tmp_path, 9).close()
    desk = Desk(None, tmp_path)
    desk.choose("Skip the loading", "Continue the Casebook")
    desk.until("HINT")
    assert desk.shows("Case 9")


@pytest.mark.parametrize("place", ["7", "today", "2026-01-05"])
def test_an_address_goes_straight_into_its_case(tmp_path, place):
    desk = Desk(program_at(f"#casebook/{place}"), tmp_path)
    desk.until("HINT", patience=100)
    assert desk.micro.address == f"casebook/{place.replace('today', str(today()))}"


@pytest.mark.parametrize(
    ("place", "cause"),
    [("10000", "0 to 9999"), ("x", "0 to 9999"), ("2999-01-01", "not come yet")],
)
def test_a_bad_number_is_explained(place, cause, capsys):
    with pytest.raises(InputError, match=cause):
        program_at(f"#casebook/{place}")
    assert main(["casebook", place]) == 2 and cause in capsys.readouterr().err


def test_the_sample_folder_opens_and_is_all_in_the_backup(tmp_path):
    desk = CasebookDesk(shutil.copytree(FIXTURE, tmp_path / "data"))
    assert desk.shows("Zoë") and desk.shows("Cases cracked: 2")
    desk.key("C")
    desk.until("HINT")
    assert "Tick off line 1: done" in desk.labels and not desk.folder.notices
    files = {path.relative_to(FIXTURE).as_posix() for path in FIXTURE.rglob("*.json")}
    assert archive.unpacked(archive.packed(desk.folder), "a.zip").keys() == files


@pytest.mark.parametrize("number", [0, pytest.param(23, marks=pytest.mark.slow)])
def test_the_monkey_in_a_case(tmp_path, number):
    monkey = Monkey(tmp_path, number, CasebookDesk(tmp_path, number))
    list(monkey.play(150))
    assert len(monkey.visits) > 3
