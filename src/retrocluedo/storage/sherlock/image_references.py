"""How a player's settings say which images are theirs.

A *reference* is None for the built-in set, or one of these strings::

    tudor-close     the second shipped set
    file:PATH       a .SHI file, percent-encoded; a relative path starts from the data folder
    own:DATA        all that a .SHI file of them would hold, deflated, in base 64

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
from retrocluedo.storage.sherlock.image_files import MAX_BYTES, decode_images, read_image_file
from retrocluedo.storage.sherlock.image_set import ImageSet, built_in, tudor_close
from retrocluedo.storage.sherlock.shi_file import SHI, encode_shi

Reference = str | None

SHIPPED: Mapping[Reference, Callable[[], ImageSet]] = {"tudor-close": tudor_close, None: built_in}
_FILE, _OWN = "file:", "own:"


def open_images(folder: DataFolder, reference: Reference) -> ImageSet:
    """The set referred to. If it cannot be had, the user is told and gets the built-in set."""
    if reference is None or reference in SHIPPED:
        return SHIPPED[reference]()
    try:
        if reference.startswith(_FILE):
            return _from_file(folder, _file_name(reference))
        return _from_own(folder, reference)
    except InputError as error:
        folder.notify(f"Using the built-in images. {error}.")
        return built_in()


def file_reference(folder: DataFolder, path: Path) -> str:
    """Relative where it can be, so that the data folder can be moved."""
    home = folder.path.resolve()
    name = path.relative_to(home).as_posix() if path.is_relative_to(home) else str(path)
    return _FILE + quote(name, safe="/\\: ", errors="surrogateescape")


def own_reference(images: ImageSet) -> str:
    return _OWN + base64.b64encode(zlib.compress(encode_shi(images))).decode()


def self_contained_reference(reference: Reference, images: ImageSet) -> Reference:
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
    contents = read_image_file(path)
    inside = not Path(name).is_absolute() and ".." not in Path(name).parts
    try:
        return decode_images(contents, path)
    except InputError as error:
        # A file outside the data folder is not ours to move.
        if not isinstance(error, NewerFormatError) and inside:
            folder.set_aside(name, str(error))
        raise


def _from_own(folder: DataFolder, reference: str) -> ImageSet:
    try:
        packed = base64.b64decode(reference.removeprefix(_OWN))
        return SHI.decode(zlib.decompressobj().decompress(packed, MAX_BYTES), "").images()
    except (ValueError, zlib.error, InputError) as error:
        # The player's file is sound and will be saved over, so the damaged images are copied out.
        # The copy is named by its contents, so that each later start does not make another.
        text = reference.encode()
        new_name = f"sherlock/images.damaged-{zlib.crc32(text)}"
        kept = folder.names(new_name) or folder.write(new_name, text)
        where = f", and are set aside as {new_name}" if kept else ""
        raise InputError(f"A player's own images cannot be read{where}") from error
