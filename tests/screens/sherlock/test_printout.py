import re
from itertools import combinations, cycle, islice, permutations

import numpy as np
import pytest
from PIL import PdfParser

from retrocluedo.cli.main import main
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.paper.page import BODY, DOTS_PER_INCH, PAGE
from retrocluedo.screens.sherlock.printout import booklet
from retrocluedo.screens.sherlock.printout.booklet import booklet_pdf, draw_page
from retrocluedo.screens.sherlock.printout.illustrated import IllustratedPaper
from retrocluedo.screens.sherlock.printout.sheet import draw_sheet
from retrocluedo.sherlock.catalogue import RECIPES, puzzle
from retrocluedo.sherlock.clues import PICTURED_KINDS, Clue, Kind
from retrocluedo.sherlock.grid import STANDARD
from retrocluedo.sherlock.reasoning.wording import NAMES
from retrocluedo.sherlock.series import Series
from retrocluedo.work import finish

CROWDED = 62547
SAMPLES = [CROWDED, *(series.id(7) for series in Series)]
BLOCK_NAMES = {name for row in NAMES for name in row}
MOST_INK = 0.075  # The share of the page that is black. A 6x6 sheet has about 0.067.


def ink(paper, rows=None):
    return np.unpackbits(~finish(paper.packed())[:rows], axis=1).view(bool)


def words(paper):
    return "\n".join(text for text, _ in paper.texts)


def blocks(paper):
    return [(name, box) for name, box in paper.drawings if name in BLOCK_NAMES]


def assert_tidy(paper):
    """Inside the margins, with no picture or word over another."""
    rows, columns = np.nonzero(ink(paper))
    margin = BODY.inset(-4)
    assert margin.holds((columns.min(), rows.min()))
    assert margin.holds((columns.max(), rows.max()))
    boxes = [(name, box.inset(5)) for name, box in blocks(paper) + paper.texts]
    assert not [(a, b) for a, b in combinations(boxes, 2) if a[1].overlaps(b[1])]


@pytest.mark.parametrize("number", SAMPLES)
@pytest.mark.parametrize("with_solution", [False, True])
def test_a_sheet_is_light_tidy_and_names_its_puzzle(number, with_solution):
    made = puzzle(number)
    paper = draw_sheet(made, with_solution)
    dots = ink(paper)
    assert 0.02 < np.count_nonzero(dots) / dots.size < MOST_INK
    assert_tidy(paper)
    assert f"{made.series.label} puzzle {made.number}" in words(paper)
    assert ("What-ifs are needed" in words(paper)) == (made.series is Series.EXPERT)
    assert ("Solution" in words(paper)) == with_solution


@pytest.mark.parametrize("series", Series)
def test_the_most_clues_that_a_series_allows_fit(series):
    made, recipe = puzzle(series.id(0)), RECIPES[series]
    across = cycle([kind for kind in PICTURED_KINDS if not kind.vertical])
    kinds = [*islice(across, recipe.most_horizontal), Kind.SAME]
    kinds += [Kind.NOT_SAME] * (recipe.most_vertical - 1 - bool(made.lone_blocks))
    trios = (trio[::-1] for trio in permutations(made.grid.blocks, 3))
    clues = tuple(Clue(k, trio[: k.block_count]) for k, trio in zip(kinds, trios, strict=False))
    assert_tidy(draw_sheet(made._replace(clues=clues, lone_blocks=made.lone_blocks[:1])))


def test_the_key_explains_every_kind():
    text = words(draw_sheet(puzzle(CROWDED)))
    phrases = "is next to", "not next to", "left of", "one side", "between them", "is in the same"
    assert all(phrase in text for phrase in (*phrases, "not in the same", "No clue mentions"))


@pytest.mark.parametrize("number", SAMPLES)
def test_each_number_stands_by_the_clue_that_has_it_in_words(number, capsys):
    main(["puzzle", str(number)])
    said = dict(re.findall(r"^ *(\d+\.) (.*)", capsys.readouterr().out, re.MULTILINE))
    paper = draw_sheet(puzzle(number))
    labels = [(text, box) for text, box in paper.texts if re.fullmatch(r"\d+\.", text)]
    assert sorted(text for text, _ in labels) == sorted(said)
    pictures = blocks(paper)
    for label, at in labels:
        beside = Box(at.right, at.y, PAGE.width, 60)
        first = min(
            (index for index, (_, box) in enumerate(pictures) if box.overlaps(beside)),
            key=lambda index: pictures[index][1].x,
        )
        named = re.findall(r"\[(.*?)\]", said[label])
        assert {name for name, _ in pictures[first : first + len(named)]} == set(named)


def test_the_pictures_are_light_and_all_differ():
    pictures = []
    for block in STANDARD.blocks:
        paper = IllustratedPaper()
        paper.block(block, Box(8, 8, 96, 96), 82)
        pictures.append(ink(paper, 104)[8:, 8:104])
    assert max(picture.mean() for picture in pictures) < 0.25
    assert min((a ^ b).sum() / (a | b).sum() for a, b in combinations(pictures, 2)) > 0.4


def test_a_booklet_numbers_its_pages_and_has_the_answers_at_the_back():
    puzzles = [puzzle(f"4x4/{number}") for number in range(5, 18)]
    last_sheet, answers, more_answers = (draw_page(puzzles, index) for index in (12, 13, 14))
    assert words(last_sheet).endswith("Answer on page 15\nPage 13 of 15")
    assert words(more_answers).endswith("4x4 puzzle 17, page 13\nPage 15 of 15")
    shown = [name for page in (answers, more_answers) for name, _ in page.drawings]
    assert shown == [
        NAMES[row][item] for made in puzzles for row in range(4) for item in made.solution[row]
    ]


def test_pdf_pages_fit_both_papers_and_keep_every_dot():
    puzzles = [puzzle("3x3/0"), puzzle("3x3/1")]
    with PdfParser.PdfParser(buf=finish(booklet_pdf(puzzles))) as pdf:
        assert len(pdf.pages) == 3
        for index, page in enumerate(map(pdf.read_indirect, pdf.pages)):
            width, height = (points / 72 for points in page[b"MediaBox"][2:])
            assert PAGE.width / DOTS_PER_INCH == pytest.approx(width)
            assert width <= 210 / 25.4
            assert height <= 11
            stream = pdf.read_indirect(page[b"Resources"][b"XObject"][b"image"])
            assert stream.decode() == finish(draw_page(puzzles, index).packed()).tobytes()


def test_pages_are_drawn_one_at_a_time(monkeypatch):
    drawn = []

    def draw(puzzles, index):
        drawn.append(index)
        return draw_page(puzzles, index)

    monkeypatch.setattr(booklet, "draw_page", draw)
    assert {len(drawn) for _ in booklet_pdf([puzzle("3x3/0"), puzzle("3x3/1")])} == {1, 2, 3}
