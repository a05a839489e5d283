"""Takes in the image sets that a player uploads."""

import re
from pathlib import PurePosixPath

import numpy as np

from retrocluedo.errors import InputError
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.image_files import MAX_BYTES, SHI_SUFFIX, is_sheet
from retrocluedo.storage.sherlock.image_set import ImageSet
from retrocluedo.storage.sherlock.image_sheet import check_size, images_on
from retrocluedo.storage.sherlock.shi_file import decode_shi, encode_shi
from retrocluedo.storage.user_files.typed_path import folded

_LONGEST_NAME = 40


def from_file(name: str, contents: bytes) -> ImageSet:
    """One that the browser could not read as a picture."""
    if is_sheet(PurePosixPath(name)):
        raise InputError(f"{name}: not a picture that can be read. Save it as a PNG")
    if len(contents) > MAX_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_BYTES:,} bytes")
    return decode_shi(contents, name)


def from_picture(name: str, width: int, height: int, rgba: bytes) -> ImageSet:
    """`rgba` is empty if the browser would not give the true pixels."""
    check_size(width, height, name)
    if not rgba:
        raise InputError(
            f"{name}: not kept, since this browser scrambles pictures that a page reads. Allow"
            " canvas data for this site, or upload a .SHI file"
        )
    return images_on(
        np.frombuffer(rgba, np.uint8).reshape(height, width, 4)[..., :3].astype(np.int32)
    )


def keep(folder: DataFolder, name: str, images: ImageSet) -> str:
    """Store them as a .SHI file that replaces no other, and give its name."""
    stem = re.sub(r"[^\w -]", "", PurePosixPath(name).stem)[:_LONGEST_NAME].strip() or "images"
    wanted, contents = stem + SHI_SUFFIX, encode_shi(images)
    if folded(wanted) in map(folded, folder.names("*")):
        kept = folder.write_new(stem, SHI_SUFFIX, contents)
    else:
        kept = wanted if folder.write(wanted, contents) else None
    if not kept:
        raise InputError(f"{name}: not saved, since the browser's storage refused it")
    return kept
