"""The two shipped sets."""

from itertools import combinations

import pytest

from retrocluedo.machine.colour import LEGIBLE_GAP
from retrocluedo.sherlock.grid import STANDARD
from retrocluedo.storage.sherlock.image_set import (
    ALL_BLOCKS,
    EMPTY,
    SHERLOCK_INKS,
    built_in,
    tudor_close,
)

pytestmark = pytest.mark.parametrize(
    "images", [built_in(), tudor_close()], ids=["built-in", "tudor"]
)


def test_a_set_has_37_pictures_in_sherlocks_inks(images):
    assert [len(picture) for picture in images.pictures] == [256] * len(ALL_BLOCKS)
    assert set(b"".join(images.pictures)) <= set(SHERLOCK_INKS)


@pytest.mark.parametrize(("size", "least"), [("full", 20), ("half", 5)])
def test_blocks_differ_in_shape_from_their_row_and_from_the_empty_block(images, size, least):
    """Only pixels that can be told apart on the green monitor count, so colour does not."""
    shades = {slot: getattr(images, size)(slot).pixels.astype(int) for slot in ALL_BLOCKS}
    for row in STANDARD.rows:
        for one, other in combinations([*STANDARD.blocks[row], EMPTY], 2):
            assert (abs(shades[one] - shades[other]) >= LEGIBLE_GAP).sum() >= least, (one, other)


def test_the_empty_block_shows_against_black_on_the_green_monitor(images):
    assert images.half(EMPTY).pixels.max() >= LEGIBLE_GAP
