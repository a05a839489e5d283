"""A change that the disk has not taken yet, and how to carry it out later."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from retrocluedo.errors import InputError
from retrocluedo.storage.atomic import read_start, retrying, write_atomically
from retrocluedo.storage.formats import MAX_BYTES

Redo = Callable[[bytes], bytes]
"""Makes one change again, to whatever the file now holds."""

UNKNOWN = b"\0unknown"
"""Stands for the contents of a file that could not be read."""


class ConflictError(Exception):
    """Another copy changed the file meanwhile, and this change cannot be made on top of that."""


@dataclass
class Unsaved:
    contents: bytes | None
    """None deletes the file."""
    base: bytes | None
    """What was on disk when the change was first refused."""
    redos: list[Redo] | None
    """The steps from `base` to `contents`, if they can be made again."""
    why: str = ""
    after: str = ""
    """A file that must be saved first."""

    def carry_out(self, path: Path) -> None:
        """Raises OSError if the disk still refuses."""
        on_disk = contents_of(path)
        if on_disk == self.base or on_disk is None:
            put(path, self.contents)
        elif self.contents is not None and (self.redos or on_disk != self.contents):
            put(path, self._redone(on_disk))

    def _redone(self, contents: bytes) -> bytes:
        if self.redos is None:
            raise ConflictError
        try:
            for redo in self.redos:
                contents = redo(contents)
        except InputError as error:
            raise ConflictError from error
        return contents


def contents_of(path: Path) -> bytes | None:
    """None if there is no such file. It is cut a byte past the limit."""
    try:
        return read_start(path, MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


def put(path: Path, contents: bytes | None) -> None:
    """Write the file, or with None delete it."""
    if contents is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, contents)
    elif path.exists():
        retrying(path.unlink)
