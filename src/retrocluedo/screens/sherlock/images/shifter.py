"""The image shifter: a box that an X divides into four buttons, each with an arrow."""

from functools import lru_cache

import numpy as np

from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.sprite import CLEAR, Sprite
from retrocluedo.ui.style import Style, bevel

SHIFTER = Box(177, 145, 45, 45)
_REACH = SHIFTER.width // 2


def direction_at(point: Point) -> Point | None:
    """The way that the arrow under a point faces. The X itself belongs to no arrow."""
    across, down = point[0] - SHIFTER.x - _REACH, point[1] - SHIFTER.y - _REACH
    if not SHIFTER.holds(point) or abs(across) == abs(down):
        return None
    return (across // abs(across), 0) if abs(across) > abs(down) else (0, down // abs(down))


def draw_shifter(screen: Framebuffer, style: Style, held: Point | None, *, focused: bool) -> None:
    bevel(screen, SHIFTER, style.button, style)
    screen.blit(_face(style, held), SHIFTER.x + 1, SHIFTER.y + 1)
    if focused:
        screen.outline(SHIFTER.inset(-1), style.focus)


@lru_cache(maxsize=8)
def _face(style: Style, held: Point | None) -> Sprite:
    down, across = np.mgrid[1 - _REACH : _REACH, 1 - _REACH : _REACH]
    face = np.full(down.shape, CLEAR, np.uint8)
    for x, y in (0, -1), (0, 1), (-1, 0), (1, 0):
        ahead, aside = across * x + down * y, abs(across * y + down * x)
        head = (ahead >= 13) & (ahead + aside <= 18)
        shaft = (ahead >= 8) & (ahead < 13) & (aside <= 1)
        if (x, y) == held:
            face[ahead > aside] = style.label
        face[head | shaft] = style.button if (x, y) == held else style.label
    face[abs(across) == abs(down - 1)] = style.light
    face[abs(across) == abs(down)] = style.label
    return Sprite(face)
