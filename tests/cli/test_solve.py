import json
import os
import re
import sys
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


@pytest.mark.parametrize("name", ["direct", pytest.param("whatif", marks=pytest.mark.slow)])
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
    page = (Path(__file__).parents[2] / "docs/reference/puzzles.md").read_text(encoding="utf-8")
    written, printed = re.search(r"```json\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL).groups()
    assert run([json.loads(written)]) == (0, printed.replace("pets.json", "f"), "")


def test_a_solutions_columns_line_up_whatever_the_script():
    rows = solution_table([[0, 1], [0, 1]], [["李明李明李", "x"], ["Zoe\u0308", "y"]])
    assert rows[1:] == ["  李明李明李  x", "  Zoe\u0308         y"]


def test_the_zebra_puzzle_goes_in_a_line_to_a_clue(run):
    page = (Path(__file__).parents[2] / "docs/reference/puzzles.md").read_text(encoding="utf-8")
    zebra = json.loads(re.findall(r"```json\n(.*?)```", page, re.DOTALL)[-1])
    status, out, err = run([zebra])
    assert (status, err, len(zebra["clues"])) == (0, "", 14)
    table = [
        re.split(" {2,}", line.strip()) for line in out.partition("Solution:\n")[2].splitlines()
    ]
    houses = [*zip(*table, strict=True)]
    assert any({"Japanese", "zebra"} <= {*house} for house in houses)
    assert any({"Norwegian", "water"} <= {*house} for house in houses)


def test_the_puzzles_that_people_bring_are_solved(reference_data, run):
    lines = (reference_data / "brought-puzzles.jsonl").read_text().splitlines()
    status, out, err = run(puzzles := [*map(json.loads, lines)], "--json")
    found = [json.loads(line)["solution"] for line in out.splitlines()]
    assert (status, err, found) == (0, "", [written["expected"] for written in puzzles])


def test_the_grids_that_people_bring_are_solved(reference_data, run):
    lines = (reference_data / "grid-puzzles.jsonl").read_text().splitlines()
    status, out, err = run(puzzles := [*map(json.loads, lines)], "--json")
    assert (status, err) == (0, "")
    for written, line in zip(puzzles, out.splitlines(), strict=True):
        rows = zip(written["items"], json.loads(line)["solution"], strict=True)
        columns = zip(*([names[item] for item in row] for names, row in rows), strict=True)
        assert [*map(list, columns)] == written["expected"]["columns"]


def test_several_solutions_are_counted_up_to_a_thousand(run):
    few, many = {"size": [2, 6], "clues": []}, {"size": [2, 7], "clues": []}
    first, second = map(json.loads, run([few, many], "--json")[1].splitlines())
    assert (first["count"], second["count"], second["at_least"]) == (720, None, 1001)
    assert re.findall("several solutions: (.*)", run([few, many])[1]) == ["720", "at least 1,001"]


def test_a_puzzle_that_meant_somewhere_between_is_told_so(run):
    ends = [["at", "Ida", 0], ["at", "Kit", 3], ["between", "Ida", "Lou", "Kit"]]
    meant = {"items": [["Ida", "Jon", "Kit", "Lou"]], "clues": [*ends, ["left_of", "Jon", "Lou"]]}
    status, out, _ = run([meant, {**meant, "clues": [*ends, ["at_an_end", "Lou"]]}], "--json")
    helped, beyond_help = map(json.loads, out.splitlines())
    assert (status, helped["status"]) == (1, "none")
    assert 'it has one solution: write "somewhere_between"' in helped["steps"][-1]
    assert "somewhere" not in str(beyond_help) and "somewhere between" in run([meant])[1]


def test_a_key_that_looks_like_a_slip_is_refused_by_name(run):
    error = 'f: line 1: unknown key "itmes"; did you mean "items"? A remark goes in "note"'
    assert run([{"itmes": ITEMS, "clues": CLUES}]) == (2, "", f"retrocluedo: {error}\n")
    assert 'did you mean "clues"?' in run([{"items": ITEMS, "clue": CLUES}])[2]


def test_names_print_as_they_are_written(run):
    names = ["علی\u200cرضا", "佐藤\u3000花子", "🐈\u200d⬛", "hot\u00a0dog"]  # noqa: RUF001
    out = run([{"items": [names], "clues": [["at", name, n] for n, name in enumerate(names)]}])[1]
    assert all(name in out for name in names) and "\\" not in out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_long_job_shows_its_progress_on_a_terminal(run, monkeypatch):
    import termios

    reader, writer = os.openpty()
    termios.tcsetwinsize(writer, (24, 80))
    monkeypatch.setattr(solve, "_PROGRESS_DELAY", 0)
    with os.fdopen(writer, "w") as terminal, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", terminal)
        assert run([UNIQUE], "--json")[0] == 0
        assert b"trials" in os.read(reader, 4096)
    os.close(reader)
