"""What becomes of Sherlock's files when things go wrong."""

import errno
import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retrocluedo.errors import InputError
from retrocluedo.machine.colour import Colour
from retrocluedo.sherlock.records.players import PlayerStats
from retrocluedo.storage.sherlock.image_files import read_images
from retrocluedo.storage.sherlock.image_set import ALL_BLOCKS, SHERLOCK_INKS, SIDE
from tests.support.formats import FORMATS
from tests.support.mangling import mangled_bytes, mangled_json
from tools.sherlock_desk import SherlockDesk

FORMAT_1 = Path(__file__).parents[3] / "fixtures" / "format1" / "sherlock"
FILES = sorted(
    path.relative_to(FORMAT_1).as_posix() for path in FORMAT_1.rglob("*") if path.is_file()
)
OPENED = [name for name in FILES if not name.endswith(".removed")]


@pytest.fixture
def folder(tmp_path):
    """Ann has a puzzle, images and image work, and Bob is in the middle of a tournament turn."""
    return shutil.copytree(FORMAT_1, tmp_path / "data")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.*") if path.suffix != ".lock"}


def refuse_writes(monkeypatch, error=errno.ENOSPC):
    def refuse(*_, **__):
        raise OSError(error, os.strerror(error))

    monkeypatch.setattr(os, "fsync", refuse)


def open_everything(folder):
    """Play the tournament and a puzzle, and open the images, with whoever is left to do it."""
    desk = SherlockDesk(folder)
    if desk.shows("NEW PLAYER"):
        desk.key("D")
    desk.key("L", "T", "END", "SPACE", "D", "P", "ENTER", "H", "H", "Q", "Y", "M")
    desk.key("L", "S", "D", "I", "ESC", "L", "CTRL-C", "P", "H", "H", "CTRL-C")
    return desk


def test_every_release_opens_format_1(folder):
    desk = SherlockDesk(folder)
    ann = desk.stored("Ann")
    assert desk.shows("Ann") and ann.record == PlayerStats(won=1, lost=1, hints=3, best={1: 30})
    assert (ann.puzzle, ann.limit, ann.sound) == (1, 600, False)
    scheme = desk.stored("Ann").scheme
    assert scheme.colours.background == Colour.PLUM and scheme.pattern[1] == 0x60
    desk.key("I")
    assert desk.shows("Here is your unfinished work")
    desk.key("U")
    assert desk.shows("Ann: STRIPES.SHI")
    desk.key("CTRL-C", "R")
    assert desk.shows("Puzzle 1") and desk.shows("00:09:27") and desk.shows("1 aside")
    desk.key("R", "U", "U", "U", "U")
    assert not desk.shows("aside") and not desk.shows("nothing to")
    desk.key("M", "W")
    assert desk.shows("puzzle 7")
    desk.key("L", "T", "D", "R")
    assert desk.shows("Ann WRONG") and desk.shows("Bob WAITING interrupted")
    desk.key("ENTER")
    assert desk.shows("Bob 00:19:30") and desk.shows("Puzzle 221")
    assert not desk.folder.notices and not desk.shows("damaged")
    stripes = read_images(folder / "STRIPES.SHI")
    for index, key in enumerate(ALL_BLOCKS):
        assert (
            stripes.picture(key) == bytes(SHERLOCK_INKS[(index + x) % 16] for x in range(16)) * SIDE
        )


def test_everything_stored_says_its_format_and_version(folder):
    open_everything(folder).close()
    for path, stored in contents(folder).items():
        document = json.loads(stored)
        assert (
            document["format"].startswith(("sherlock-", "person")) and document["version"] >= 1
        ), path


@pytest.mark.parametrize("name", OPENED)
def test_a_damaged_file_is_set_aside_with_a_message_and_the_rest_still_opens(folder, name):
    damaged = (folder / name).read_bytes()[:70]
    (folder / name).write_bytes(damaged)
    desk = open_everything(folder)
    desk.key("W", "W")
    desk.until("set aside")
    assert (folder / f"{name}.damaged-1").read_bytes() == damaged
    assert desk.stored("Bob" if name.endswith("players/1.json") else "Ann").record.hints


@pytest.mark.parametrize("name", OPENED)
def test_a_file_from_a_newer_release_is_left_alone(folder, name):
    newer = (folder / name).read_bytes().replace(b'"version":1', b'"version":99')
    (folder / name).write_bytes(newer)
    desk = open_everything(folder)
    desk.key("W", "W")
    desk.until("newer retrocluedo")
    desk.close()
    assert (folder / name).read_bytes() == newer


