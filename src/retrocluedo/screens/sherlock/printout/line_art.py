"""Line drawings that can be drawn at any size, from ``assets/sherlock/print.lines``.

``drawing NAME`` is followed by its steps, painted in order. A step is a pen and a path::

    line, bold      a thin or a thick stroke
    shape           a thin stroke round white, which hides what is behind
    solid, white    a filled area
    erase           a thick white stroke

A path is written as in SVG, with M, L, Q, C and Z. ``O X Y RX RY`` is a whole oval.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from math import ceil, comb, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from retrocluedo.resources import asset

Points = NDArray[np.float64]

_UNITS = 100  # Along the side of a block.
_FINER = 4  # Pillow rounds a stroke's corners to whole pixels, so it draws larger and shrinks.
_BLACK, _WHITE = 255, 0


class _Stroke(NamedTuple):
    fill: int | None
    stroke: int
    thickness: float


_PENS = {
    "line": _Stroke(None, _BLACK, 1),
    "bold": _Stroke(None, _BLACK, 1.8),
    "shape": _Stroke(_WHITE, _BLACK, 1),
    "solid": _Stroke(_BLACK, _BLACK, 0.5),
    "white": _Stroke(_WHITE, _WHITE, 0.5),
    "erase": _Stroke(None, _WHITE, 2),
}


class Drawing(NamedTuple):
    ink: Image.Image
    """Set where it is black."""
    cover: Image.Image
    """Set where it is black or white, and hides what is behind."""
    x: int
    y: int
    """Of both masks, from the drawing's origin."""


@lru_cache(maxsize=512)
def drawing(name: str, side: int) -> Drawing:
    """At the scale that makes a block `side` dots across."""
    steps = [(pen, path * side / _UNITS) for pen, path in _drawings()[name]]
    # Strokes grow more slowly than the picture, so that a large one is still light.
    thin = 1.3 + side / 60
    points = np.vstack([path for _, path in steps])
    x, y = (floor(least - 2 * thin) for least in points.min(axis=0))
    right, bottom = (ceil(most + 2 * thin) for most in points.max(axis=0))
    ink, cover = (Image.new("L", ((right - x) * _FINER, (bottom - y) * _FINER)) for _ in range(2))
    for pen, path in steps:
        fine, width = (path - (x, y)) * _FINER, round(thin * pen.thickness * _FINER)
        _paint(ink, fine, pen.fill, pen.stroke, width)
        _paint(cover, fine, None if pen.fill is None else _BLACK, _BLACK, width)
    return Drawing(_shrunk(ink), _shrunk(cover), x, y)


def _paint(image: Image.Image, path: Points, fill: int | None, stroke: int, width: int) -> None:
    draw, points, radius = ImageDraw.Draw(image), [(x, y) for x, y in path.tolist()], width / 2
    if fill is not None:
        draw.polygon(points, fill)
    draw.line(points, stroke, width)
    for x, y in points:
        draw.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), stroke)


def _shrunk(image: Image.Image) -> Image.Image:
    return image.reduce(_FINER).convert("1", dither=Image.Dither.NONE)


@cache
def _drawings() -> dict[str, list[tuple[_Stroke, Points]]]:
    drawings: dict[str, list[tuple[_Stroke, Points]]] = {}
    steps: list[tuple[_Stroke, Points]] = []
    for line in asset("sherlock/print.lines").splitlines():
        word, _, rest = line.partition(" ")
        if word == "drawing":
            steps = drawings[rest.replace("_", " ")] = []
        elif word not in ("", "#"):
            steps += [(_PENS[word], path) for path in _paths(rest)]
    return drawings


def _paths(text: str) -> Iterator[Points]:
    """Each unbroken run of a path, with its curves cut into short straight lines."""
    for run in re.findall(r"[MO][^MO]*", text):
        points = np.empty((0, 2))
        for command, numbers in re.findall(r"([A-Z])([^A-Z]*)", run):
            given = np.array(numbers.split(), float).reshape(-1, 2)
            if command == "O":
                angles = np.linspace(0, 2 * np.pi, 49)
                given = given[0] + given[1] * np.column_stack([np.cos(angles), np.sin(angles)])
            elif command in "QC":
                given = _bezier(np.vstack([points[-1], given]))
            elif command == "Z":
                given = points[:1]
            points = np.vstack([points, given])
        yield points


def _bezier(controls: Points) -> Points:
    along, order = np.linspace(0, 1, 17)[1:], len(controls) - 1
    weights = [comb(order, k) * along**k * (1 - along) ** (order - k) for k in range(order + 1)]
    return np.column_stack(weights) @ controls
