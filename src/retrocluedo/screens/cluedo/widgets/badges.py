"""What heads a column of the notes where the players have no pieces."""

from functools import lru_cache

import numpy as np

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import NARROW
from retrocluedo.machine.sprite import Sprite

BADGE_COLOURS = Colour.WHITE, Colour.YELLOW, Colour.PINK, Colour.SKY, Colour.ORANGE, Colour.RED
"""One for each seat."""


@lru_cache(maxsize=64)
def badge(colour: Colour, letter: str) -> Sprite:
    """A player's letter on their colour, 8 by 8."""
    strokes = NARROW.mask(letter)[:7, :-1]
    pixels = np.full((8, 8), colour, np.uint8)
    pen = Colour.WHITE if colour < Colour.GREY else Colour.BLACK
    left = (8 - strokes.shape[1]) // 2
    pixels[1:, left : left + strokes.shape[1]][strokes] = pen
    return Sprite(pixels)
