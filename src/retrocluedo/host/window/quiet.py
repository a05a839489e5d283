"""Keeps the system's libraries from flooding the terminal while they look for devices."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

STDERR = 2

_SURVIVED = "retrocluedo-survived"
# A library may end the process without returning to Python, so another process holds its words.
_HOLDER = f"""
while IFS= read -r line; do
  case $line in *{_SURVIVED}) exit;; esac
  said="$said$line
"
done
printf %s "$said$line" >&2
"""


@contextmanager
def quietly() -> Iterator[None]:
    """What is written to stderr meanwhile is shown only if the process dies."""
    if os.name == "nt":  # It has no sh, and no flood.
        yield
        return
    with ExitStack() as undo:
        with suppress(OSError):  # There may be no stderr to silence.
            kept = os.dup(STDERR)
            undo.callback(os.close, kept)
            holder = subprocess.Popen(["/bin/sh", "-c", _HOLDER], stdin=subprocess.PIPE)
            assert holder.stdin
            undo.callback(holder.communicate, f"{_SURVIVED}\n".encode())
            undo.callback(os.dup2, kept, STDERR)
            os.dup2(holder.stdin.fileno(), STDERR)
        yield
