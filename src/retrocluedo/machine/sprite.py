"""A small picture in CPC colours, with holes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from retrocluedo.machine.colour import LETTERS, Colour

Pixels = NDArray[np.uint8]

CLEAR = len(Colour)
"""The value of a pixel that lets what is behind show through, written ``.``."""

_ALPHABET = (LETTERS + ".").encode()
_VALUES = bytes.maketrans(_ALPHABET, bytes(range(len(_ALPHABET))))


@dataclass(frozen=True, eq=False)
class Sprite:
    """Never changed once made, so that the framebuffer can keep its inked form."""

    pixels: Pixels

    @classmethod
    def from_rows(cls, rows: Iterable[str]) -> "Sprite":
        lines = list(rows)
        for number, line in enumerate(lines, 1):
            if len(line) != len(lines[0]):
                raise ValueError(f"row {number} is {len(line)} wide, not {len(lines[0])}")
        letters = "".join(lines).encode()
        if unknown := letters.translate(None, _ALPHABET):
            raise ValueError(f"{unknown.decode()[0]!r} is no colour's letter")
        return cls(np.frombuffer(letters.translate(_VALUES), np.uint8).reshape(len(lines), -1))

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    @property
    def colours(self) -> set[Colour]:
        return {Colour(value) for value in set(self.pixels.tobytes()) - {CLEAR}}

    def mirrored(self) -> "Sprite":
        return Sprite(self.pixels[:, ::-1])

    def enlarged(self, times: int) -> "Sprite":
        return Sprite(self.pixels.repeat(times, 0).repeat(times, 1))

    def tiled(self, width: int, height: int) -> "Sprite":
        copies = height // self.height + 1, width // self.width + 1
        return Sprite(np.tile(self.pixels, copies)[:height, :width])

    def recoloured(self, swaps: Mapping[Colour, Colour]) -> "Sprite":
        table = np.arange(CLEAR + 1, dtype=np.uint8)
        table[list(swaps)] = list(swaps.values())
        return Sprite(table[self.pixels])
