"""A program is one entry in one list, and that entry reaches everything."""

import os
import subprocess
import sys
from io import BytesIO
from itertools import combinations
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from retrocluedo.cli.page import program_at
from retrocluedo.errors import InputError
from retrocluedo.machine.art import art
from retrocluedo.programs import PROGRAMS, ProgramEntry
from retrocluedo.screens.boot import shelf
from retrocluedo.screens.boot.start import Start
from retrocluedo.storage import archive
from retrocluedo.storage.folder import DataFolder
from retrocluedo.ui.dialogs import tell
from tools.desk import Desk

RUNNING = "Patience is running"


@pytest.fixture(autouse=True)
def fourth_program(monkeypatch):
    starts = SimpleNamespace(starts=lambda folder: [Start("Deal", detail="Cards for one")])
    monkeypatch.setitem(sys.modules, "retrocluedo.screens.patience.starts", starts)
    monkeypatch.setattr(shelf, "art", lambda name: art(name.replace("patience", "cluedo")))
    module = SimpleNamespace(run=lambda micro, folder: tell(micro, RUNNING))
    monkeypatch.setitem(sys.modules, "retrocluedo.screens.patience.program", module)
    fourth, PROGRAMS[3:] = PROGRAMS[3:], [ProgramEntry("patience", "Patience", landmarks="scores")]
    yield
    PROGRAMS[3:] = fourth


def test_it_is_on_the_title_menu(tmp_path):
    desk = Desk(None, tmp_path)
    desk.key("X")
    assert desk.shows("PATIENCE") and "Patience: Cards for one." in desk.description.text
    assert desk.description.find("Patience").keys == ("4", "P")
    desk.click_control("Patience")
    assert desk.shows(RUNNING)


def test_four_programs_fit_on_the_title_menu(tmp_path):
    desk = Desk(None, tmp_path)
    desk.key("X")
    boxes = [offer.box for offer in desk.description.controls]
    assert len(boxes) == 10 and not any(
        one.overlaps(other) for one, other in combinations(boxes, 2)
    )


def test_it_is_on_the_disc(tmp_path):
    desk = Desk(None, tmp_path)
    desk.run("key X\nkey ESC\ntype cat\nkey ENTER")
    assert desk.shows("PATIENCE.BIN")
    desk.run('type run"patience"\nkey ENTER')
    desk.until(RUNNING, patience=100)


def test_it_has_an_address(tmp_path):
    desk = Desk(program_at("#patience"), tmp_path)
    assert desk.shows(RUNNING) and desk.micro.address == "patience"
    with pytest.raises(InputError, match="#patience"):
        program_at("#pacman")


def test_it_has_a_lock(tmp_path):
    first, second = (Desk(program_at("#patience"), tmp_path) for _ in range(2))
    assert first.shows(RUNNING) and second.shows("Patience is open in another window")


def test_its_files_are_in_the_backup_and_come_back(tmp_path):
    folder = DataFolder(tmp_path)
    folder.write("patience/scores.json", b"1")
    assert ZipFile(BytesIO(archive.packed(folder))).namelist() == ["patience/scores.json"]
    with ZipFile(stream := BytesIO(), "w") as zipped_whole:
        zipped_whole.writestr("data/patience/scores.json", b"1")
    assert archive.unpacked(stream.getvalue(), "a.zip") == {"patience/scores.json": b"1"}


def test_its_old_drafts_are_swept_away(tmp_path):
    folder = DataFolder(tmp_path)
    folder.write("patience/.scores.json.1.tmp", b"")
    os.utime(draft := tmp_path / "patience/.scores.json.1.tmp", (0, 0))
    folder.sweep()
    assert not draft.exists()


def test_power_on_imports_no_game():
    code = "import sys, retrocluedo.screens.boot.program; print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=20)
    modules = ran.stdout.split()
    games = {"cluedo", "sherlock", "casebook", "notepad"}
    assert "retrocluedo.programs" in modules
    assert not [name for name in modules if games & {*name.split(".")}]
