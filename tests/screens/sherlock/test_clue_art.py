import pytest

from retrocluedo.screens.sherlock.widgets.clue_art import HEADROOM, clue_sprite, pictured_blocks
from retrocluedo.sherlock.clues import Block, Clue, Kind
from retrocluedo.storage.sherlock.image_set import SIDE, built_in

A, B, C = Block(0, 0), Block(2, 4), Block(5, 0)
CLUES = [Clue(kind, (A, B, C)[: kind.block_count]) for kind in Kind if kind is not Kind.AT]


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
