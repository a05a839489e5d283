"""Data folders as releases left them. If one no longer opens, the mend is a migration."""

import json
import shutil
import zlib
from base64 import b64decode
from hashlib import sha256
from pathlib import Path

import pytest

from retrocluedo.cli.main import main
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.state import Secret
from retrocluedo.storage.cluedo import league, saves
from retrocluedo.storage.folder import DataFolder
from tests.support.formats import FORMATS
from tools.casebook_desk import CasebookDesk
from tools.cluedo_desk import CLUEDO, MURDER, pick
from tools.desk import Desk
from tools.notepad_desk import NotepadDesk
from tools.sherlock_desk import SherlockDesk

FIXTURES = Path(__file__).parent / "fixtures"
DIGESTS = {
    "browser-1.1.0": "0cb1fc02107ba3c5337d4f4e51e95da94b8a5076a8d71fdbf26786578af2a99c",
    "format1": "aaf817d4808fac587f7336bb8f6ce479237d2dcea3e6734c467ed1a3efc8e1fe",
    "format2": "904055e05677364e95941c05060dcc48f40aa762908f58df677b2772065d15ae",
    "format2-two-copies": "130ace41686f02926eb2fda8bb9c11ef099f6fa33d4ea061490baa61bef13b30",
    "format3": "e5e4c0b1427050c683024d9610ba8f1328b74b75b821cdc5b0aeccf4e65ddb8b",
    "format3-killed": "c0cff315524ce28f1b4b369c35f09ca4e3f6ed89f6f24ca7c233928092f836df",
}


@pytest.mark.parametrize("release", DIGESTS)
def test_the_samples_are_as_they_were_released(release):
    folder, digest = FIXTURES / release, sha256()
    for name in sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.*")):
        digest.update(name.encode() + (folder / name).read_bytes().replace(b"\r\n", b"\n"))
    assert digest.hexdigest() == DIGESTS[release]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FIXTURES / "format2", tmp_path / "data")


def holds(whole, part, key=None):
    if key == "spoiled":  # A set, in any order.
        return {*whole} == {*part}
    if key == "contents":
        return holds(*(json.loads(zlib.decompress(b64decode(each))) for each in (whole, part)))
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], part[key], key) for key in part)
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


DOCUMENTS = [
    path.relative_to(FIXTURES).as_posix()
    for path in sorted(FIXTURES.glob("format*/**/*.*"))
    if path.parent.name != "records"
]


@pytest.mark.parametrize("name", DOCUMENTS)
def test_nothing_in_a_released_file_is_lost_in_reading_it(name):
    contents = (FIXTURES / name).read_bytes()
    form = FORMATS[json.loads(contents)["format"]]
    again = form.encode(form.decode(contents, name))
    assert holds(json.loads(again)["data"], json.loads(contents)["data"])


def test_every_version_of_every_format_has_a_sample():
    documents = (json.loads((FIXTURES / name).read_bytes()) for name in DOCUMENTS)
    assert {(each["format"], each["version"]) for each in documents} == {
        (name, version) for name, form in FORMATS.items() for version in range(1, form.version + 1)
    }


def test_every_program_opens_format_3(tmp_path):
    folder = shutil.copytree(FIXTURES / "format3", tmp_path / "data")
    (saved,) = saves.saved_games(DataFolder(folder))
    assert saved.contents.quick_game and saved.contents.settings.as_in_1985
    cluedo = Desk(CLUEDO, folder)
    cluedo.key("ENTER")
    cluedo.until("Zoë's turn")
    sherlock = SherlockDesk(folder)
    assert sherlock.stored("Zoë").hide_clock and sherlock.stored("Zoë").record.results[0].nudges
    sherlock.key("R")
    assert sherlock.shows("TOURNAMENT STANDINGS") and sherlock.shows("interrupted")
    casebook = CasebookDesk(folder)
    assert casebook.shows("Cases cracked: 2") and casebook.shows("Case 7")
    notepad = NotepadDesk(folder)
    notepad.choose("Show my notes")
    assert notepad.shows("Zoë has Mustard") and "Orchid, your column: tick" in str(notepad.labels)
    notepad.choose("More", "Redo")
    assert len(notepad.stored.entries) == 7
    assert not any(desk.folder.notices for desk in (cluedo, sherlock, casebook, notepad))


