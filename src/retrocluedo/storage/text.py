"""Reads text as people really save it: any common encoding, any line ending."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TextIO

from retrocluedo.errors import InputError

STDIN = "-"

# UTF-32's marks begin with UTF-16's, so they are tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def source_name(file: str | Path) -> str:
    """What to call a file in a message."""
    return "stdin" if file == STDIN else str(file)


def read_bytes(file: str | Path, limit: int) -> bytes:
    """A file's contents, or standard input's for ``-``, refused if over `limit` bytes."""
    try:
        if file == STDIN:
            data = _stdin().buffer.read(limit + 1)
        else:
            with Path(file).open("rb") as stream:
                data = stream.read(limit + 1)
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
    first = next(chunks, b"")
    decoder = io.IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(_encoding(first))("surrogateescape"), translate=True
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
    """As a whole file would be, now that all of the line is known."""
    return decode(line.encode(errors="surrogateescape"), source_name(STDIN))


def decode(data: bytes, name: str) -> str:
    """Text with plain newlines and no byte order mark."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise InputError(f"{name}: byte {error.start} is not {encoding} text") from error
        text = data.decode("cp1252", errors="replace")  # What older Windows editors save.
    if "\0" in text:
        raise InputError(f"{name}: not a text file")
    # Files joined end to end keep a mark at the start of each part.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our formats all open with an ASCII character, so unmarked UTF-16 shows in its first pair.
    if len(data) >= 2 and data[:2].count(0) == 1:
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"
