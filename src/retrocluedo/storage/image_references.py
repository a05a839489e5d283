"""How a player's settings say which images are theirs.

A *reference* is None for the built-in set, or one of these strings::

    tudor-close     the second shipped set
    file:PATH       a .SHI file, percent-encoded; a relative path starts from the data folder
    own:DATA        the pictures themselves, deflated, in base 64

Edits that were never saved are held in the reference itself. So they touch nobody's file, follow
their player through a change of name, and stay in play when the disk is full.
"""

import base64
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from retrocluedo.errors import InputError
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import NewerFormatError
from retrocluedo.storage.image_files import contents_of, decode_images
from retrocluedo.storage.image_set import (
    SHERLOCK_INKS,
    SIDE,
    SLOTS,
    ImageSet,
    built_in,
    tudor_close,
)

Reference = str | None

SHIPPED: Mapping[Reference, Callable[[], ImageSet]] = {"tudor-close": tudor_close, None: built_in}
_FILE, _OWN = "file:", "own:"
_AREA = SIDE * SIDE


def open_images(folder: DataFolder, reference: Reference) -> ImageSet:
    """The set referred to. If it cannot be had, the user is told and gets the built-in set."""
    if reference is None or reference in SHIPPED:
        return SHIPPED[reference]()
    try:
        if reference.startswith(_FILE):
            return _from_file(folder, _file_name(reference))
        return _unpacked(reference.removeprefix(_OWN))
    except InputError as error:
        folder.tell(f"Using the built-in images. {error}.")
        return built_in()


def file_reference(folder: DataFolder, path: Path) -> str:
    """Relative where it can be, so that the data folder can be moved."""
    home = folder.path.resolve()
    name = path.relative_to(home).as_posix() if path.is_relative_to(home) else str(path)
    return _FILE + quote(name, safe="/\\: ", errors="surrogateescape")


def own_reference(images: ImageSet) -> str:
    return _OWN + base64.b64encode(zlib.compress(b"".join(images.pictures))).decode()


def lasting_reference(reference: Reference, images: ImageSet) -> Reference:
    """One that gives these pictures whatever becomes of their file."""
    return reference if reference in SHIPPED else own_reference(images)


def is_own(reference: Reference) -> bool:
    return reference is not None and reference.startswith(_OWN)


def set_name(reference: Reference) -> str:
    """What to call a shipped set or a file."""
    if reference is None:
        return "Built-in"
    if reference.startswith(_FILE):
        return Path(_file_name(reference)).name
    return "Tudor Close"


def file_of(folder: DataFolder, reference: Reference) -> Path | None:
    if reference and reference.startswith(_FILE):
        return folder.path.resolve() / _file_name(reference)
    return None


def _file_name(reference: str) -> str:
    return unquote(reference.removeprefix(_FILE), errors="surrogateescape")


def _from_file(folder: DataFolder, name: str) -> ImageSet:
    path = folder.path / name
    contents = contents_of(path)
    try:
        return decode_images(contents, path)
    except InputError as error:
        # A file outside the data folder is not ours to move.
        if not isinstance(error, NewerFormatError) and not Path(name).is_absolute():
            folder.set_aside(name, str(error))
        raise


def _unpacked(data: str) -> ImageSet:
    size = len(SLOTS) * _AREA
    try:
        pixels = zlib.decompressobj().decompress(base64.b64decode(data), size + 1)
    except (ValueError, zlib.error):
        pixels = b""
    if len(pixels) != size or not set(pixels) <= set(SHERLOCK_INKS):
        raise InputError("The images in this player's settings are damaged")
    return ImageSet(tuple(pixels[start : start + _AREA] for start in range(0, size, _AREA)))
