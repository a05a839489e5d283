"""The data folder. Nothing that goes wrong in it stops play, or goes unsaid."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from itertools import count
from pathlib import Path, PurePosixPath
from typing import TypeVar

from retrocluedo.errors import InputError
from retrocluedo.programs import program_names
from retrocluedo.storage.atomic import contents_of, is_old_draft, put, retrying
from retrocluedo.storage.formats import MAX_BYTES, Format, NewerFormatError
from retrocluedo.storage.journal import JOURNAL, journal_file
from retrocluedo.storage.lock import ProgramLocks
from retrocluedo.storage.unsaved import Change, Redo, Unsaved, program_of

T = TypeVar("T")


class DataFolder:
    """Files are named by their path within the folder, such as ``cluedo/table.json``.

    Whatever was last saved or deleted is what loads. A change that the disk refuses is kept in
    memory, and tried again with every later change and at each `retry`.
    """

    def __init__(self, path: Path, *, lock_file: bool = True) -> None:
        """A browser has no `lock_file`, since the page sees to it that only one tab runs."""
        self.path = path
        self.notices: deque[str] = deque()
        """Things that the user should be told, for the screen to show."""
        self._locks = ProgramLocks(path if lock_file else None)
        self._claimed: set[str] = set()
        self._unsaved = Unsaved(path)
        self._batching = self._changed = self._failing = False
        self._notified: set[str] = set()
        self._left_alone: set[str] = set()
        self._unread: set[str] = set()

    # One copy at a time.

    def claim(self, program: str) -> bool:
        """Take the files in a program's folder, unless another running copy has them."""
        if not self._locks.acquire(program):
            return False
        self._claimed.add(program)
        if program not in self._unsaved.journals:
            self._finish_journal(program)
        return True

    def release(self, program: str) -> None:
        """Another copy may have its files as soon as they are all saved."""
        self._claimed.discard(program)
        self._note_change()

    def close(self) -> None:
        """Save what can be saved, and release every program."""
        self.retry()
        self._locks.keep_only(())

    # Reading.

    def problem(self, name: str | None = None) -> str:
        """Why a file, or with None any file, is not on disk as it should be. Empty if it is."""
        changes = self._unsaved.changes.items()
        problems = (change.problem for each, change in changes if name in (None, each))
        return next(filter(None, problems), "")

    def names(self, pattern: str) -> list[str]:
        """The files that match a glob pattern, in order."""
        changes = self._unsaved.changes
        names = {name for name in changes if PurePosixPath("/", name).match(f"/{pattern}")}
        with suppress(OSError):
            names.update(path.relative_to(self.path).as_posix() for path in self.path.glob(pattern))
        return sorted(names - {name for name, change in changes.items() if change.contents is None})

    def numbers(self, pattern: str, expression: str) -> list[int]:
        """In order, those that a regular expression's group finds in the `names` of a pattern."""
        found = (re.fullmatch(expression, name) for name in self.names(pattern))
        return sorted({int(match[1]) for match in found if match})

    def read(self, name: str) -> bytes | None:
        """A file as it was last saved, whether or not the disk took it."""
        if change := self._unsaved.changes.get(name):
            return change.contents
        contents = contents_of(self.path / name, MAX_BYTES)
        self._unread.discard(name)
        return contents

    def load(self, name: str, form: Format[T]) -> T | None:
        """None if the file is missing or of no use. A damaged one is set aside."""
        try:
            contents = self.read(name)
            if contents and len(contents) > MAX_BYTES:
                raise InputError(f"{name}: larger than the limit of {MAX_BYTES:,} bytes")
            return None if contents is None else form.decode(contents, name)
        except OSError as error:
            self._unread.add(name)
            self.notify(f"{name}: {error.strerror}. Nothing is saved over it until it can be read.")
        except InputError as error:
            self._put_out_of_use(name, error)
        return None

    def peek(self, name: str, form: Format[T]) -> T | None:
        """As `load`, but for another copy's files too: one of no use is left alone, unreported."""
        with suppress(OSError, InputError):
            return form.decode(self.read(name) or b"", name)
        return None

    # Writing.

    def save(self, name: str, form: Format[T], value: T) -> None:
        self._change(name, form.encode(value), [])

    def update(self, name: str, form: Format[T], default: T, change: Callable[[T], T]) -> T:
        """Change a document, or the `default` if there is none.

        If the file cannot be read just now, `change` is called again once it can.
        """

        def redo(contents: bytes) -> bytes:
            return form.encode(change(form.decode(contents, name)))

        value = change(self.load(name, form) or default)
        earlier = self._unsaved.changes.get(name)
        redos: list[Redo] = []
        if name in self._unread and (earlier is None or earlier.redos):
            redos = [*earlier.redos, redo] if earlier else [redo]
        self._change(name, form.encode(value), redos)
        return value

    def delete(self, name: str) -> None:
        if self.names(name):
            self._change(name, None, [])

    @contextmanager
    def batching(self) -> Iterator[None]:
        """Within this, changes wait for `commit`."""
        self._batching = True
        try:
            yield
        finally:
            self._batching = False
            self.commit()

    def commit(self) -> None:
        """Save the latest changes together: even a kill leaves all of them, or none."""
        if self._changed:
            self.retry()

    def retry(self) -> None:
        """Try again to save whatever is not saved."""
        self._changed = False
        changes = self._unsaved.changes
        for name in self._unread & changes.keys():
            with suppress(OSError):
                self._read_at_last(name, changes[name])
        self._unsaved.save(self._reason_to_wait)
        self._locks.keep_only({*self._claimed, *map(program_of, changes.keys() - self._left_alone)})
        if changes:
            self.notify(f"Cannot save in the data folder ({self.problem()}). Play goes on unsaved.")
        elif self._failing:
            self._notified = {notice for notice in self._notified if "Cannot save" not in notice}
            self.notices.append("Everything is saved now.")
        self._failing = bool(changes)

    def write(self, name: str, contents: bytes) -> bool:
        """Whether it was written. That is done at once, and is not tried again."""
        with suppress(OSError):
            put(self.path / name, contents)
            return True
        return False

    def write_new(self, stem: str, suffix: str, contents: bytes) -> str | None:
        """Write a file under a name that no file has, and give that name unless it failed."""
        name = self._unused_name(stem, suffix)
        return name if self.write(name, contents) else None

    # Trouble.

    def set_aside(self, name: str, why: str) -> None:
        """Move a damaged file to where nothing will overwrite it."""
        try:
            self.notify(f"A damaged file was set aside as {self._move(name, 'damaged')}. {why}")
        except OSError:
            self._leave_alone(name, why)

    def notify(self, notice: str) -> None:
        if notice not in self._notified:
            self._notified.add(notice)
            self.notices.append(notice)

    def sweep(self) -> None:
        """Delete the temporary files that a kill left."""
        places = "", "screenshots/", "printouts/", *(f"{name}/**/" for name in program_names())
        with suppress(OSError):
            for path in [path for place in places for path in self.path.glob(f"{place}.*.tmp")]:
                if is_old_draft(path):
                    put(path, None)

    def _change(self, name: str, contents: bytes | None, redos: list[Redo]) -> None:
        self._unsaved.changes[name] = Change(contents, self.problem(name), redos=redos)
        self._note_change()

    def _note_change(self) -> None:
        self._changed = True
        if not self._batching:
            self.commit()

    def _finish_journal(self, program: str) -> None:
        if journal := self.load(journal_file(program), JOURNAL):
            self._unsaved.journals.add(program)
            for name, contents in journal.changes(program).items():
                self._unsaved.changes.setdefault(name, Change(contents))
            self.retry()

    def _reason_to_wait(self, name: str) -> str:
        # A journal that cannot be carried out now would later undo whatever was saved meanwhile.
        for each in name, journal_file(program_of(name)):
            if each in self._left_alone:
                return f"{each} is being left alone"
            if each in self._unread:
                return f"{each} cannot be read"
        return ""

    def _read_at_last(self, name: str, change: Change) -> None:
        """See that a change made without reading a file loses nothing that was in it."""
        contents = contents_of(self.path / name, MAX_BYTES)
        if contents is not None and change.redos:
            try:
                change.contents = reduce(lambda now, redo: redo(now), change.redos, contents)
            except InputError as error:
                self._put_out_of_use(name, error)
        elif contents is not None:
            self.notify(f"{name} can be read now. What it held is {self._move(name, 'unread')}.")
        self._unread.remove(name)

    def _put_out_of_use(self, name: str, error: InputError) -> None:
        if isinstance(error, NewerFormatError):
            self._leave_alone(name, str(error))
        else:
            self.set_aside(name, str(error))

    def _move(self, name: str, ending: str) -> str:
        new_name = self._unused_name(f"{name}.{ending}", "")
        retrying(lambda: (self.path / name).rename(self.path / new_name))
        return new_name

    def _unused_name(self, stem: str, suffix: str) -> str:
        """The first of ``STEM-1SUFFIX``, ``STEM-2SUFFIX``... that no file has."""
        taken = {*self.names(f"{Path(stem).parent.as_posix()}/*"), *self._unsaved.changes}
        return next(name for n in count(1) if (name := f"{stem}-{n}{suffix}") not in taken)

    def _leave_alone(self, name: str, why: str) -> None:
        self._left_alone.add(name)
        self.notify(f"{why}. It is left alone, and nothing is saved over it.")
