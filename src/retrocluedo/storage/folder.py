"""The data folder. Nothing that goes wrong in it stops play or costs the user a file."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import TypeVar

from retrocluedo.errors import InputError
from retrocluedo.storage.atomic import write_atomically
from retrocluedo.storage.formats import MAX_BYTES, Format, NewerFormatError

T = TypeVar("T")

LOCK_SECONDS = 2


class DataFolder:
    """Files are named by their path within the folder, such as ``cluedo/table.json``.

    Whatever was last saved or deleted is what loads: memory stands in for a disk that refuses.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[str] = deque()
        """Things that the user should be told, for the screen to show."""
        self._notified: set[str] = set()
        self._left_alone: set[str] = set()
        self._unsaved: dict[str, bytes | None] = {}

    def names(self, pattern: str) -> list[str]:
        """The files that match a glob pattern, in order."""
        names = {name for name in self._unsaved if PurePosixPath(name).match(pattern)}
        with suppress(OSError):
            names.update(path.relative_to(self.path).as_posix() for path in self.path.glob(pattern))
        return sorted(name for name in names if self._unsaved.get(name, b"") is not None)

    def load(self, name: str, form: Format[T]) -> T | None:
        """None if the file is missing or of no use. A damaged one is set aside."""
        if name in self._unsaved:
            held = self._unsaved[name]
            return None if held is None else form.decode(held, name)
        try:
            with (self.path / name).open("rb") as stream:
                contents = stream.read(MAX_BYTES + 1)
            if len(contents) > MAX_BYTES:
                raise InputError(f"{name}: larger than the limit of {MAX_BYTES:,} bytes")
            return form.decode(contents, name)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(name, f"{name}: {error.strerror}")
        except NewerFormatError as error:
            self._leave_alone(name, str(error))
        except InputError as error:
            self.set_aside(name, str(error))
        return None

    def save(self, name: str, form: Format[T], value: T) -> None:
        contents = form.encode(value)
        self._unsaved.pop(name, None)
        if not self.write(name, contents):
            self._unsaved[name] = contents

    def update(self, name: str, form: Format[T], change: Callable[[T | None], T]) -> T:
        """Change a document as it now is on disk, so as to keep what another copy has put there."""
        with self.locked():
            value = change(self.load(name, form))
            self.save(name, form, value)
        return value

    def write(self, name: str, contents: bytes) -> bool:
        """Whether it was written. If not, the user is told, once."""
        if name in self._left_alone:
            return False
        path = self.path / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, contents)
        except OSError as error:
            self.notify(f"Cannot save in the data folder ({error.strerror}). Play goes on unsaved.")
            return False
        return True

    def write_new(self, stem: str, suffix: str, contents: bytes) -> str | None:
        """Write a file under a name that no file has, and give that name unless it failed."""
        with self.locked():
            name = self._unused_name(stem, suffix)
            return name if self.write(name, contents) else None

    def delete(self, name: str, after: str = "") -> None:
        """It stays on disk if `after`, the file that takes its place, has failed to get there."""
        self._unsaved[name] = None
        if name not in self._left_alone and self._unsaved.get(after) is None:
            with suppress(OSError):
                (self.path / name).unlink(missing_ok=True)
                del self._unsaved[name]

    def set_aside(self, name: str, why: str) -> None:
        """Move a damaged file to where nothing will overwrite it."""
        new_name = self._unused_name(f"{name}.damaged", "")
        try:
            (self.path / name).rename(self.path / new_name)
        except OSError:
            self._leave_alone(name, why)
        else:
            self.notify(f"A damaged file was set aside as {new_name}. {why}")

    def notify(self, notice: str) -> None:
        if notice not in self._notified:
            self._notified.add(notice)
            self.notices.append(notice)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other running copies out. Not re-entrant. Without a lock to be had, go on."""
        from filelock import FileLock  # Slow to import, and start-up has no need of it.

        with ExitStack() as stack:
            with suppress(OSError):
                self.path.mkdir(parents=True, exist_ok=True)
                stack.enter_context(FileLock(self.path / ".lock", timeout=LOCK_SECONDS))
            yield

    def _unused_name(self, stem: str, suffix: str) -> str:
        """The first of ``STEM-1SUFFIX``, ``STEM-2SUFFIX``... that no file has."""
        taken = {*self.names(f"{Path(stem).parent.as_posix()}/*"), *self._unsaved}
        return next(name for n in count(1) if (name := f"{stem}-{n}{suffix}") not in taken)

    def _leave_alone(self, name: str, why: str) -> None:
        self._left_alone.add(name)
        self.notify(f"{why}. It is left alone, and nothing is saved over it.")
