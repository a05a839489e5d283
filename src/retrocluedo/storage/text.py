"""Reads users' text as they really save it: any common encoding, any line ending."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from itertools import chain
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from retrocluedo.errors import InputError
from retrocluedo.storage.atomic import read_start

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

STDIN = "-"

_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_OPENING = 4  # Bytes. A wide encoding has a zero among them, since our formats open in ASCII.


def source_name(file: str | Path) -> str:
    """What to call a file in a message."""
    return "stdin" if file == STDIN else str(file)


def read_bytes(file: str | Path, limit: int) -> bytes:
    """A file's contents, or standard input's for ``-``, refused if over `limit` bytes."""
    try:
        if file == STDIN:
            data = _stdin().buffer.read(limit + 1)
        else:
            data = read_start(Path(file), limit + 1)
    except OSError as error:
        raise InputError(f"{source_name(file)}: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{file!r}: not a possible file name") from error
    if len(data) > limit:
        raise InputError(f"{source_name(file)}: larger than the limit of {limit:,} bytes")
    return data


def read_text(file: str | Path, limit: int) -> str:
    return decode(read_bytes(file, limit), source_name(file))


def stdin_lines(longest: int) -> Iterator[str]:
    """Standard input's lines, each as soon as it arrives."""
    # Unbuffered, since a thread left waiting in a buffered reader breaks Python's shutdown.
    chunks = iter(lambda: os.read(_stdin().fileno(), 4096), b"")
    first = b""
    while len(first) < _OPENING and (more := next(chunks, b"")):
        first += more
    # The opening shows only where lines end. Each line is then decoded as a file would be.
    match = _reading(first[:_OPENING])
    encoding = match.encoding if match and match.encoding in _WIDE else "utf_8"
    decoder = io.IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(encoding)("surrogateescape"), translate=True
    )
    pending = ""
    for chunk in chain([first], chunks, [b""]):
        try:
            *lines, pending = (pending + decoder.decode(chunk, final=not chunk)).split("\n")
        except UnicodeDecodeError as error:
            raise InputError(f"stdin: not {error.encoding} text") from error
        yield from map(_decoded_again, lines)
        if len(pending) > longest:
            raise InputError(f"stdin: a line is longer than the limit of {longest:,} characters")
    if pending:
        yield _decoded_again(pending)


def _stdin() -> TextIO:
    if sys.stdin is None:
        raise InputError("stdin: it is closed")
    return sys.stdin


def _decoded_again(line: str) -> str:
    return decode(line.encode(errors="surrogateescape"), source_name(STDIN))


def decode(data: bytes, name: str) -> str:
    """Text with plain newlines and no byte order mark."""
    match = _reading(data)
    if match is None or "\0" in (text := str(match)):
        raise InputError(f"{name}: not a text file in UTF-8, UTF-16, UTF-32 or Windows-1252")
    # Files joined end to end keep a mark at the start of each part.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _reading(data: bytes) -> "CharsetMatch | None":
    from charset_normalizer import from_bytes  # Slow to import, and start-up has no need of it.

    # Scripts and JSON are mostly ASCII, and not prose. Ranked as prose, "type Zoë" reads as
    # Chinese, so no match is refused as messy, and the one with the most ASCII is taken.
    encodings = _WIDE if 0 in data[:_OPENING] else _NARROW
    matches = from_bytes(data, cp_isolation=encodings, threshold=inf, preemptive_behaviour=False)
    return max(matches, key=_share_of_ascii, default=None)


def _share_of_ascii(match: "CharsetMatch") -> float:
    text = str(match)
    return len(text.encode("ascii", "ignore")) / max(len(text), 1)
