import pytest

from retrocluedo.screens.sherlock.printout import draw_sheet
from retrocluedo.sherlock.catalogue import MAX_HORIZONTAL, puzzle
from retrocluedo.sherlock.clues import Kind
from tools.tours.sherlock_play import CROWDED


@pytest.mark.parametrize("with_solution", [False, True])
def test_the_fullest_puzzle_fits_the_page_with_a_key_to_every_kind(with_solution):
    made = puzzle(CROWDED)
    assert sum(not clue.kind.vertical for clue in made.clues) == MAX_HORIZONTAL
    assert len({clue.kind for clue in made.clues}) == len(Kind) - 1
    paper = draw_sheet(made, with_solution)
    assert not paper.overflows
    for margin in (paper.pixels[-10:], paper.pixels[:, -10:]):
        assert (margin == paper.pixels[0, 0]).all()
    text = paper.read()
    assert all(map(text.shows, [f"PUZZLE {CROWDED}", "somewhere left of", "No clue mentions"]))
    assert text.shows("SOLUTION") == with_solution
