"""Data folders as releases left them. If one no longer opens, the mend is a migration."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from retrocluedo.cli.main import main
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.state import Secret
from retrocluedo.storage.cluedo import league, people, saves, settings
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.preferences import PREFERENCES
from retrocluedo.storage.sherlock import autosaves, lineup, players, tournament
from retrocluedo.storage.sherlock.saves import PUZZLE
from tools.cluedo_desk import CLUEDO
from tools.desk import Desk
from tools.sherlock_desk import SherlockDesk

FIXTURES = Path(__file__).parent / "fixtures"
DIGESTS = {
    "browser-1.1.0": "0cb1fc02107ba3c5337d4f4e51e95da94b8a5076a8d71fdbf26786578af2a99c",
    "format1": "aaf817d4808fac587f7336bb8f6ce479237d2dcea3e6734c467ed1a3efc8e1fe",
    "format2": "904055e05677364e95941c05060dcc48f40aa762908f58df677b2772065d15ae",
}
FORMATS = (
    *(PREFERENCES, saves.GAME, settings.LAST_TABLE, people.PEOPLE, league.LEAGUE),
    *(players.PLAYER, lineup.LINEUP, PUZZLE, tournament.TOURNAMENT, autosaves.SCHEME),
)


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
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], part[key], key) for key in part)
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("form", FORMATS, ids=lambda form: form.name)
def test_nothing_in_a_file_of_format_2_is_lost_in_reading_it(form):
    files = (path.read_bytes() for path in (FIXTURES / "format2").rglob("*.json"))
    samples = [contents for contents in files if json.loads(contents).get("format") == form.name]
    assert samples
    for contents in samples:
        again = form.encode(form.decode(contents, "sample"))
        assert holds(json.loads(again)["data"], json.loads(contents)["data"])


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
