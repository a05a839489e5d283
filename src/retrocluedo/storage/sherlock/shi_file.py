"""The .SHI file: an image set as CPC colour numbers. Its layout is in docs/reference/files.md."""

import json
from typing import Annotated

import msgspec
from msgspec import Meta

from retrocluedo.errors import InputError
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.palette import Palette
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.formats import Format
from retrocluedo.storage.sherlock.image_set import ALL_BLOCKS, SHERLOCK_INKS, SIDE, ImageSet

_Number = Annotated[int, Meta(ge=0, lt=len(Colour))]
_PixelRow = Annotated[list[_Number], Meta(min_length=SIDE, max_length=SIDE)]
_PixelRows = Annotated[list[_PixelRow], Meta(min_length=SIDE, max_length=SIDE)]
_Row = Annotated[list[_PixelRows], Meta(min_length=SIZE, max_length=SIZE)]

_NEAREST_INK = bytes(SHERLOCK_INKS[ink] for ink in Palette(SHERLOCK_INKS).table)


class StoredImages(msgspec.Struct, forbid_unknown_fields=True):
    rows: Annotated[list[_Row], Meta(min_length=SIZE, max_length=SIZE)]
    empty: _PixelRows

    @classmethod
    def of(cls, images: ImageSet) -> "StoredImages":
        *blocks, empty = (images.full(block).pixels.tolist() for block in ALL_BLOCKS)
        return cls([blocks[start : start + SIZE] for start in range(0, len(blocks), SIZE)], empty)

    def images(self) -> ImageSet:
        pictures = [*(picture for row in self.rows for picture in row), self.empty]
        return ImageSet(
            tuple(b"".join(map(bytes, lines)).translate(_NEAREST_INK) for lines in pictures)
        )


SHI = Format("sherlock-images", StoredImages)


def encode_shi(images: ImageSet) -> bytes:
    return SHI.encode(StoredImages.of(images))


def decode_shi(contents: bytes, source: str) -> ImageSet:
    """`source` names the file in errors."""
    if not contents:
        raise InputError(f"{source}: the file is empty")
    if not _opens_like_json(contents):
        raise InputError(
            f"{source}: not a retrocluedo image set. The DOS game's .SHI files have the same"
            " ending but another format, and cannot be read"
        )
    return SHI.decode(contents, source).images()


def _opens_like_json(contents: bytes) -> bool:
    """Only the start counts, so that one of ours with damage further on is still known as ours."""
    return contents[:64].decode(json.detect_encoding(contents), "replace").lstrip()[:1] in ("{", "")
