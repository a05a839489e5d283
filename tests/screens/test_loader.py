"""The Ready prompt, the disc and the tape."""

from itertools import pairwise

import numpy as np
import pytest

from retrocluedo.machine.sound import FRAME_RATE
from tools.desk import Desk


@pytest.fixture
def desk(tmp_path):
    desk = Desk(None, tmp_path)
    desk.key("X", "ESC")
    return desk


def enter(desk, *lines):
    for line in lines:
        desk.type(line)
        desk.key("ENTER")


def test_cat_lists_the_disc_or_the_tape(desk):
    enter(desk, "|tape", "cat")
    assert desk.shows("SHERLOCK 8 blocks") and not desk.shows("MENU .BIN")
    enter(desk, "cls", "|disc", "cat")
    assert (
        desk.shows("CLUEDO .BIN MENU .BIN NOTEPAD .BIN SHERLOCK.BIN") and "block" not in desk.text
    )


def test_every_command_that_help_lists_is_known(desk):
    enter(desk, "cls", "help")
    commands = [line.split()[0] for line in desk.description.text[2:11]]
    assert {"CAT", "RUN", 'LOAD"NAME"', "CLS", "|DISC", "|TAPE", "HELP"} < {*commands}
    for command in (command for command in commands if command != 'RUN""'):
        enter(desk, "cls", command)
        assert desk.shows("Ready") and not desk.shows("Unknown")


@pytest.mark.parametrize(
    ("line", "phrase"),
    [
        ('RUN"CLUEDO"', "unofficial remake"),
        ('run "sherlock.bin', "NEW PLAYER"),
        ('run"menu"', "CHOOSE A GAME"),
    ],
)
def test_the_disc_loads_with_no_blocks_and_no_stripes(desk, line, phrase):
    enter(desk, line)
    assert desk.shows("Loading") and "block" not in desk.text and not desk.micro.screen.stripes
    desk.until(phrase, patience=50)


def test_load_only_loads_and_run_then_runs(desk):
    enter(desk, 'load"sherlock"')
    desk.until("Loading SHERLOCK Ready", patience=50)
    enter(desk, "run")
    assert desk.shows("NEW PLAYER")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("PRINT 2+2", "Unknown command. Type HELP"),
        ('run"pac-man 2"', "PAC-MAN 2 not found"),
        ('LOAD"X', "X not found"),
        ("RUN", "Nothing is loaded"),
        ("run cluedo", "Put a name in quotes"),
    ],
)
def test_a_mistake_is_named(desk, line, complaint):
    enter(desk, line)
    assert desk.shows(complaint) and "BASIC" not in desk.text and desk.sounds[-1] == "beep"


def test_the_tape_waits_for_play_and_its_picture_arrives_block_by_block(desk):
    enter(desk, 'RUN""')
    desk.wait(200)
    assert desk.shows("Press PLAY")
    desk.key("SPACE")
    arrived = []
    for block in range(1, 9):
        desk.until(f"CLUEDO block {block}", patience=60)
        arrived.append(np.count_nonzero(desk.micro.screen.pixels))
    assert arrived == sorted({*arrived}) and desk.sounds.count("tape") == 8
    desk.until("unofficial remake", patience=60)
    assert not desk.micro.screen.stripes


def test_any_key_skips_the_tape_and_does_nothing_else(desk):
    enter(desk, "|tape", 'run"sherlock"')
    desk.key("SPACE", "Z")
    assert desk.shows("NEW PLAYER") and "Z" not in desk.text.split()


def test_esc_at_press_play_loads_nothing(desk):
    enter(desk, 'load""')
    desk.key("ESC")
    enter(desk, "run")
    assert desk.shows("Nothing is loaded")


def luminance(rgb):
    """As WCAG defines it, from 0 to 1."""
    guns = np.array(rgb) / 255
    light = np.where(guns <= 0.04045, guns / 12.92, ((guns + 0.055) / 1.055) ** 2.4)
    return light @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("green", [False, True])
def test_the_stripes_change_both_too_little_and_too_slowly_to_count_as_flashing(desk, green):
    desk.micro.monitor.green = green
    enter(desk, 'RUN""')
    desk.key("SPACE")
    borders = []
    for _ in range(2 * FRAME_RATE):
        desk.wait(1)
        borders.append(desk.micro.monitor.border(desk.micro.screen))
    assert 0 < np.ptp(luminance(borders)) < 0.1
    for row in zip(*borders, strict=True):
        changes = sum(before != after for before, after in pairwise(row))
        assert 0 < changes < 12  # Three flashes a second would be twelve changes.


def test_it_can_be_worked_by_labels_alone(tmp_path):
    desk = Desk(None, tmp_path)
    desk.choose("Skip the loading", "Type commands", "List the files")
    assert "SHERLOCK.BIN" in desk.description.text
    desk.choose("Load Computer Cluedo from tape", "Start the tape", "Skip the loading", "Begin")
    assert desk.shows("Miss Scarlett")


def test_f1_lists_the_commands(desk):
    desk.key("F1")
    assert {"CAT: List the files", 'RUN"SHERLOCK": Run Sherlock'} < {*desk.description.text}
