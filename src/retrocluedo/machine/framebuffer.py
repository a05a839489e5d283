"""The screen: 320x200 ink numbers, and the few ways to draw on them. All drawing is clipped."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple, TypeVarTuple

import numpy as np
from numpy.typing import NDArray

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.description import Typing
from retrocluedo.machine.font import NARROW, Font, Mask
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.palette import POWER_ON, Palette, Pen
from retrocluedo.machine.screen_text import NamedPicture, Run, ScreenText
from retrocluedo.machine.sprite import CLEAR, Pixels, Sprite

Ts = TypeVarTuple("Ts")

_UNDRAWN = 255
_BLANK: Pixels = np.zeros((SCREEN.height, SCREEN.width), np.uint8)


class Align(IntEnum):
    """How many halves of a line's width lie left of its x."""

    LEFT = 0
    CENTRE = 1
    RIGHT = 2


Line = tuple[int | None, str]
"""Its y, if more words at that height would carry it on, and its words."""


class Framebuffer:
    def __init__(self) -> None:
        self.pixels = _BLANK.copy()
        self._in_a_line = self.pixels.ravel()  # The same pixels, row after row.
        self.palette = POWER_ON
        self.runs: list[Run | NamedPicture] = []
        self.lines: list[Line] = []
        """What has been written, in that order and with each paragraph whole, for a description."""
        self.overflows: list[str] = []
        """Text that was cut short because it did not fit its box."""
        self.typing: Typing | None = None
        """The text field that is showing."""
        self.parts: list[Box] = []
        self.by_finger = False
        """Whether it is drawn for a page that shows only its `parts`, and names no keys."""
        self.stripes: tuple[Colour, ...] = ()
        """The border's colours row by row, repeating from the picture's top, if it is not plain."""
        self._describing = True
        self._under_pointer = self.pixels

    def clear(self, palette: Palette, pen: Pen = Colour.BLACK) -> None:
        """Start a new picture in these inks."""
        self.palette = palette
        self.pixels.fill(palette.ink(pen))
        self.runs.clear()
        self.lines.clear()
        self.overflows.clear()
        self.parts.clear()
        self.typing = None
        self.stripes = ()
        self._under_pointer = self.pixels

    def fill(self, box: Box, pen: Pen) -> None:
        self.pixels[_clipped(*box)].fill(self.palette.ink(pen))

    def outline(self, box: Box, pen: Pen) -> None:
        """The box's outermost pixels."""
        ink = self.palette.ink(pen)
        for edge in _edges(*box):
            self.pixels[edge].fill(ink)

    def blit(self, sprite: Sprite, x: int, y: int) -> None:
        inks, solid = _inked(sprite, self.palette.table)
        height, width = inks.shape
        area = self.pixels[_clipped(x, y, width, height)]
        if area.shape != inks.shape:
            part = _showing(area, x, y)
            inks, solid = inks[part], None if solid is None else solid[part]
        if solid is None:
            area[...] = inks
        else:
            np.copyto(area, inks, where=solid)

    def blit_centred(self, sprite: Sprite, box: Box) -> None:
        place = box.centred(sprite.width, sprite.height)
        self.blit(sprite, place.x, place.y)

    def tile(self, box: Box, sprite: Sprite) -> None:
        """Cover the box with copies of a sprite."""
        self.blit(_tiled(sprite, box.width, box.height), box.x, box.y)

    def text(
        self, text: str, x: int, y: int, pen: Pen, font: Font = NARROW, align: Align = Align.LEFT
    ) -> Box:
        """Draw one line over what is there, and return the box that it takes."""
        box, place, strokes = _laid_out(text, x, y, font, align)
        ink = self.palette.ink(pen)
        self.runs.append(Run(text, box, font, ink, place, self.pixels[place].tobytes()))
        self._in_a_line[strokes] = ink
        if self._describing:
            if self.lines and self.lines[-1][0] == y:
                text = f"{self.lines.pop()[1]} {text}"
            self.lines.append((y, text))
        return box

    def picture(self, sprite: Sprite, name: str, x: int, y: int) -> None:
        """Draw a picture that stands for a word, level with the capitals of a line at `y`."""
        self.blit(sprite, x, y - 1)  # Capitals leave their last rows bare.
        place = _clipped(x, y - 1, sprite.width, sprite.height)
        box = Box(x, y, sprite.width + 1, NARROW.height)
        self.runs.append(NamedPicture(name, box, place, self.pixels[place].tobytes()))

    @contextmanager
    def undescribed(self) -> Iterator[None]:
        """Leave out of the description what is written within: it is said in another way."""
        before, self._describing = self._describing, False
        try:
            yield
        finally:
            self._describing = before

    def describe(self, words: str) -> None:
        """Add a line to the description, at this point in the reading order."""
        if self._describing:
            self.lines.append((None, words))

    def part(self, box: Box) -> None:
        """Have a page show this part of the picture to a finger. It shows no other.

        A part fills the page's width. One under 100 pixels wide stands beside the words instead.
        """
        self.parts.append(box)

    def cached(self, draw: Callable[["Framebuffer", *Ts], object], *arguments: *Ts) -> None:
        """Do ``draw(self, *arguments)``, by copying what it drew last time if there was one.

        What it draws must follow from its arguments alone, and they must be hashable. It may not
        clear the screen, and must draw the ground of any text.
        """
        drawing = _drawn(draw, arguments, self.palette)
        np.copyto(self.pixels[drawing.place], drawing.inks, where=drawing.solid)
        self.runs += drawing.runs
        if self._describing:
            self.lines += drawing.lines
        self.overflows += drawing.overflows
        self.parts += drawing.parts

    def pointer(self, sprite: Sprite, x: int, y: int) -> None:
        """Draw the mouse pointer, last of all. A reader sees past it, and so does `read`."""
        self._under_pointer = self.pixels.copy()
        self.blit(sprite, x, y)

    def read(self) -> ScreenText:
        return ScreenText(self.runs, self._under_pointer)


