"""Art files: sprites as rows of colour letters, and pictures composed from them.

Lines starting with ``#`` are comments. A block runs to the next heading::

    use cluedo/furniture        that file's sprites may be named here
    sprite NAME                 then rows of colour letters, with . for clear
    picture NAME WIDTH HEIGHT   then steps, painted in order:
        put SPRITE X Y [mirror] [FROM>TO]    FROM>TO swaps colours: rR>gG
        fill PAINT X Y WIDTH HEIGHT          PAINT is a colour letter, or a sprite to tile
        oval PAINT X Y WIDTH HEIGHT
        polygon PAINT X Y X Y X Y ...
        line PAINT X Y X Y ...
"""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from retrocluedo import resources
from retrocluedo.machine.colour import colours
from retrocluedo.machine.geometry import Point, line_points
from retrocluedo.machine.sprite import CLEAR, Pixels, Sprite

_HEADINGS = ("use ", "sprite ", "picture ")


@cache
def art(name: str) -> Mapping[str, Sprite]:
    """The sprites and pictures of ``assets/NAME.art``, by name."""
    own: dict[str, Sprite] = {}
    known: dict[str, Sprite] = {}
    for number, (kind, title, *size), body in _blocks(resources.asset(f"{name}.art")):
        if kind == "use":
            known |= art(title)
            continue
        try:
            made = Sprite.from_rows(body) if kind == "sprite" else _compose(size, body, known)
        except (KeyError, ValueError) as error:
            raise ValueError(f"{name}.art line {number}, {title}: {error!r}") from error
        own[title] = known[title] = made
    return own


def _blocks(text: str) -> list[tuple[int, list[str], list[str]]]:
    blocks: list[tuple[int, list[str], list[str]]] = []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line.startswith(_HEADINGS):
            blocks.append((number, line.split(), []))
        elif line and not line.startswith("#"):
            blocks[-1][2].append(line)
    return blocks


def _compose(size: list[str], steps: list[str], known: Mapping[str, Sprite]) -> Sprite:
    width, height = map(int, size)
    canvas = np.full((height, width), CLEAR, np.uint8)
    for verb, paint, *rest in map(str.split, steps):
        sprite = Sprite.from_rows([paint]) if len(paint) == 1 else known[paint]
        if verb == "put":
            _put(canvas, _altered(sprite, rest[2:]).pixels, int(rest[0]), int(rest[1]))
        else:
            x, y, shape = _shape(verb, [int(word) for word in rest])
            tiles = sprite.tiled(*shape.shape[::-1]).pixels
            _put(canvas, np.where(shape, tiles, np.uint8(CLEAR)), x, y)
    return Sprite(canvas)


def _altered(sprite: Sprite, options: list[str]) -> Sprite:
    for option in options:
        if option == "mirror":
            sprite = sprite.mirrored()
        else:
            old, new = option.split(">")
            sprite = sprite.recoloured(dict(zip(colours(old), colours(new), strict=True)))
    return sprite


def _put(canvas: Pixels, pixels: Pixels, x: int, y: int) -> None:
    pixels = pixels[max(-y, 0) :, max(-x, 0) :]
    target = canvas[max(y, 0) :, max(x, 0) :][: pixels.shape[0], : pixels.shape[1]]
    pixels = pixels[: target.shape[0], : target.shape[1]]
    np.copyto(target, pixels, where=pixels != CLEAR)


def _shape(verb: str, numbers: list[int]) -> tuple[int, int, NDArray[np.bool_]]:
    """A shape's top left corner, and which pixels from there it covers."""
    if verb in ("fill", "oval"):
        x, y, width, height = numbers
        if verb == "fill":
            return x, y, np.ones((height, width), bool)
        across, down = ((np.arange(n) + 0.5) / n * 2 - 1 for n in (width, height))
        return x, y, across**2 + down[:, None] ** 2 <= 1
    if verb not in ("polygon", "line"):
        raise ValueError(f"no step called {verb}")
    x, y = min(numbers[::2]), min(numbers[1::2])
    corners = [(a - x, b - y) for a, b in zip(numbers[::2], numbers[1::2], strict=True)]
    shape = np.zeros((max(numbers[1::2]) - y + 1, max(numbers[::2]) - x + 1), bool)
    if verb == "polygon":
        corners.append(corners[0])
        _fill_polygon(shape, corners)
    for start, end in pairwise(corners):
        columns, rows = zip(*line_points(start, end), strict=True)
        shape[rows, columns] = True
    return x, y, shape


def _fill_polygon(shape: NDArray[np.bool_], corners: list[Point]) -> None:
    """A pixel is inside if an odd number of edges pass to its right."""
    across = np.arange(shape.shape[1])
    down = np.arange(shape.shape[0])[:, None]
    for (x1, y1), (x2, y2) in pairwise(corners):
        if y1 != y2:
            beside = (y1 > down) != (y2 > down)
            shape ^= beside & (across < x1 + (down - y1) * (x2 - x1) / (y2 - y1))
