"""Sentences wrapped to a box, with words in other colours and small pictures among them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from retrocluedo.machine.font import NARROW, Font
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.palette import Pen
from retrocluedo.machine.sprite import Sprite

PITCH = 8


class Tinted(NamedTuple):
    text: str
    pen: Pen | None


class Pictured(NamedTuple):
    """A picture in place of a word. A bare sprite is only an ornament, and is not read out."""

    sprite: Sprite
    name: str


Part = str | Tinted | Pictured | Sprite
Prose = str | Sequence[Part]
"""Lines break at spaces and newlines only, so a picture keeps the comma that follows it."""

_Piece = Tinted | Pictured
_Pieces = tuple[_Piece, ...]


def write(
    screen: Framebuffer,
    box: Box,
    prose: Prose,
    pen: Pen,
    *,
    font: Font = NARROW,
    align: Align = Align.LEFT,
    pitch: int = PITCH,
) -> int:
    """Draw from the top of the box, and return the y at which a further line would go."""
    lines = _placed(_parts(prose), box.width, font, align)
    room = (box.height - font.height) // pitch + 1
    if len(lines) > room:
        screen.overflows.append(str(prose))
    left, y = box.x, box.y
    with screen.undescribed():
        for line in lines[:room]:
            for x, piece in line:
                if isinstance(piece, Pictured):
                    screen.picture(piece.sprite, piece.name, left + x, y)
                else:
                    screen.text(
                        piece.text, left + x, y, pen if piece.pen is None else piece.pen, font
                    )
            y += pitch
    screen.describe(in_words(prose))
    return y


def in_words(prose: Prose) -> str:
    """As plain text, with each picture's name in its place."""
    return _in_words(_parts(prose))


@lru_cache(maxsize=512)
def _in_words(parts: tuple[Part, ...]) -> str:
    def words(part: Part) -> str:
        if isinstance(part, Tinted | Pictured):
            return part.text if isinstance(part, Tinted) else part.name
        return part if isinstance(part, str) else ""

    return "".join(map(words, parts))


def height(prose: Prose, width: int, *, font: Font = NARROW, pitch: int = PITCH) -> int:
    return len(_wrap(_parts(prose), width, font)) * pitch


def width(prose: Prose, most: int, *, font: Font = NARROW) -> int:
    """Of the longest line, when wrapped to `most`."""
    return max(_width(line, font) for line in _wrap(_parts(prose), most, font))


@lru_cache(maxsize=256)
def shortened(text: str, width: int, font: Font = NARROW) -> str:
    """The text, or as much of it as fits with an ellipsis."""
    if font.width(text) <= width:
        return text
    text = text[:width]
    while text and font.width(text + "…") > width:
        text = text[:-1]
    return text + "…"


def _parts(prose: Prose) -> tuple[Part, ...]:
    return (prose,) if isinstance(prose, str) else tuple(prose)


def _width(pieces: Sequence[_Piece], font: Font) -> int:
    return sum(
        p.sprite.width + 1 if isinstance(p, Pictured) else font.width(p.text) for p in pieces
    )


@lru_cache(maxsize=512)
def _placed(
    parts: tuple[Part, ...], width: int, font: Font, align: Align
) -> list[list[tuple[int, _Piece]]]:
    """Each line's pieces, with their distances from the left."""
    lines = []
    for line in _wrap(parts, width, font):
        indent = (width - _width(line, font)) * align // 2
        lines.append([(indent + _width(line[:i], font), piece) for i, piece in enumerate(line)])
    return lines


@lru_cache(maxsize=512)
def _wrap(parts: tuple[Part, ...], width: int, font: Font) -> tuple[_Pieces, ...]:
    lines: list[list[_Piece]] = [[]]
    used = 0  # Of the last line's width.
    for gap, word in _words(parts):
        needed = _width(word, font)
        if "\n" in gap:
            lines += [[] for _ in range(gap.count("\n"))]
            used = 0
        elif lines[-1] and used + font.width(gap) + needed > width:
            lines.append([])
            used = 0
        elif lines[-1]:
            lines[-1].append(Tinted(gap, None))
            used += font.width(gap)
        if needed <= width:
            lines[-1] += word
            used += needed
            continue
        for piece in _letters(word):
            if lines[-1] and used + _width([piece], font) > width:
                lines.append([])
                used = 0
            lines[-1].append(piece)
            used += _width([piece], font)
    return tuple(map(_joined, lines))


def _words(parts: tuple[Part, ...]) -> Iterator[tuple[str, list[_Piece]]]:
    """Each word, with the white space before it."""
    gap = ""
    word: list[_Piece] = []
    for part in parts:
        if isinstance(part, Sprite | Pictured):
            word.append(Pictured(part, "") if isinstance(part, Sprite) else part)
            continue
        text, pen = (part, None) if isinstance(part, str) else part
        for token in re.findall(r"[ \n]+|[^ \n]+", text):
            if token[0] not in " \n":
                word.append(Tinted(token, pen))
            elif word:
                yield gap, word
                gap, word = token, []
            else:
                gap += token
    if word:
        yield gap, word


def _letters(word: list[_Piece]) -> Iterator[_Piece]:
    """A word too long for any line, such as a path, may break anywhere."""
    for piece in word:
        if isinstance(piece, Pictured):
            yield piece
        else:
            yield from (Tinted(letter, piece.pen) for letter in piece.text)


def _joined(line: list[_Piece]) -> _Pieces:
    """Neighbouring words of one colour as one run, which is quicker to draw."""
    joined: list[_Piece] = []
    for piece in line:
        last = joined[-1] if joined else None
        if (
            isinstance(piece, Tinted)
            and isinstance(last, Tinted)
            and (piece.pen == last.pen or piece.text.isspace())
        ):
            joined[-1] = Tinted(last.text + piece.text, last.pen)
        else:
            joined.append(piece)
    return tuple(joined)
