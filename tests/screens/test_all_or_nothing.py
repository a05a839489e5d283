"""A kill between any two writes leaves the data folder as it was before the press, or after it."""

import os
import shutil
from pathlib import Path

import pytest

from retrocluedo.storage.folder import DataFolder
from tools.cluedo_desk import MURDER, known_deal, pick, resumed
from tools.sherlock_desk import SherlockDesk

SMALL = "3x3/0"


def before_the_last_hint(desk):
    """The next H wins."""
    counter = SherlockDesk(desk.folder.path.with_name("counting"), SMALL)
    while not counter.shows("SOLVED"):
        counter.key("H")
        if not counter.shows("SOLVED"):
            desk.key("H")
    return desk, "H"


def a_win(folder):
    return before_the_last_hint(SherlockDesk(folder, SMALL))


def a_hint(folder):
    return SherlockDesk(folder, SMALL), "H"


def a_turn(folder):
    desk = SherlockDesk.with_players(folder, "Ann")
    desk.key("L", "T", "SPACE", "D", "Z")
    desk.enter(SMALL)
    desk.key("P", "ENTER")
    return desk


def a_turn_won(folder):
    return before_the_last_hint(a_turn(folder))


def a_turn_quit(folder):
    desk = a_turn(folder)
    desk.key("Q")
    return desk, "Y"


def a_player_removed(folder):
    desk = SherlockDesk.with_players(folder, "Ann", "Bob")
    desk.key("P", "M", "L", "V")
    return desk, "Y"


def a_murder_solved(folder):
    desk = resumed(folder, known_deal([0, 1]))
    desk.key("A")
    pick(desk, *MURDER)
    return desk, "Y"


def at_the_next_start(path):
    folder = DataFolder(path)
    assert folder.claim("cluedo") and folder.claim("sherlock") and not folder.notices
    folder.close()
    files = (file for file in path.glob("*/**/[!.]*") if file.is_file())
    return {file.relative_to(path): file.read_bytes() for file in files}


@pytest.mark.parametrize(
    "stage", [a_win, a_hint, a_turn_won, a_turn_quit, a_player_removed, a_murder_solved]
)
def test_a_press_that_changes_several_files_is_saved_whole_or_not_at_all(
    tmp_path, monkeypatch, stage
):
    desk, key = stage(tmp_path / "data")
    left_by_kills = []

    def copy_the_folder():
        copy, locks = tmp_path / str(len(left_by_kills)), shutil.ignore_patterns("*.lock")
        left_by_kills.append(shutil.copytree(desk.folder.path, copy, ignore=locks))

    def copying_first(operation):
        return lambda *arguments: (copy_the_folder(), operation(*arguments))[1]

    with monkeypatch.context() as patches:
        patches.setattr(os, "fsync", copying_first(os.fsync))
        patches.setattr(Path, "replace", copying_first(Path.replace))
        patches.setattr(Path, "unlink", copying_first(Path.unlink))
        desk.key(key)
    copy_the_folder()
    before, *between, after = map(at_the_next_start, left_by_kills)
    assert sum(before.get(name) != after.get(name) for name in {*before, *after}) > 1
    assert all(files in (before, after) for files in between)
