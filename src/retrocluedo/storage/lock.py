"""The lock that keeps two running copies from changing the data folder at the same moment."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

LOCK_SECONDS = 2


class FolderLock:
    def __init__(self, path: Path | None) -> None:
        """With no `path` there is no lock file, and nothing to wait for."""
        self.timed_out = False
        """Whether another copy kept the lock, the last time that it was wanted."""
        self._path = path
        self._within = False

    @contextmanager
    def held(self) -> Iterator[bool]:
        """Gives whether this is the outermost use. Nothing may be written if it has `timed_out`."""
        if self._within:
            yield False
            return
        with ExitStack() as stack:
            if self._path:
                self._take(self._path, stack)
            self._within = True
            try:
                yield True
            finally:
                self._within = False

    def _take(self, path: Path, stack: ExitStack) -> None:
        from filelock import FileLock, Timeout  # Slow to import, and start-up has no need of it.

        # Once it has timed out it is only tried, so that play does not stall at every action.
        seconds, self.timed_out = 0 if self.timed_out else LOCK_SECONDS, False
        try:
            path.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(path / ".lock", timeout=seconds))
        except Timeout:
            self.timed_out = True
        except OSError:
            pass  # A folder that refuses a lock file refuses the write too, with its reason.
