"""The locks that give one running copy at a time the files of each program."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


class ProgramLocks:
    """They are the system's own locks, which end with the process, however it ends.

    A disk that has none is used unlocked. A marker file in their place could outlive a kill.
    """

    def __init__(self, path: Path | None) -> None:
        """With no `path` there are no locks, and every program can be had."""
        self._path = path
        self._held: dict[str, BaseFileLock] = {}

    def acquire(self, program: str) -> bool:
        """False if another copy has it."""
        if self._path is None or program in self._held:
            return True
        from filelock import FileLock, Timeout  # Slow to import, and the title has no need of it.

        lock = FileLock(self._path / f".{program}.lock", blocking=False, fallback_to_soft=False)
        try:
            lock.acquire()
        except Timeout:
            return False
        except OSError:
            return True  # If the folder refuses to be written to as well, saving says so.
        self._held[program] = lock
        return True

    def keep_only(self, programs: Collection[str]) -> None:
        for program in self._held.keys() - programs:
            with suppress(OSError):
                self._held.pop(program).release()
