"""Puzzle 0 gives the 2 in column 1, and its last row is S M O H E L."""

import pytest

from retrocluedo.sherlock.play.attempt import Attempt
from tools.tours.sherlock_play import PlayDesk


@pytest.fixture
def desk(tmp_path):
    return PlayDesk(Attempt(0), tmp_path)


@pytest.fixture
def pixels():
    """What is drawn in a box of a desk's screen."""
    return lambda desk, box: desk.micro.screen.pixels[
        box.y : box.bottom, box.x : box.right
    ].tobytes()
