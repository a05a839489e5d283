"""The changes that are not on disk yet, and how they get there."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from retrocluedo.storage.atomic import put
from retrocluedo.storage.journal import JOURNAL, Journal, journal_file

Redo = Callable[[bytes], bytes]
"""Makes one update again, to what the file really holds."""


@dataclass
class Change:
    contents: bytes | None
    """None deletes the file."""
    problem: str = ""
    """Why it could not be made, once it has been tried."""
    waits_for: Collection[str] | None = None
    """The files saved with a deletion, which take its place. None until it has been tried."""
    redos: list[Redo] = field(default_factory=list)
    """Updates made while the file could not be read, to be made again once it can."""


def program_of(name: str) -> str:
    """The folder that a file is in. A file at the top stands alone, under its own name."""
    return name.partition("/")[0]


class Unsaved:
    def __init__(self, path: Path) -> None:
        self.changes: dict[str, Change] = {}
        self.journals: set[str] = set()
        """The programs that have a journal on disk. Their changes must all go through it."""
        self._path = path

    def save(self, reason_to_wait: Callable[[str], str]) -> None:
        """Make every change that can be made. Those of one program are made together."""
        new = {name: change for name, change in self.changes.items() if change.waits_for is None}
        written = {name for name, change in new.items() if change.contents is not None}
        for name, change in new.items():
            change.waits_for = () if name in written else written
        for name, change in self.changes.items():
            reasons = map(reason_to_wait, (name, *self._awaited(change)))
            change.problem = next(filter(None, reasons), "")
        for program in {*map(program_of, self.changes), *self.journals}:
            self._save_program(program)

    def _save_program(self, program: str) -> None:
        ready = {
            name: change
            for name, change in self.changes.items()
            if program_of(name) == program and not change.problem
        }
        needs_journal = len(ready) > 1 or (ready and program in self.journals)
        allowed = self._after_journal(program, ready) if needs_journal else ready
        for name, change in allowed.items():
            try:
                put(self._path / name, change.contents)
                del self.changes[name]
            except OSError as error:
                change.problem = error.strerror or str(error)
        if program in self.journals and self.changes.keys().isdisjoint(ready):
            with suppress(OSError):
                put(self._path / journal_file(program), None)
                self.journals.remove(program)

    def _after_journal(self, program: str, ready: dict[str, Change]) -> dict[str, Change]:
        """Write the journal, and give the changes that may then be made."""
        journal = Journal.of(program, {name: change.contents for name, change in ready.items()})
        try:
            put(self._path / journal_file(program), JOURNAL.encode(journal))
        except OSError as error:
            for change in ready.values():
                change.problem = error.strerror or str(error)
            # A deletion that nothing replaces is safe alone, and may make room on a full disk.
            return {
                name: change
                for name, change in ready.items()
                if change.contents is None and not self._awaited(change)
            }
        self.journals.add(program)
        return ready

    def _awaited(self, change: Change) -> list[str]:
        return [name for name in change.waits_for or () if name in self.changes]
