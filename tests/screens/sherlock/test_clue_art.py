import numpy as np
import pytest

from retrocluedo.machine.colour import LEGIBLE_GAP
from retrocluedo.machine.sprite import CLEAR
from retrocluedo.screens.sherlock.widgets.clue_art import HEADROOM, clue_sprite, pictured_blocks
from retrocluedo.sherlock.clues import PICTURED_KINDS, Block, Clue, Kind
from retrocluedo.storage.sherlock.image_set import SHERLOCK_INKS, SIDE, built_in

A, B, C = Block(0, 0), Block(2, 4), Block(5, 0)
CLUES = [Clue(kind, (A, B, C)[: kind.block_count]) for kind in PICTURED_KINDS]


def test_next_to_is_drawn_on_both_sides():
    assert pictured_blocks(Clue(Kind.NEXT_TO, (A, B))) == (A, B, A)


def test_no_two_kinds_look_alike():
    assert len({clue_sprite(clue, built_in()).pixels.tobytes() for clue in CLUES}) == len(CLUES)


@pytest.mark.parametrize("clue", CLUES, ids=lambda clue: clue.kind)
def test_signs_leave_the_heart_of_each_block_in_view(clue):
    pixels = clue_sprite(clue, built_in()).pixels[HEADROOM:]
    for index, block in enumerate(pictured_blocks(clue)):
        if block:
            drawn = pixels[index * SIDE :] if clue.kind.vertical else pixels[:, index * SIDE :]
            intact = drawn[:SIDE, :SIDE] == built_in().full(block).pixels
            assert intact[3:-3, 3:-3].mean() >= 0.85


@pytest.mark.parametrize("clue", CLUES, ids=lambda clue: clue.kind)
def test_signs_keep_to_their_own_half_of_the_gap_between_clues(clue):
    assert (clue_sprite(clue, built_in()).pixels[[0, -1]] == CLEAR).all()


@pytest.mark.parametrize(
    ("signed", "plain"),
    [
        (Kind.NOT_SAME, Kind.SAME),
        (Kind.NOT_NEXT_TO, Kind.NEXT_TO),
        (Kind.NOT_BETWEEN, Kind.BETWEEN),
        (Kind.BETWEEN, Kind.NEXT_TO),
    ],
)
@pytest.mark.parametrize("ink", SHERLOCK_INKS, ids=lambda ink: ink.name)
def test_signs_show_over_any_ink_on_the_green_monitor(signed, plain, ink):
    """Only what lies on the blocks counts, since a sign in the gap could be another clue's."""
    images = built_in().replacing(dict.fromkeys((A, B, C), bytes([ink]) * SIDE**2))
    one, other = (
        clue_sprite(Clue(kind, (A, B, C)[: kind.block_count]), images).pixels[HEADROOM:-HEADROOM]
        for kind in (signed, plain)
    )
    assert (np.abs(one.astype(int) - other) >= LEGIBLE_GAP).sum() >= 30
