"""All that a command prints. Any line may hold a user's text, so every line is escaped."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from retrocluedo.storage.user_files.escapes import escaped

MOST_WARNINGS = 20
_STDOUT, _STDERR = 1, 2


def print_result(lines: Iterable[str]) -> None:
    print("\n".join(map(escaped, lines)))


def print_answer(number: int, place: str, lines: Iterable[str]) -> None:
    """The answer to one of a file's records or puzzles, which are numbered from 0."""
    first, *rest = lines
    if number > 0:
        print()
    print_result([f"{place}: {first}", *rest])


def print_message(message: str) -> None:
    print(f"retrocluedo: {escaped(message)}", file=sys.stderr)


def print_warnings(warnings: Sequence[str]) -> None:
    for warning in warnings[:MOST_WARNINGS]:
        print_message(f"warning: {warning}")
    if len(warnings) > MOST_WARNINGS:
        print_message(f"warning: and {len(warnings) - MOST_WARNINGS:,} more")


@contextmanager
def stdout_to_stderr() -> Iterator[None]:
    """For a user's own code, whose output is not part of the result.

    Its child processes and C libraries write to the file descriptor, so that is redirected too.
    """
    if sys.__stdout__ is None:  # It was closed at the start, so there is no result to protect.
        yield
        return
    sys.__stdout__.flush()
    saved = os.dup(_STDOUT)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno() if sys.__stderr__ is None else _STDERR, _STDOUT)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.__stdout__.flush()
        os.dup2(saved, _STDOUT)
        os.close(saved)
