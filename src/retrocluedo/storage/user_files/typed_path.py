"""Turns a file name, as a person types or pastes it, into a path."""

import os
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from retrocluedo.errors import InputError

_QUOTES = "\"'\u2018\u2019\u201c\u201d"


def typed_path(typed: str, home: Path, known: Sequence[str], added: Sequence[str]) -> Path:
    """The absolute path meant, in the letter case of whatever part of it exists.

    A bare name is in `home`. Any other starts from the working directory, as in a shell. A name
    with no `known` suffix gets the first `added` one for which there is a file, or else the first.
    """
    text = _unwrapped(typed)
    if not text:
        raise InputError("Type a file name")
    name = text.replace(os.sep, "/").rpartition("/")[2]
    if name in ("", ".", "..") or text == "~":
        raise InputError(f"{text}: a folder, so add a file name")
    endings = [""] if name.lower().endswith(tuple(map(str.lower, known))) else added
    try:
        start = home / text if name == text else Path(text).expanduser()
        paths = [_as_on_disk(Path(f"{start.absolute()}{ending}")) for ending in endings]
        found = next((path for path in paths if path.exists()), paths[0]).resolve()
    except OSError as error:
        raise InputError(f"{text}: {error.strerror}") from error
    except (RuntimeError, ValueError) as error:
        raise InputError(f"{text}: not a possible file name") from error
    if not found.is_absolute():  # On Windows a colon names a drive, which may not exist.
        raise InputError(f"{text}: not a possible file name")
    return found


def folded(name: str) -> str:
    """The same for names that differ only in letter case, or in how their accents are stored.

    That is all that file systems overlook. Unlike players' names, ``set²`` and ``set2`` differ.
    """
    return unicodedata.normalize("NFC", name).casefold()


def _unwrapped(typed: str) -> str:
    """Without what a file manager or a shell puts round a path."""
    text = typed.strip()
    if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        text = text[1:-1].strip()
    if text.lower().startswith("file:///"):
        from urllib.request import url2pathname  # Slow to import, and seldom needed.

        return url2pathname("/" + text[len("file:///") :].lstrip("/"))
    return text.replace("\\ ", " ") if os.sep == "/" else text


def _as_on_disk(path: Path) -> Path:
    found = Path(path.anchor)
    for part in path.parts[1:]:
        alike: list[Path] = []
        if not (found / part).exists():
            with suppress(OSError):
                alike = [entry for entry in found.iterdir() if folded(entry.name) == folded(part)]
        found = min(alike, default=found / part)
    return found
