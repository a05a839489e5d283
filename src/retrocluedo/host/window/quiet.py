"""Keeps the system's libraries from flooding the terminal while they look for devices."""

import os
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
            holder = undo.enter_context(_holder())
            undo.callback(os.dup2, kept, STDERR)
            os.dup2(holder, STDERR)
        yield


@contextmanager
def _holder() -> Iterator[int]:
    """A pipe to the `_HOLDER`. `subprocess` would do, but importing that slows the start."""
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb"), os.fdopen(writing, "wb", buffering=0) as pipe:
        as_stdin = os.POSIX_SPAWN_DUP2, reading, 0
        pid = os.posix_spawn("/bin/sh", ["sh", "-c", _HOLDER], {}, file_actions=[as_stdin])
        try:
            yield writing
        finally:
            pipe.write(f"{_SURVIVED}\n".encode())
            with suppress(ChildProcessError):  # Whoever started us may have SIGCHLD ignored.
                os.waitpid(pid, 0)