_Slices = tuple[slice, slice]


class _CachedDrawing(NamedTuple):
    place: _Slices
    inks: Pixels
    solid: Mask | bool
    runs: list[Run | NamedPicture]
    lines: list[Line]
    overflows: list[str]
    parts: list[Box]


@lru_cache(maxsize=128)
def _drawn(
    draw: Callable[..., object], arguments: tuple[Hashable, ...], palette: Palette
) -> _CachedDrawing:
    screen = Framebuffer()
    screen.palette = palette
    screen.pixels.fill(_UNDRAWN)
    draw(screen, *arguments)
    solid = screen.pixels != _UNDRAWN
    place = _extent(solid.any(axis=1)), _extent(solid.any(axis=0))
    inks, solid = screen.pixels[place].copy(), solid[place].copy()
    return _CachedDrawing(
        place,
        inks,
        bool(solid.all()) or solid,
        screen.runs,
        screen.lines,
        screen.overflows,
        screen.parts,
    )


def _extent(drawn: Mask | np.bool_) -> slice:
    lines = np.flatnonzero(drawn)
    return slice(lines[0], lines[-1] + 1) if lines.size else slice(0)


@lru_cache(maxsize=4096)
def _clipped(x: int, y: int, width: int, height: int) -> _Slices:
    return slice(max(y, 0), max(y + height, 0)), slice(max(x, 0), max(x + width, 0))


@lru_cache(maxsize=1024)
def _edges(x: int, y: int, width: int, height: int) -> list[_Slices]:
    rows = [_clipped(x, top, width, 1) for top in (y, y + height - 1)]
    return rows + [_clipped(left, y, 1, height) for left in (x, x + width - 1)]


@lru_cache(maxsize=2048)
def _laid_out(
    text: str, x: int, y: int, font: Font, align: Align
) -> tuple[Box, _Slices, NDArray[np.intp]]:
    """A line's box, the part of the screen that it takes, and the pixels of its strokes.

    They are counted along the screen's rows, which is several times quicker to ink than a mask.
    """
    strokes = font.mask(text)
    height, width = strokes.shape
    box = Box(x - width * align // 2, y, width, height)
    place = _clipped(*box)
    rows, columns = np.nonzero(strokes[_showing(_BLANK[place], box.x, y)])
    return box, place, (rows + place[0].start) * SCREEN.width + columns + place[1].start


def _showing(area: Pixels, x: int, y: int) -> _Slices:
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
