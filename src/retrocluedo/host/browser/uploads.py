"""Takes in the image sets and records that a player uploads."""

import re
from pathlib import PurePosixPath

import numpy as np

from retrocluedo.errors import InputError
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.notepad import records
from retrocluedo.storage.sherlock.image_files import MAX_BYTES, SHI_SUFFIX, is_sheet
from retrocluedo.storage.sherlock.image_set import ImageSet
from retrocluedo.storage.sherlock.image_sheet import check_size, images_on
from retrocluedo.storage.sherlock.shi_file import decode_shi, encode_shi
from retrocluedo.storage.user_files import record_file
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


def is_record(name: str) -> bool:
    return name.lower().endswith(records.SUFFIXES)


def keep_images(folder: DataFolder, name: str, images: ImageSet) -> str:
    """Store them as a .SHI file, and say how to use it."""
    kept = _keep(folder, name, "", SHI_SUFFIX, encode_shi(images))
    return f"Kept as {kept}. In Sherlock, choose IMAGES and then LOAD."


def keep_record(folder: DataFolder, name: str, contents: bytes) -> str:
    """Store it as it is, if the notepad can open it, and say how to do that."""
    if len(contents) > record_file.MAX_BYTES:
        raise InputError(f"{name}: larger than the limit of {record_file.MAX_BYTES:,} bytes")
    records.parse(contents, name)
    kept = _keep(folder, name, f"{records.FOLDER}/", ".json", contents)
    return f"Kept as {PurePosixPath(kept).name}. In the notepad, choose Open a record."


def _keep(folder: DataFolder, name: str, place: str, suffix: str, contents: bytes) -> str:
    """Under a name like its own, which replaces no other file."""
    stem = re.sub(r"[^\w -]", "", PurePosixPath(name).stem)[:_LONGEST_NAME].strip() or "upload"
    wanted = f"{place}{stem}{suffix}"
    if folded(wanted) in map(folded, folder.names(f"{place}*")):
        kept = folder.write_new(place + stem, suffix, contents)
    else:
        kept = wanted if folder.write(wanted, contents) else None
    if not kept:
        raise InputError(f"{name}: not saved, since the browser's storage refused it")
    return kept
