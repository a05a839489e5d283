"""Writes the file that a command was asked to make."""

import errno
import os
from collections.abc import Callable
from pathlib import Path

from retrocluedo.errors import InputError
from retrocluedo.storage.atomic import write_atomically


def save_output(file: str, draw: Callable[[], bytes]) -> None:
    """A bad name is found before the drawing, which for a long booklet takes a while."""
    if not file:
        raise InputError("the file to write needs a name")
    path = Path(file)
    try:
        if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
            with path.open("wb") as stream:
                stream.write(draw())
            return
        path = Path(os.path.realpath(path))  # Nor must a link.
        path.parent.stat()
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        write_atomically(path, draw())
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error  # The same words on Windows.
        raise InputError(f"{file}: not saved ({cause})") from error
