"""The screen: 320x200 ink numbers, and the few ways to draw on them. All drawing is clipped."""

from enum import IntEnum
from functools import lru_cache

import numpy as np

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import NARROW, Font, Mask
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.palette import POWER_ON, Palette, Pen
from retrocluedo.machine.screen_text import Run, ScreenText
from retrocluedo.machine.sprite import CLEAR, Pixels, Sprite


class Align(IntEnum):
    """How many halves of a line's width lie left of its x."""

    LEFT = 0
    CENTRE = 1
    RIGHT = 2


class Framebuffer:
    def __init__(self) -> None:
        self.pixels: Pixels = np.zeros((SCREEN.height, SCREEN.width), np.uint8)
        self.palette = POWER_ON
        self.runs: list[Run] = []
        self.overflows: list[str] = []
        """Text that was cut short because it did not fit its box."""
        self.text_cursor: Box | None = None
        """Where typing would appear, if a text field is showing."""
        self._under_pointer = self.pixels

    def clear(self, palette: Palette, pen: Pen = Colour.BLACK) -> None:
        """Start a new picture in these inks."""
        self.palette = palette
        self.pixels.fill(palette.ink(pen))
        self.runs.clear()
        self.overflows.clear()
        self.text_cursor = None
        self._under_pointer = self.pixels

    def fill(self, box: Box, pen: Pen) -> None:
        self._area(*box).fill(self.palette.ink(pen))

    def outline(self, box: Box, pen: Pen) -> None:
        """The box's outermost pixels."""
        x, y, width, height = box
        ink = self.palette.ink(pen)
        self._area(x, y, width, 1).fill(ink)
        self._area(x, y + height - 1, width, 1).fill(ink)
        self._area(x, y, 1, height).fill(ink)
        self._area(x + width - 1, y, 1, height).fill(ink)

    def blit(self, sprite: Sprite, x: int, y: int) -> None:
        inks, solid = _inked(sprite, self.palette.table)
        area = self._area(x, y, *inks.shape[::-1])
        if area.shape != inks.shape:
            part = _showing(area, x, y)
            inks, solid = inks[part], None if solid is None else solid[part]
        if solid is None:
            area[...] = inks
        else:
            np.copyto(area, inks, where=solid)

    def tile(self, box: Box, sprite: Sprite) -> None:
        """Cover the box with copies of a sprite."""
        self.blit(_tiled(sprite, box.width, box.height), box.x, box.y)

    def text(
        self, text: str, x: int, y: int, pen: Pen, font: Font = NARROW, align: Align = Align.LEFT
    ) -> Box:
        """Draw one line over what is there, and return the box that it takes."""
        strokes = font.mask(text)
        height, width = strokes.shape
        box = Box(x - width * align // 2, y, width, height)
        area = self._area(*box)
        if area.shape != strokes.shape:
            strokes = strokes[_showing(area, box.x, y)]
        ink = self.palette.ink(pen)
        self.runs.append(Run(text, box, font, ink, area.copy()))
        area[strokes] = ink
        return box

    def pointer(self, sprite: Sprite, x: int, y: int) -> None:
        """Draw the mouse pointer, last of all. A reader sees past it, and so does `read`."""
        self._under_pointer = self.pixels.copy()
        self.blit(sprite, x, y)

    def read(self) -> ScreenText:
        return ScreenText(self.runs, self._under_pointer)

    def _area(self, x: int, y: int, width: int, height: int) -> Pixels:
        if x >= 0 and y >= 0:
            return self.pixels[y : y + height, x : x + width]
        return self.pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]


def _showing(area: Pixels, x: int, y: int) -> tuple[slice, slice]:
    """The part of a picture at (x, y) that falls within its clipped area."""
    left, top = max(-x, 0), max(-y, 0)
    return slice(top, top + area.shape[0]), slice(left, left + area.shape[1])


@lru_cache(maxsize=1024)
def _inked(sprite: Sprite, table: bytes) -> tuple[Pixels, Mask | None]:
    inks = np.frombuffer(sprite.pixels.tobytes().translate(table), np.uint8)
    solid: Mask = sprite.pixels != CLEAR
    return inks.reshape(solid.shape), None if solid.all() else solid


@lru_cache(maxsize=32)
def _tiled(sprite: Sprite, width: int, height: int) -> Sprite:
    return sprite.tiled(width, height)
