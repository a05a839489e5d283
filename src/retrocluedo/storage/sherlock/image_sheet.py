"""An image set as one picture, six blocks across and seven down, for any paint program to edit."""

import struct
import warnings
from io import BytesIO
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from retrocluedo.errors import InputError
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.png import encode_png
from retrocluedo.storage.sherlock.image_set import ALL_BLOCKS, SHERLOCK_INKS, SIDE, ImageSet

if TYPE_CHECKING:
    from PIL.Image import Image

PNG_SIGNATURE = b"\x89PNG"
WIDTH, HEIGHT = SIZE * SIDE, (SIZE + 1) * SIDE
MAX_SCALE = 16
FORMATS = "PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF"

_SHAPES = [(WIDTH * scale, HEIGHT * scale) for scale in range(1, MAX_SCALE + 1)]
_SIZES = f"{WIDTH} by {HEIGHT}, or 2 to {MAX_SCALE} times that"
_DAMAGE = OSError, SyntaxError, ValueError, TypeError, LookupError, EOFError, struct.error
_BIT_DEPTH = 24  # Where a PNG's header gives it.
_NUMBERS = np.array(SHERLOCK_INKS, np.uint8)
_INK_RGB = np.array([ink.rgb() for ink in SHERLOCK_INKS], np.uint8)

RgbArray = NDArray[np.int32]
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
    from PIL import Image, ImageCms, UnidentifiedImageError  # Slow, and start-up has no need of it.

    try:
        with warnings.catch_warnings(action="ignore"):  # Of a size that is refused anyway.
            rgb = _rgb_over_black(Image.open(BytesIO(contents), formats=FORMATS), contents, source)
    except UnidentifiedImageError as error:
        if contents.startswith(PNG_SIGNATURE):
            raise InputError(f"{source}: a damaged picture") from error
        raise InputError(f"{source}: not a picture that can be read. Save it as a PNG") from error
    except Image.DecompressionBombError as error:
        raise InputError(f"{source}: far too large, but a sheet is {_SIZES}") from error
    except (*_DAMAGE, ImageCms.PyCMSError) as error:
        raise InputError(f"{source}: a damaged picture ({error})") from error
    return images_on(rgb)


def check_size(width: int, height: int, source: str) -> None:
    if (width, height) not in _SHAPES:
        raise InputError(f"{source}: {width} by {height} pixels, but a sheet is {_SIZES}")


def images_on(rgb: RgbArray) -> ImageSet:
    """From a sheet of any of the sizes allowed."""
    scale = len(rgb) // HEIGHT
    rgb = rgb[scale // 2 :: scale, scale // 2 :: scale]
    distances = ((rgb[:, :, None] - _INK_RGB) ** 2).sum(axis=-1)
    numbers = _NUMBERS[distances.argmin(axis=-1)]
    return ImageSet(tuple(numbers[_place(block)].tobytes() for block in ALL_BLOCKS))


def _place(block: Block) -> tuple[slice, slice]:
    top, left = block.row * SIDE, block.item * SIDE
    return slice(top, top + SIDE), slice(left, left + SIDE)


def _rgb_over_black(sheet: "Image", contents: bytes, source: str) -> RgbArray:
    from PIL import Image, ImageOps

    if sheet.size in _SHAPES or sheet.size[::-1] in _SHAPES:  # No pixel has been read yet.
        Image.open(BytesIO(contents)).verify()
        ImageOps.exif_transpose(sheet, in_place=True)
    check_size(*sheet.size, source)
    clear = sheet.info.get("transparency")
    # Pillow clips 16-bit greys, and leaves a colour that stands for clear in a PNG's own depth.
    if sheet.mode.startswith("I;16"):
        grey = np.asarray(sheet, np.int32)
        return np.dstack([np.where(grey == clear, 0, grey >> 8)] * 3)
    if clear is not None and sheet.format == "PNG" and sheet.mode == "L":
        sheet.info["transparency"] = clear * 255 // (2 ** contents[_BIT_DEPTH] - 1)
    elif clear is not None and sheet.format == "PNG" and sheet.mode == "RGB":
        sheet.info["transparency"] = tuple(gun >> contents[_BIT_DEPTH] - 8 for gun in clear)
    rgba = sheet.convert("RGBA")
    alpha = np.asarray(rgba, np.int32)[..., 3:]
    return np.asarray(_in_srgb(sheet, rgba), np.int32) * alpha // 255


def _in_srgb(sheet: "Image", rgba: "Image") -> "Image":
    """Its colours as they look, which differ from its numbers if it has a colour profile."""
    from PIL import ImageCms

    if not (embedded := sheet.info.get("icc_profile")):
        return rgba.convert("RGB")
    profile = ImageCms.ImageCmsProfile(BytesIO(embedded))
    mode = {"GRAY": "L", "CMYK": "CMYK"}.get(profile.profile.xcolor_space.strip(), "RGB")
    colours = sheet if sheet.mode == mode else rgba.convert(mode)
    converted = ImageCms.profileToProfile(
        colours, profile, ImageCms.createProfile("sRGB"), outputMode="RGB"
    )
    assert converted is not None
    return converted
