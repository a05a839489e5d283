import json
import re
from pathlib import Path

import pytest

from retrocluedo.cli import solve
from retrocluedo.cli.main import main
from retrocluedo.cli.solution_table import solution_table

ITEMS = [["Ann", "Bob", "Cy"], ["cat", "dog", "eel"]]
CLUES = [["at", [0, 1], 0], ["same", [0, 0], [1, 2]], ["between", [1, 0], [0, 2], [1, 2]]]
UNIQUE = {"items": ITEMS, "clues": CLUES}
SEVERAL = {"items": ITEMS, "clues": CLUES[:2]}
NONE = {"items": ITEMS, "clues": [*CLUES, ["not_same", [1, 2], [0, 0]]]}


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(puzzles, *options):
        Path("f").write_text("\n".join(map(json.dumps, puzzles)))
        return main(["solve", "f", *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", ["direct", "whatif"])
def test_published_puzzles_are_solved_without_their_answers(reference_data, run, name):
    lines = (reference_data / f"puzzles-{name}.jsonl").read_text().splitlines()
    puzzles = [json.loads(line) for line in lines]
    expected = [("unique", written.pop("solution")) for written in puzzles]
    status, out, _ = run(puzzles, "--json")
    answers = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert [(answer["status"], answer["solution"]) for answer in answers] == expected


def test_every_puzzle_gets_its_line_and_the_status_is_the_worst(run):
    status, out, err = run([SEVERAL, NONE, {**UNIQUE, "solution": [[0, 1, 2]] * 2}], "--json")
    several, none, unique = map(json.loads, out.splitlines())
    assert (status, err) == (1, "")
    assert (several["status"], several["solution"]) == ("several", None)
    first, second = several["solutions"]
    assert first != second
    assert (none["status"], none["solution"], none["conflict"]) == ("none", None, [1, 3])
    assert (unique["status"], unique["solution"]) == ("unique", [[1, 2, 0], [0, 1, 2]])
    assert unique["steps"][0] == "Clue 1 says [Bob] is in column 1."


def test_words_name_the_clues_that_conflict(run):
    status, out, _ = run([NONE])
    assert status == 1
    assert out.startswith("f: line 1: no solution: clues 2 and 4 cannot both hold\n")
    assert "  Clue 4: [eel] is not in the same column as [Ann].\n" in out


def test_words_show_two_of_several_solutions(run):
    status, out, _ = run([SEVERAL])
    assert status == 1
    assert re.search(r"One solution:\n.*\n  Bob .*\n.*\n\nAnother:\n.*\n  Bob ", out)


def test_a_bad_line_stops_everything(run):
    status, out, err = run([UNIQUE, {"clues": [["same"]]}], "--json")
    assert (status, out) == (2, "")
    assert err == 'retrocluedo: f: line 2: clue 1, ["same"]: same takes 2 blocks, not 0\n'


def test_a_puzzle_past_the_effort_limit_is_refused_and_the_rest_answered(run, monkeypatch):
    monkeypatch.setattr(solve, "MAX_TRIALS", 30)
    status, out, err = run([{"clues": []}, UNIQUE], "--json")
    assert [json.loads(line)["status"] for line in out.splitlines()] == ["refused", "unique"]
    assert status == 2
    assert err.startswith("retrocluedo: f: line 1: too hard")


def test_the_manuals_example_is_what_is_printed(run):
    page = (Path(__file__).parents[2] / "docs" / "puzzles.md").read_text(encoding="utf-8")
    written, printed = re.search(r"```json\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL).groups()
    assert run([json.loads(written)]) == (0, printed.replace("pets.json", "f"), "")


def test_a_solutions_columns_line_up_whatever_the_script():
    rows = solution_table([[0, 1], [0, 1]], [["李明李明李", "x"], ["Zoe\u0308", "y"]]).splitlines()
    assert rows[1:] == ["  李明李明李  x", "  Zoe\u0308         y"]
