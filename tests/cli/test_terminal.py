"""No text of a user's reaches the terminal with its control characters."""

import json
import os
import sys
from functools import partial
from pathlib import Path

import pytest

from retrocluedo.cli import play
from retrocluedo.cli.main import main
from retrocluedo.host.driver import perform
from retrocluedo.host.script import ShowText
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.micro import Micro

NAME, SHOWN = "a\x1b[2J\x07\n\x9b\u202eb", r"a\x1b[2J\x07\n\x9b\u202eb"
SILENT = {"type": "suggestion", "suggester": "A", "cards": ["Plum", "Rope", "Hall"]}
RECORD = {"players": ["A", "B"], "viewer": "A", "hand": [], "hand_sizes": [0, 18]}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def is_safe(output):
    return SHOWN in output and output.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "words",
    [
        ["odds", NAME],
        ["solve", NAME],
        ["solve", "f", NAME],
        ["pad", NAME],
        ["puzzle", "3x3/0", "--png", f"{NAME}/a.png"],
        ["--headless", "--script", NAME],
        ["--headless", "--script", NAME, "--record", NAME],
    ],
)
def test_an_error_is_one_safe_line(capsys, words):
    assert main(words) == 2
    error = capsys.readouterr().err
    assert is_safe(error) and error.count("\n") == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")
@pytest.mark.parametrize(
    ("words", "contents", "stream"),
    [
        (["odds"], json.dumps(RECORD), "out"),
        (["odds", "--json"], json.dumps({**RECORD, "events": [SILENT]}), "err"),
        (["solve"], '{"size": [1, 1], "clues": []}', "out"),
        (["--headless", "--script"], "until NEVER", "err"),
    ],
    ids=["sheet", "warning", "steps", "until"],
)
def test_a_file_is_named_safely_in_results_and_warnings(
    capsys, monkeypatch, words, contents, stream
):
    monkeypatch.setattr(play, "perform", partial(perform, patience=1))
    Path(NAME).write_text(contents)
    assert main([*words, NAME]) != 2
    assert is_safe(getattr(capsys.readouterr(), stream))


def test_a_script_prints_the_screens_text_safely(capsys):
    micro = Micro(0)
    micro.screen.text(NAME, 0, 0, Colour.YELLOW)
    assert [*perform([ShowText()], micro)] == []
    printed = capsys.readouterr().out
    assert r"a\x1b[2J" in printed and printed.replace("\n", "").isprintable()


def test_with_no_stderr_an_error_stays_out_of_the_result(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["odds", "missing"]), capsys.readouterr().out) == (2, "")
