"""The data folder. Nothing that goes wrong in it stops play, or goes unsaid."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import TypeVar

from retrocluedo.errors import InputError
from retrocluedo.storage.atomic import is_draft, retrying
from retrocluedo.storage.formats import MAX_BYTES, Format, NewerFormatError
from retrocluedo.storage.lock import FolderLock
from retrocluedo.storage.unsaved import UNKNOWN, ConflictError, Redo, Unsaved, contents_of, put

T = TypeVar("T")

_DRAFTS = ".*.tmp", "cluedo/**/.*.tmp", "sherlock/**/.*.tmp", "screenshots/.*.tmp"
_BUSY = "another copy of the game is holding it"


class DataFolder:
    """Files are named by their path within the folder, such as ``cluedo/table.json``.

    Whatever was last saved or deleted is what loads. A change that the disk refuses is kept in
    memory, and tried again before every later change and at each `retry`.
    """

    def __init__(self, path: Path, *, lock_file: bool = True) -> None:
        """A browser has no `lock_file`, since no other process sees its copy of the folder."""
        self.path = path
        self.notices: deque[str] = deque()
        """Things that the user should be told, for the screen to show."""
        self._lock = FolderLock(path if lock_file else None)
        self._notified: set[str] = set()
        self._left_alone: set[str] = set()
        self._unread: set[str] = set()
        self._unsaved: dict[str, Unsaved] = {}

    def problem(self, name: str | None = None) -> str:
        """Why a file, or with None any file, is not on disk as it should be. Empty if it is."""
        return next((held.why for each, held in self._unsaved.items() if name in (None, each)), "")

    def names(self, pattern: str) -> list[str]:
        """The files that match a glob pattern, in order."""
        names = {name for name in self._unsaved if PurePosixPath("/", name).match(f"/{pattern}")}
        with suppress(OSError):
            names.update(path.relative_to(self.path).as_posix() for path in self.path.glob(pattern))
        deleted = {name for name, held in self._unsaved.items() if held.contents is None}
        return sorted(names - deleted)

    def read(self, name: str) -> bytes | None:
        """A file as it was last saved, whether or not the disk took it."""
        held = self._unsaved.get(name)
        return held.contents if held else contents_of(self.path / name)

    def load(self, name: str, form: Format[T]) -> T | None:
        """None if the file is missing or of no use. A damaged one is set aside."""
        try:
            contents = self.read(name)
            self._unread.discard(name)
            if contents and len(contents) > MAX_BYTES:
                raise InputError(f"{name}: larger than the limit of {MAX_BYTES:,} bytes")
            return None if contents is None else form.decode(contents, name)
        except OSError as error:
            self._unread.add(name)
            self.notify(f"{name}: {error.strerror}. Nothing is saved over it until it can be read.")
        except NewerFormatError as error:
            self._leave_alone(name, str(error))
        except InputError as error:
            self.set_aside(name, str(error))
        return None

    def save(self, name: str, form: Format[T], value: T) -> None:
        self._change(name, form.encode(value))

    def update(self, name: str, form: Format[T], change: Callable[[T | None], T]) -> T:
        """Change a document as it now is on disk, so as to keep what another copy has put there.

        If the disk refuses and the file then changes, `change` is called again.
        """

        def redo(contents: bytes) -> bytes:
            return form.encode(change(form.decode(contents, name)))

        with self.locked():
            value = change(self.load(name, form))
            self._change(name, form.encode(value), redo)
        return value

    def delete(self, name: str, after: str = "") -> None:
        """It stays on disk until the file `after`, which takes its place, has been saved."""
        if self.names(name):
            self._change(name, None, after=after)

    def write(self, name: str, contents: bytes) -> bool:
        """Whether it was written. If not, it is not tried again."""
        with self.locked(), suppress(OSError):
            if not self._lock.timed_out:
                put(self.path / name, contents)
                return True
        return False

    def write_new(self, stem: str, suffix: str, contents: bytes) -> str | None:
        """Write a file under a name that no file has, and give that name unless it failed."""
        with self.locked():
            name = self._unused_name(stem, suffix)
            return name if self.write(name, contents) else None

    def set_aside(self, name: str, why: str) -> None:
        """Move a damaged file to where nothing will overwrite it."""
        new_name = self._unused_name(f"{name}.damaged", "")
        try:
            retrying(lambda: (self.path / name).rename(self.path / new_name))
        except OSError:
            self._leave_alone(name, why)
        else:
            self.notify(f"A damaged file was set aside as {new_name}. {why}")

    def notify(self, notice: str) -> None:
        if notice not in self._notified:
            self._notified.add(notice)
            self.notices.append(notice)

    def retry(self) -> None:
        """Try again to save whatever is not saved."""
        if self._unsaved:
            with self.locked():
                pass

    def sweep(self) -> None:
        """Delete the temporary files that a kill left. Under the lock, none is being written."""
        with suppress(OSError):
            found = [path for pattern in _DRAFTS for path in self.path.glob(pattern)]
            if drafts := [*filter(is_draft, found)]:
                with self.locked():
                    for path in () if self._lock.timed_out else drafts:
                        put(path, None)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other running copies out. If one keeps us out, changes wait in memory."""
        with self._lock.held() as outermost:
            if outermost and self._unsaved:
                self._save_unsaved()
            yield

    def _change(
        self, name: str, contents: bytes | None, redo: Redo | None = None, after: str = ""
    ) -> None:
        with self.locked():
            if held := self._unsaved.get(name):
                held.contents, held.after = contents, after
                held.redos = [*held.redos, redo] if redo and held.redos is not None else None
                return
            why = self._reason_to_wait(name, after)
            if name in self._unread:
                why = why or f"{name} cannot be read"
            try:
                if not why:
                    put(self.path / name, contents)
                    return
            except OSError as error:
                why = error.strerror or str(error)
            redos = [redo] if redo else None
            self._unsaved[name] = Unsaved(contents, self._base(name), redos, why, after)
            self.notify(f"Cannot save in the data folder ({why}). Play goes on unsaved.")

    def _reason_to_wait(self, name: str, after: str) -> str:
        if name in self._left_alone:
            return f"{name} is being left alone"
        return _BUSY if self._lock.timed_out else self.problem(after)

    def _base(self, name: str) -> bytes | None:
        with suppress(OSError):
            if name not in self._unread:
                return contents_of(self.path / name)
        return UNKNOWN

    def _save_unsaved(self) -> None:
        # Deletions go last, since they may be waiting for a file to be saved.
        for name, held in sorted(self._unsaved.items(), key=lambda item: item[1].contents is None):
            if self._reason_to_wait(name, held.after):
                continue
            try:
                self._carry_out(name, held)
            except OSError as error:
                held.why = error.strerror or str(error)
            else:
                del self._unsaved[name]
        if not self._unsaved:
            self._notified = {notice for notice in self._notified if "Cannot save" not in notice}
            self.notices.append("Everything is saved now.")

    def _carry_out(self, name: str, held: Unsaved) -> None:
        try:
            held.carry_out(self.path / name)
        except ConflictError:
            new_name = self._unused_name(f"{name}.unsaved", "")
            put(self.path / new_name, held.contents)
            self.notify(f"{name} has changed on disk. What was unsaved is kept as {new_name}.")

    def _unused_name(self, stem: str, suffix: str) -> str:
        """The first of ``STEM-1SUFFIX``, ``STEM-2SUFFIX``... that no file has."""
        taken = {*self.names(f"{Path(stem).parent.as_posix()}/*"), *self._unsaved}
        return next(name for n in count(1) if (name := f"{stem}-{n}{suffix}") not in taken)

    def _leave_alone(self, name: str, why: str) -> None:
        self._left_alone.add(name)
        self.notify(f"{why}. It is left alone, and nothing is saved over it.")