def test_a_win_that_a_kill_left_in_the_journal_counts(tmp_path):
    desk = SherlockDesk(shutil.copytree(FIXTURES / "format3-killed", tmp_path / "data"))
    assert desk.stored("Ann").record.won == 1 and not desk.folder.names("sherlock/puzzles/*")


def test_cluedo_opens_format_2(folder, capsys):
    (saved,) = saves.saved_games(DataFolder(folder))
    assert saved.contents.setup.rules is Rules.QUICK and len(saved.contents.setup.face_up) == 2
    assert saved.contents.notes[0].deducing and saved.contents.phones
    assert [each.secret for each in saved.contents.openings] == [Secret.AT_DESK, Secret.NOTES]
    desk = Desk(CLUEDO, folder)
    desk.key("F5", "4")
    assert desk.shows("Zoë") and desk.shows("LEAGUE")
    desk.key("ESC", "ENTER", "N", "F5")
    assert desk.shows("BOB's seat came back to the desk") and not desk.folder.notices
    assert main(["odds", str(next(folder.glob("cluedo/records/*")))]) == 0
    assert "Zoë's sheet" in capsys.readouterr().out


def test_sherlock_opens_format_2(folder):
    desk = SherlockDesk(folder, "expert/7")
    assert desk.shows("Supposing") and desk.shows("RULE OUT") and desk.shows("Bob")
    desk.key("M", "L", "HOME", "D")
    assert desk.shows("Won 2") and desk.shows("4x4/11") and desk.stored("Ann").aids.place_forced
    desk.key("L", "T", "D", "R")
    assert desk.shows("TOURNAMENT STANDINGS") and desk.shows("interrupted")
    assert not desk.folder.notices


@pytest.fixture
def left_by_two_copies(tmp_path):
    return shutil.copytree(FIXTURES / "format2-two-copies", tmp_path / "data")


@pytest.mark.parametrize(
    ("player", "puzzles"),
    [("HOME", [(1, "01:30"), (0, "00:30"), (2, "01:00")]), ("END", [(5, "00:30"), (5, "01:00")])],
)
def test_every_puzzle_that_two_copies_left_opens(left_by_two_copies, player, puzzles):
    desk = SherlockDesk(left_by_two_copies)
    desk.key("L", player, "D")
    for number, clock in puzzles:
        desk.key("R")
        assert desk.shows(f"Puzzle {number}") and desk.shows(f"00:{clock}")
        desk.key("M", "W")
    assert not desk.folder.notices


def test_the_list_of_unfinished_puzzles_opens_the_second_of_two_goes(left_by_two_copies):
    desk = SherlockDesk(left_by_two_copies)
    desk.choose("Puzzle 5")
    assert desk.shows("00:01:00")


def test_neither_of_two_goes_at_one_puzzle_is_a_first_go(left_by_two_copies):
    desk = SherlockDesk(left_by_two_copies, 5)
    desk.fill_in(5)
    assert desk.shows("not your first go")


def test_a_deal_that_two_copies_left_can_be_played_but_has_been_counted(left_by_two_copies):
    before = league.standings(DataFolder(left_by_two_copies))
    desk = Desk(CLUEDO, left_by_two_copies)
    for _ in range(2):
        desk.key("ENTER", "A", "Y")
        pick(desk, *MURDER)
        desk.key("Y")
        desk.until("PLAY AGAIN")
        desk = desk.restarted()
    assert desk.shows("NAME") and league.standings(desk.folder) == before != []
