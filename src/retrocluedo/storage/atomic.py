"""Writes a file whole or not at all, and waits out another program's brief hold on it."""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_WAITS = 0.01, 0.02, 0.05, 0.1, 0.2  # Seconds.
_LONGEST_WRITE = 60  # Seconds.


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process or the power stops, `path` holds its old contents or its new ones."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        retrying(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def is_draft(path: Path, of: str | None = None) -> bool:
    """Whether it is what `write_atomically` leaves when it is killed, for any file or one name."""
    return bool(re.fullmatch(rf"\.{re.escape(of) if of else '.+'}\.\d+\.tmp", path.name))


def is_old_draft(path: Path) -> bool:
    """A newer one may be another running copy's, and about to be renamed."""
    return is_draft(path) and time.time() - path.stat().st_mtime > _LONGEST_WRITE


def put(path: Path, contents: bytes | None) -> None:
    """Write the file, or with None delete it."""
    if contents is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, contents)
    elif path.exists():
        retrying(path.unlink)


def contents_of(path: Path, limit: int) -> bytes | None:
    """None if there is no such file. It is cut a byte past the limit."""
    try:
        return read_start(path, limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


def read_start(path: Path, size: int) -> bytes:
    def read() -> bytes:
        with path.open("rb") as stream:
            return stream.read(size)

    return retrying(read)


def retrying(operation: Callable[[], T]) -> T:
    """Windows refuses to read, replace or delete a file that a virus scanner has open."""
    for seconds in _WAITS:
        with suppress(PermissionError):
            return operation()
        time.sleep(seconds)
    return operation()
