"""Names as they stand over the columns of a finger's table."""

import pytest

from retrocluedo.screens.cluedo.widgets.column_headings import column_headings


@pytest.mark.parametrize(
    ("names", "headings"),
    [
        ("You, Scarlett, Mark, Mary", "You, Scar, Mark, Mary"),
        ("You, Scarlett, Mark, Mary, Bo", "You, Sca, Mak, May, Bo"),
        ("May, Mark, Mary, Jo, Bo", "May, Mak, Ma1, Jo, Bo"),
        ("Ann, Anna, Annie, Jo, Bo", "Ann, Ana, Ani, Jo, Bo"),
        ("PLAYER 1, PLAYER 2, player 3", "PLA1, PLA2, pla3"),
        ("Chris B, Chris T, Christo", "ChrB, ChrT, Chro"),
    ],
)
def test_names_that_start_alike_are_told_apart(names, headings):
    assert ", ".join(column_headings(tuple(names.split(", ")))) == headings
