"""Reads users' text as they really save it: any common encoding, any line ending."""

import codecs
import io
import logging
import os
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TextIO

from retrocluedo.errors import InputError
from retrocluedo.storage.atomic import read_start

STDIN = "-"

_LONGEST_MARK = 4  # Bytes, of a byte order mark.

logging.getLogger("bs4.dammit").disabled = True  # It would add a line to our own error.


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
    from bs4.dammit import EncodingDetector

    # Unbuffered, since a thread left waiting in a buffered reader breaks Python's shutdown.
    chunks = iter(lambda: os.read(_stdin().fileno(), 4096), b"")
    first = b""
    while len(first) < _LONGEST_MARK and (more := next(chunks, b"")):
        first += more
    # A byte order mark shows only where lines end. Each line is then decoded as a file would be.
    encoding = EncodingDetector(first).sniffed_encoding or "utf-8"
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
    from bs4 import UnicodeDammit  # Slow to import, and start-up does not need it.

    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = read.unicode_markup or ""
    if "\0" in text or (text and read.contains_replacement_characters):
        raise InputError(
            f"{name}: not a text file in UTF-8, Windows-1252, or UTF-16 or UTF-32 with a byte "
            "order mark"
        )
    # Files joined end to end keep a mark at the start of each part.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