def test_a_missing_image_file_gives_the_built_in_set_and_says_so(folder):
    (folder / "STRIPES.SHI").rename(folder / "away")
    desk = SherlockDesk(folder)
    desk.until("Using the built-in images")
    desk.key("A", "Y", "RIGHT")
    assert "The doctor" in desk.text
    (folder / "away").rename(folder / "STRIPES.SHI")
    desk = desk.restarted()
    desk.key("A", "Y", "RIGHT")
    assert desk.shows("Picture 2 of row 1")


@pytest.mark.parametrize("error", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_refuses_gives_a_warning_and_spoils_nothing(folder, monkeypatch, error):
    before = contents(folder)
    refuse_writes(monkeypatch, error)
    desk = open_everything(folder)
    desk.until("Play goes on unsaved")
    desk.key("L", "N")
    desk.enter("Di")
    desk.key("D", "P", "H", "H", "M", "R")
    desk.fill_in(0)
    desk.key("M")
    assert desk.shows("Won 1 Lost 0 Hints 1") and desk.shows("PUZZLE 1")
    desk.close()
    assert contents(folder) == before


def test_work_stays_on_disk_until_what_takes_its_place_is_there(desk, monkeypatch):
    desk.key("I", "SPACE", "RIGHT", "SPACE", "ESC", "L", "P", "H", "H", "M")
    before = contents(desk.folder.path)
    refuse_writes(monkeypatch)
    desk.key("I", "D", "I")
    assert not desk.shows("unfinished work")
    desk.key("D", "R")
    desk.fill_in(0)
    desk.key("M")
    assert desk.shows("Puzzle 1")
    assert contents(desk.folder.path) == before


def test_image_work_left_by_a_kill_during_done_does_not_come_back_later(desk):
    desk.key("I", "SPACE", "RIGHT", "SPACE", "ESC", "L")
    draft = desk.folder.path / "sherlock/unfinished-images/1.SHI"
    sheltered = draft.read_bytes()
    desk.key("I", "D")
    draft.write_bytes(sheltered)
    desk.key("I", "I", "Y", "D", "I")
    assert desk.shows("Ann: Built-in") and not desk.shows("unfinished work")


@pytest.mark.parametrize(("name", "keys"), [("players/1", "ID"), ("puzzles/1", "RMAY")])
def test_damaged_pictures_within_a_file_are_set_aside_once(desk, name, keys):
    desk.key("I", "SPACE", "RIGHT", "SPACE", "D", "P", "M")
    path = desk.folder.path / f"sherlock/{name}.json"
    path.write_text(path.read_text().replace("own:", "own:AAAA"))
    damaged = json.loads(path.read_text())["data"]["images"]
    desk = desk.restarted().restarted()
    desk.key(*keys)
    desk.until("set aside")
    assert [each.read_text() for each in desk.folder.path.rglob("*.damaged-*")] == [damaged]


def test_a_data_folder_that_cannot_be_made_still_holds_a_tournament(tmp_path):
    (tmp_path / "file").touch()
    desk = SherlockDesk(tmp_path / "file" / "data")
    desk.enter("Ann")
    desk.key("S", "L")
    desk.add_players("Bob")
    desk.key("T", "SPACE", "UP", "SPACE", "D", "P", *["ENTER", "Q", "Y"] * 2)
    assert desk.shows("Bob QUIT") and desk.shows("Ann QUIT")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_again_by_an_editor_read_the_same(folder, encoding):
    desk = SherlockDesk(folder)
    clean = desk.micro.screen.pixels.copy()
    desk.close()
    for path, stored in contents(folder).items():
        text = json.dumps(json.loads(stored), indent=1)
        path.write_text(f"\n{text}\n\n", encoding, newline="\r\n")
    desk = SherlockDesk(folder)
    assert (desk.micro.screen.pixels == clean).all() and not desk.folder.notices


@settings(max_examples=25)
@given(st.data())
def test_no_damage_stops_play(tmp_path_factory, data):
    folder = shutil.copytree(FORMAT_1, tmp_path_factory.mktemp("fuzz") / "data")
    path = folder / data.draw(st.sampled_from([name for name in FILES if name.endswith(".json")]))
    sound = path.read_bytes()
    path.write_bytes(data.draw(mangled_json(sound) | mangled_bytes(sound)))
    try:
        FORMATS[json.loads(sound)["format"]].decode(path.read_bytes(), path.name)
    except InputError:
        return  # The tests above play on from a file that is refused, whatever the cause.
    assert open_everything(folder).micro.on
