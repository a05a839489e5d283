import json
import subprocess
import sys

import pytest
from PIL import Image

from retrocluedo.cli.main import main
from tools import puzzle_oracle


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


def test_png_is_a_page_and_prints_nothing(run):
    assert run("7", "--png", "a.png") == run("7", "--png", "b.png", "--solution") == (0, "", "")
    with Image.open("a.png") as blank, Image.open("b.png") as solved:
        assert blank.size == (1680, 2376)
        assert blank.tobytes() != solved.tobytes()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["65536"], "'65536' is not a number from 0 to 65535"),
        (["-1"], "'-1' is not a number"),
        (["3-"], "'3-' is not a number"),
        (["1-2-3"], "'1-2-3' is not a number"),
        (["7-3"], "write 3-7"),
        (["1-2", "--png", "a.png"], "one puzzle, not 2"),
        (["1", "--png", "nowhere/a.png"], "nowhere/a.png: not saved"),
    ],
)
def test_bad_usage_gets_one_line(run, words, cause):
    status, out, err = run(*words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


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
