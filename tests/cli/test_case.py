import json

import pytest
from PIL import PdfParser

from retrocluedo.cli.main import main
from retrocluedo.cluedo.cases.catalogue import case, of_the_day
from retrocluedo.screens.cluedo.printout.booklet import booklet_pages
from retrocluedo.screens.paper.page import BODY
from retrocluedo.storage.today import today
from retrocluedo.work import finish


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main([*words]), *capsys.readouterr())


def test_a_case_in_words_keeps_its_murder_until_asked(run):
    status, plain, _ = run("case", "0")
    assert status == 0 and plain.startswith("Case 0, grade 1\n")
    assert "You 6, Fidget 6, Quibble 6." in plain and "\n  5. You suggested Green" in plain
    solved = run("case", "0", "--solution")[1]
    assert solved.removeprefix(plain).startswith(
        "\nSolution: Plum with the Rope in the Hall.\n  1."
    )


@pytest.mark.parametrize("whole_lines", [False, True])
def test_odds_reads_each_record_and_finds_its_murder(run, tmp_path, whole_lines):
    cases = [json.loads(line) for line in run("case", "5-9", "--json")[1].splitlines()]
    assert [(each["number"], each["grade"]) for each in cases] == [(n, n - 4) for n in range(5, 10)]
    lines = (json.dumps(each if whole_lines else each["record"]) for each in cases)
    (tmp_path / "cases").write_text("\n".join(lines))
    assert "line 1: your sheet" in run("odds", "cases")[1]
    status, out, errors = run("odds", "cases", "--json")
    assert (status, errors) == (0, "")
    for each, odds in zip(cases, map(json.loads, out.splitlines()), strict=True):
        assert [card for card, by in odds["counts"].items() if "envelope" in by] == each["murder"]


def test_today(run):
    assert json.loads(run("case", "today", "--json")[1])["number"] == of_the_day(today())


@pytest.mark.parametrize(
    ("words", "why"),
    [
        *((bad, "a number from 0 to 9999") for bad in ("10000", "-1", "x", "5-", "9-10000")),
        ("9-5", "runs backwards: write 5-9"),
        ("2026-02-30", "no such date"),
        ("0-200 --pdf a.pdf", "at most 200 cases"),
        ("0 --pdf no/a.pdf", "not saved"),
    ],
)
def test_bad_usage_gets_one_line(run, tmp_path, words, why):
    status, out, errors = run("case", *words.split())
    assert (status, out, errors.count("\n")) == (2, "", 1) and why in errors
    assert not [*tmp_path.iterdir()]


def test_a_range_makes_a_booklet(run, tmp_path):
    assert run("case", "0-1", "--pdf", "a.pdf") == (0, "", "")
    assert len(PdfParser.PdfParser(buf=(tmp_path / "a.pdf").read_bytes()).pages) == 3


def test_a_booklet_fits_its_pages_and_says_where_each_answer_is():
    cases, pages = [case(number) for number in range(20, 30)], []
    for paper in finish(booklet_pages(cases)):
        *body, _ = [box for text, box in paper.texts if not text.startswith("Answer on")]
        assert all(box.right <= BODY.right and box.bottom <= BODY.bottom for box in body)
        pages.append([text for text, _ in paper.texts])
    assert len(pages) > len(cases) + 1
    for made, page in zip(cases, pages, strict=False):
        assert "Dining Room" in page and not any("murder card." in text for text in page)
        answers = pages[int(page[-2].removeprefix("Answer on page ")) - 1]
        assert any(
            text.startswith(f"Case {made.number}: {made.murder[0].label}") for text in answers
        )
