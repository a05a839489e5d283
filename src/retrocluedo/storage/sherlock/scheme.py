"""A player's colours and background pattern for Sherlock, as they are stored."""

from typing import Annotated

from msgspec import Meta, Struct

from retrocluedo.machine.colour import Colour

PATTERN_SIZE = 8

Pattern = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=255)], ...],
    Meta(min_length=PATTERN_SIZE, max_length=PATTERN_SIZE),
]
"""Rows from the top, each with its leftmost pixel in the high bit."""

PLAIN: Pattern = (0,) * PATTERN_SIZE


class Colours(Struct, frozen=True, forbid_unknown_fields=True):
    """The colour of each part of the display, stored as its CPC number."""

    background: Colour = Colour.GREEN
    pattern: Colour = Colour.BLACK
    board: Colour = Colour.GREY
    squares: Colour = Colour.BLACK
    panel: Colour = Colour.NAVY
    text: Colour = Colour.WHITE
    heading: Colour = Colour.YELLOW
    button: Colour = Colour.GREY
    label: Colour = Colour.BLACK
    light: Colour = Colour.WHITE
    shade: Colour = Colour.BLACK
    cursor: Colour = Colour.YELLOW


class Scheme(Struct, frozen=True, forbid_unknown_fields=True):
    colours: Colours = Colours()
    pattern: Pattern = PLAIN
