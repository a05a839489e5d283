"""Reads and writes image sets at any path, as .SHI files or sheets."""

import os
from pathlib import Path, PurePath

from retrocluedo.errors import InputError
from retrocluedo.storage.atomic import is_draft, write_atomically
from retrocluedo.storage.sherlock.image_set import ImageSet
from retrocluedo.storage.sherlock.image_sheet import PNG_SIGNATURE, decode_sheet, encode_sheet
from retrocluedo.storage.sherlock.shi_file import decode_shi, encode_shi
from retrocluedo.storage.user_files.text import read_bytes

SHI_SUFFIX, SHEET_SUFFIX = ".SHI", ".png"
SUFFIXES = SHI_SUFFIX, SHEET_SUFFIX
"""Those that sets are saved under."""
_OTHER_PICTURES = ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff"
_UNREADABLE_PICTURES = ".heic", ".avif", ".psd", ".xcf", ".svg", ".pdf", ".ase", ".aseprite"
LOADED_SUFFIXES = *SUFFIXES, *_OTHER_PICTURES
KNOWN_SUFFIXES = *LOADED_SUFFIXES, *_UNREADABLE_PICTURES
MAX_BYTES = 2_000_000
MAX_SHEET_BYTES = 12_000_000
"""Room for the largest sheet, uncompressed."""


def is_sheet(path: PurePath) -> bool:
    return path.name.lower().endswith((SHEET_SUFFIX, *_OTHER_PICTURES, *_UNREADABLE_PICTURES))


def read_images(path: Path) -> ImageSet:
    return decode_images(read_image_file(path), path)


def read_image_file(path: Path) -> bytes:
    # Unlike Path's, these two tests never raise. Opening a pipe would wait for ever.
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise InputError(f"{path}: not an ordinary file")
    return read_bytes(path, MAX_SHEET_BYTES if is_sheet(path) else MAX_BYTES)


def decode_images(contents: bytes, path: Path) -> ImageSet:
    sheet = is_sheet(path) or contents.startswith(PNG_SIGNATURE)
    return decode_sheet(contents, path.name) if sheet else decode_shi(contents, path.name)


def would_replace(path: Path) -> bool:
    """Whether a set is there already. Nothing else may be saved over, so that is an error."""
    if is_sheet(path) and not path.name.lower().endswith(SHEET_SUFFIX):
        raise InputError(f"{path.name}: a sheet is saved as a PNG. End the name with .png")
    if not os.path.lexists(path):
        return False
    try:
        read_images(path)
    except InputError as error:
        raise InputError(f"{error}. It is left alone: choose another name") from error
    if not os.access(path, os.W_OK):
        raise InputError(f"{path.name}: read-only. Choose another name")
    return True


def write_images(path: Path, images: ImageSet, home: Path) -> None:
    """`home` is made if the file goes in it. A mistyped folder elsewhere is not."""
    try:
        if path.parent == home.resolve():
            home.mkdir(parents=True, exist_ok=True)
        for draft in [each for each in path.parent.glob(".*.tmp") if is_draft(each, path.name)]:
            draft.unlink(missing_ok=True)  # A kill left it.
        write_atomically(path, encode_sheet(images) if is_sheet(path) else encode_shi(images))
    except FileNotFoundError as error:
        raise InputError(f"{path.parent}: no such folder") from error
    except OSError as error:
        raise InputError(f"{path}: not saved ({error.strerror})") from error
