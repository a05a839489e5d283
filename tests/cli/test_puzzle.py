import errno
import json
import os
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from PIL import Image, PdfParser

from retrocluedo.cli.booklet_option import MOST_IN_BOOKLET
from retrocluedo.cli.main import main
from retrocluedo.sherlock.catalogue import of_the_day
from retrocluedo.storage.today import today
from tools import puzzle_oracle

SIZES = {"3x3": 3, "4x4": 4, "5x5": 5, "classic": 6, "expert": 6}


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(["puzzle", *words]), *capsys.readouterr())


def test_json_has_a_line_a_puzzle_with_its_solution(run):
    status, out, err = run("65534-65535", "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert (status, err, [line["number"] for line in lines]) == (0, "", [65534, 65535])
    for line in lines:
        assert list(line) == ["number", "grade", "clues", "solution"]
        assert puzzle_oracle.solutions(line["clues"]) == [line["solution"]]


def test_a_day_stands_for_its_puzzle(run):
    assert run("today") == run(str(of_the_day(today())))
    assert run("4x4/today")[1].startswith("Puzzle 4x4/")
    assert run("2025-01-06")[1].startswith(f"Puzzle {of_the_day(date(2025, 1, 6))}, grade 1")


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("2025-02-30", "no such date"),
        ("9999-12-31", "has not come yet"),
        ("0001-01-01", "first day"),
        ("5x5/today", "a classic puzzle and a 4x4 one"),
    ],
)
def test_a_day_that_has_no_puzzle_is_refused(run, day, cause):
    status, out, err = run(day)
    assert (status, out) == (2, "") and cause in err


def test_words_give_every_clue_and_keep_the_solution_back(run):
    status, out, _ = run("0")
    assert status == 0
    assert out.startswith("Puzzle 0, grade 1\n")
    assert "\n  2. [villain] is next to [cherries].\n" in out
    assert out.endswith(
        " 24. [traffic lights] is in column 5.\n\nNo clue mentions [pear], [stop sign] or [E].\n"
    )
    solved = run("0", "--solution")[1]
    assert solved.startswith(out)
    assert solved.splitlines()[-1].split() == list("SMOHEL")


@pytest.mark.parametrize(("series", "size"), SIZES.items())
def test_each_series_in_words(run, series, size):
    status, out, err = run(f"{series}/7-8", "--solution")
    name = "" if series == "classic" else f"{series}/"
    titles = [line.split(",")[0] for line in out.splitlines() if line.startswith("Puzzle")]
    assert (status, err, titles) == (0, "", [f"Puzzle {name}7", f"Puzzle {name}8"])
    assert f"columns 1 to {size} from the left" in out
    assert len(out.rpartition("Solution:\n")[2].splitlines()) == 1 + size
    assert out.startswith(run(f"{series.upper()}/7")[1])


@pytest.mark.parametrize(("series", "size"), SIZES.items())
def test_each_series_as_json_which_solve_reads(run, capsys, series, size):
    status, out, err = run(f"{series}/9998-9999", "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert (status, err, [line["number"] for line in lines]) == (0, "", [9998, 9999])
    for line in lines:
        assert line.get("series", "classic") == series
        assert puzzle_oracle.solutions(line["clues"], size, size) == [line["solution"]]
    Path("made.json").write_text(out)
    assert main(["solve", "made.json", "--json"]) == 0
    answers = [json.loads(line)["solution"] for line in capsys.readouterr().out.splitlines()]
    assert answers == [line["solution"] for line in lines]


@pytest.mark.parametrize(("numbers", "pages"), [("expert/0", 2), ("4x4/0-12", 15)])
def test_pdf_has_a_page_a_puzzle_and_then_the_answers(run, numbers, pages):
    assert run(numbers, "--pdf", "a.pdf") == (0, "", "")
    with PdfParser.PdfParser("a.pdf") as pdf:
        assert len(pdf.pages) == pages


def test_json_is_all_that_is_printed_beside_a_file(run):
    assert run("3x3/1", "--json", "--png", "a.png", "--pdf", "a.pdf") == run("3x3/1", "--json")
    assert sorted(path.name for path in Path().iterdir()) == ["a.pdf", "a.png"]


@pytest.mark.parametrize("option", ["--png", "--pdf"])
def test_a_full_disk_leaves_the_old_file(run, monkeypatch, option):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("old").write_text("kept")
    monkeypatch.setattr(os, "fsync", fail)
    error = "retrocluedo: old: not saved (No space left on device)\n"
    assert run("3x3/0", option, "old") == (2, "", error)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old": "kept"}


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_a_link_is_written_through(run):
    Path("link.png").symlink_to("real.png")
    assert run("3x3/0", "--png", "link.png") == (0, "", "")
    assert Path("link.png").is_symlink()
    assert Path("real.png").read_bytes().startswith(b"\x89PNG")


def test_png_is_a_page_and_prints_nothing(run):
    assert run("7", "--png", "a.png") == run("7", "--png", "b.png", "--solution") == (0, "", "")
    with Image.open("a.png") as blank, Image.open("b.png") as solved:
        assert blank.size == (2480, 3300)
        assert blank.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert blank.tobytes() != solved.tobytes()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["65536"], "no puzzle '65536'. Puzzles are numbered 0 to 65535."),
        (["-1"], "no puzzle '-1'"),
        (["3-"], "no puzzle '3-'"),
        (["1-2-3"], "no puzzle '1-2-3'"),
        (["1,2"], "no puzzle '1,2'"),
        (["4x4/1-5x5/2"], "no puzzle '4x4/1-5x5/2'"),
        (["7-3"], "write 3-7"),
        (["1-2", "--png", "a.png"], "one puzzle, not 2: use --pdf"),
        ([f"0-{MOST_IN_BOOKLET}", "--pdf", "a.pdf"], "at most 200 puzzles, not 201"),
        (["expert/0-9999", "--pdf", "a.pdf"], "at most 200 puzzles, not 10,000"),
        (["7x7/1"], "no puzzle '7x7/1'. The series are 3x3, 4x4, 5x5, classic, expert."),
        (["/1"], "no puzzle '/1'. The series are"),
        (["4x4/"], "4x4 puzzles are numbered 0 to 9999"),
        (["4x4"], "no puzzle '4x4'"),
        (["4x4/10000"], "no puzzle '4x4/10000'. 4x4 puzzles are numbered 0 to 9999"),
        (
            ["expert/9999-10000", "--json"],
            "no puzzle 'expert/9999-10000'. Expert puzzles are numbered 0 to",
        ),
        (["5x5/9-2"], "write 2-9"),
        (["1", "--pdf", "nowhere/a.pdf"], "nowhere/a.pdf: not saved (No such file"),
        (["1", "--pdf", "."], ".: not saved ("),
        (["1", "--png", ""], "needs a name"),
        (["1", "--png", "nowhere/a.png"], "nowhere/a.png: not saved"),
    ],
)
def test_bad_usage_gets_one_line(run, words, cause):
    status, out, err = run(*words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not list(Path().iterdir())


def test_it_pipes_into_solve_and_neither_loads_pygame():
    command = [sys.executable, "-X", "importtime", "-m", "retrocluedo"]
    made = subprocess.run([*command, "puzzle", "3-4", "--json"], capture_output=True, check=True)
    solved = subprocess.run(
        [*command, "solve", "-", "--json"], input=made.stdout, capture_output=True, check=True
    )
    asked, answered = (
        [json.loads(line)["solution"] for line in done.stdout.splitlines()]
        for done in (made, solved)
    )
    assert answered == asked
    assert b"pygame" not in made.stderr + solved.stderr
