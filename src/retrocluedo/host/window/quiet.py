"""Keeps the system's libraries from flooding the terminal while they look for devices."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

STDERR = 2


@contextmanager
def quietly() -> Iterator[None]:
    with ExitStack() as undo:
        with suppress(OSError):  # There may be no stderr to silence.
            kept = os.dup(STDERR)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, STDERR)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, STDERR)
            os.close(nowhere)
        yield
