"""The machine's two fonts, read from its character ROMs.

A ROM is ``ROM_HEADER`` and then one ``ROM_GLYPH`` record for each character: its code point, its
advance, and eight rows from the top with the leftmost pixel in the high bit.
"""

import struct
import unicodedata
from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from retrocluedo import resources
from retrocluedo.machine.spelling import spell

ROM_HEADER = b"RCFONT\x00\x01"  # Ends with the format's version.
ROM_GLYPH = struct.Struct(">HB8s")

Mask = NDArray[np.bool_]


class Font:
    """Sets any text on one line. Characters it lacks are spelt with those it has."""

    height = 8

    def __init__(self, name: str) -> None:
        self.name = name
        self._mask = lru_cache(maxsize=1024)(self._set)
        self._width: Callable[[str], int] = lru_cache(maxsize=1024)(self._measure)
        self._glyph = lru_cache(maxsize=1024)(self._spell)
        self._advance: Callable[[str], int] = lru_cache(maxsize=1024)(
            lambda character: self._glyph(character).shape[1]
        )

    def mask(self, text: str) -> Mask:
        """The text's pixels, read-only, of shape ``(height, width(text))``."""
        return self._mask(text)

    def spelt(self, text: str) -> str:
        """The characters that are drawn for the text."""
        return spell("".join(_composed(text)), self._rom)

    def width(self, text: str) -> int:
        """The sum of the advances, so the last spacing column is included."""
        return self._width(text)

    def advances(self, text: str) -> list[int]:
        """How far each character moves the pen."""
        return [*map(self._advance, _composed(text))]

    @cached_property
    def _rom(self) -> dict[str, Mask]:
        records = resources.rom(f"{self.name}.rom").removeprefix(ROM_HEADER)
        return {
            chr(code): np.unpackbits(np.frombuffer(rows, np.uint8)[:, None], 1, advance).view(bool)
            for code, advance, rows in ROM_GLYPH.iter_unpack(records)
        }

    def _measure(self, text: str) -> int:
        return sum(map(self._advance, _composed(text)))

    def _spell(self, character: str) -> Mask:
        return self._joined([self._rom[letter] for letter in spell(character, self._rom)])

    def _set(self, text: str) -> Mask:
        return self._joined([*map(self._glyph, _composed(text))])

    def _joined(self, glyphs: list[Mask]) -> Mask:
        mask = np.concatenate(glyphs, axis=1) if glyphs else np.zeros((self.height, 0), bool)
        mask.flags.writeable = False
        return mask


def _composed(text: str) -> str | list[str]:
    """One item for each character, with combining accents moved on to their letters."""
    if text.isascii():
        return text
    items = list(text)
    for index in range(len(items) - 1, 0, -1):
        if unicodedata.combining(text[index]):
            items[index - 1 : index + 1] = items[index - 1] + items[index], ""
    return [unicodedata.normalize("NFC", item) for item in items]


WIDE = Font("wide")
NARROW = Font("narrow")
