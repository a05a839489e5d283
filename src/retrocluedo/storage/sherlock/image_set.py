"""The pictures on Sherlock's blocks: 36 in row order, then the empty one.

`image_references.open_images` gives the set that a player's settings name.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from zlib import crc32

import numpy as np

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import colours
from retrocluedo.machine.sprite import Sprite
from retrocluedo.resources import asset
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE, STANDARD
from retrocluedo.sherlock.reasoning.wording import NAMES

SHERLOCK_INKS = colours("KbBrmRgtswOPGYiW")
"""Sherlock's one fixed palette."""

SIDE = 16
"""A full-size picture's width and height."""

EMPTY = Block(SIZE, 0)
"""The empty block, which stands by itself in a seventh row."""

ALL_BLOCKS = (*STANDARD.blocks, EMPTY)

Picture = bytes
"""A colour number for each pixel, row after row. Every colour is one of `SHERLOCK_INKS`."""


def full_size(picture: Picture) -> Sprite:
    return Sprite(np.frombuffer(picture, np.uint8).reshape(SIDE, SIDE))


def half_size(picture: Picture) -> Sprite:
    """Every other row and column, starting with the first."""
    return Sprite(full_size(picture).pixels[::2, ::2])


@lru_cache(maxsize=256)
def _resized(picture: Sprite, side: int) -> Sprite:
    """Rows and columns are dropped or repeated evenly. Those of the half size always stay."""
    kept = np.arange(side) * SIDE // side
    return Sprite(picture.pixels[np.ix_(kept, kept)])


@dataclass(frozen=True)
class ImageSet:
    """A value. One set always gives the same sprites, so they may be used as cache keys."""

    pictures: tuple[Picture, ...] = field(repr=False)
    """One for each of `ALL_BLOCKS`."""

    def picture(self, block: Block) -> Picture:
        return self.pictures[STANDARD.index(block)]

    def full(self, block: Block) -> Sprite:
        return self._full[STANDARD.index(block)]

    def half(self, block: Block) -> Sprite:
        return self._half[STANDARD.index(block)]

    def sized(self, block: Block, side: int) -> Sprite:
        return _resized(self.full(block), side)

    @property
    def empty(self) -> Sprite:
        """At full size. Its half size is ``half(EMPTY)``."""
        return self.full(EMPTY)

    def name(self, block: Block) -> str:
        """A picture that has no name goes by its place."""
        return (
            picture_name(self.picture(block)) or f"picture {block.item + 1} of row {block.row + 1}"
        )

    def replacing(self, changes: Mapping[Block, Picture]) -> "ImageSet":
        return ImageSet(tuple(changes.get(block, self.picture(block)) for block in ALL_BLOCKS))

    @cached_property
    def _full(self) -> list[Sprite]:
        return [full_size(picture) for picture in self.pictures]

    @cached_property
    def _half(self) -> list[Sprite]:
        return [half_size(picture) for picture in self.pictures]


def built_in() -> ImageSet:
    return _shipped("blocks")


def tudor_close() -> ImageSet:
    return _shipped("tudor_close")


def picture_name(picture: Picture) -> str | None:
    """What a shipped picture shows, wherever it now stands. Any other may be of anything."""
    return _names().get(picture) or _former_names().get(crc32(picture))


@cache
def _names() -> dict[Picture, str]:
    names = {built_in().picture(block): NAMES[block.row][block.item] for block in STANDARD.blocks}
    for block, name in zip(STANDARD.blocks, art("sherlock/tudor_close"), strict=False):
        names[tudor_close().picture(block)] = name.replace("_", " ")
    return names


@cache
def _former_names() -> dict[int, str]:
    lines = (line.split(maxsplit=1) for line in asset("sherlock/former_blocks.txt").splitlines())
    return {int(checksum, 16): name for checksum, name in lines if checksum != "#"}


@cache
def _shipped(name: str) -> ImageSet:
    return ImageSet(tuple(sprite.pixels.tobytes() for sprite in art(f"sherlock/{name}").values()))
