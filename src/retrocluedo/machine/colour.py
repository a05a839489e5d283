"""The CPC's 27 colours, and how each looks on a colour monitor and a green one."""

from enum import IntEnum

Rgb = tuple[int, int, int]

LEGIBLE_GAP = 8
"""How far apart in number text and its ground must be, to be read on the green monitor."""


class Colour(IntEnum):
    """The number is 9 * green + 3 * red + blue, each gun being off, half or full."""

    BLACK = 0
    NAVY = 1
    BLUE = 2
    MAROON = 3
    PLUM = 4
    VIOLET = 5
    RED = 6
    ROSE = 7
    MAGENTA = 8
    GREEN = 9
    TEAL = 10
    SKY = 11
    OLIVE = 12
    GREY = 13
    LAVENDER = 14
    ORANGE = 15
    PINK = 16
    ORCHID = 17
    BRIGHT_GREEN = 18
    SEA_GREEN = 19
    CYAN = 20
    LIME = 21
    MINT = 22
    ICE = 23
    YELLOW = 24
    IVORY = 25
    WHITE = 26

    def rgb(self, green_monitor: bool = False) -> Rgb:
        if green_monitor:
            glow = self / Colour.WHITE
            return round(70 * glow), round(255 * glow), round(90 * glow)
        return _GUN[self // 3 % 3], _GUN[self // 9], _GUN[self % 3]


LETTERS = "KbBrmvRuMgtsywlOPqGeCLncYiW"
"""What stands for each colour in art files, in order of number."""

_GUN = (0, 128, 255)


def colours(letters: str) -> tuple[Colour, ...]:
    return tuple(Colour(LETTERS.index(letter)) for letter in letters)
