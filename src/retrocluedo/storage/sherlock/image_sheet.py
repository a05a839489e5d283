"""An image set as one PNG, six blocks across and seven down, for any paint program to edit."""

import struct
from io import BytesIO

import numpy as np
from numpy.typing import NDArray

from retrocluedo.errors import InputError
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.png import encode_png
from retrocluedo.storage.sherlock.image_set import ALL_BLOCKS, SHERLOCK_INKS, SIDE, ImageSet

PNG_SIGNATURE = b"\x89PNG"
WIDTH, HEIGHT = SIZE * SIDE, (SIZE + 1) * SIDE
MAX_SCALE = 16

_BIT_DEPTH = 24  # Where a PNG's header gives it.
_NUMBERS = np.array(SHERLOCK_INKS, np.uint8)
_INK_RGB = np.array([ink.rgb() for ink in SHERLOCK_INKS], np.uint8)

Rgb = NDArray[np.int32]
"""Red, green and blue from 0 to 255, for each pixel."""


def encode_sheet(images: ImageSet) -> bytes:
    """The spare end of the last row shows the inks, for a paint program's colour picker."""
    numbers = np.empty((HEIGHT, WIDTH), np.uint8)
    numbers[-SIDE:, SIDE:] = _NUMBERS.repeat((WIDTH - SIDE) // len(_NUMBERS))
    for block in ALL_BLOCKS:
        numbers[_place(block)] = images.full(block).pixels
    return encode_png(np.searchsorted(_NUMBERS, numbers).astype(np.uint8), _INK_RGB.tolist())


def decode_sheet(contents: bytes, source: str) -> ImageSet:
    """Each colour becomes the nearest ink. `source` names the file in errors."""
    if not contents.startswith(PNG_SIGNATURE):
        raise InputError(f"{source}: not a PNG picture")
    try:
        rgb = _rgb_over_black(contents, source)
    except (OSError, SyntaxError, ValueError, LookupError, EOFError, struct.error) as error:
        raise InputError(f"{source}: a damaged PNG ({error})") from error
    scale = len(rgb) // HEIGHT
    rgb = rgb[scale // 2 :: scale, scale // 2 :: scale]
    distances = ((rgb[:, :, None] - _INK_RGB) ** 2).sum(axis=-1)
    numbers = _NUMBERS[distances.argmin(axis=-1)]
    return ImageSet(tuple(numbers[_place(block)].tobytes() for block in ALL_BLOCKS))


def _place(block: Block) -> tuple[slice, slice]:
    top, left = block.row * SIDE, block.item * SIDE
    return slice(top, top + SIDE), slice(left, left + SIDE)


def _rgb_over_black(contents: bytes, source: str) -> Rgb:
    from PIL.PngImagePlugin import PngImageFile  # Slow, and start-up has no need of it.

    sheet = PngImageFile(BytesIO(contents))  # This reads the size, and no pixels yet.
    if sheet.size not in [(WIDTH * scale, HEIGHT * scale) for scale in range(1, MAX_SCALE + 1)]:
        size = f"{sheet.width} by {sheet.height} pixels"
        wanted = f"{WIDTH} by {HEIGHT}, or 2 to {MAX_SCALE} times that"
        raise InputError(f"{source}: {size}, but a sheet is {wanted}")
    PngImageFile(BytesIO(contents)).verify()
    depth, clear = contents[_BIT_DEPTH], sheet.info.get("transparency")
    # Pillow clips 16-bit greys, and leaves a colour that stands for clear in the file's own depth.
    if sheet.mode == "I;16":
        grey = np.asarray(sheet, np.int32)
        return np.dstack([np.where(grey == clear, 0, grey >> 8)] * 3)
    if clear is not None and sheet.mode == "L":
        sheet.info["transparency"] = clear * 255 // (2**depth - 1)
    elif clear is not None and sheet.mode == "RGB":
        sheet.info["transparency"] = tuple(gun >> depth - 8 for gun in clear)
    rgba = np.asarray(sheet.convert("RGBA"), np.int32)
    return rgba[..., :3] * rgba[..., 3:] // 255
