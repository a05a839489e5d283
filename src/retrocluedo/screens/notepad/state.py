"""What the notepad's screens share: the machine, the settings, and the game with its findings."""

from retrocluedo.cluedo.notepad.entries import NotepadEntry
from retrocluedo.cluedo.notepad.findings import Findings
from retrocluedo.cluedo.notepad.game import NotepadGame
from retrocluedo.cluedo.notepad.wording import TableWords
from retrocluedo.cluedo.notes.marks import CROSS, Cell
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.screens.notepad.hiding import Hiding
from retrocluedo.storage.document import Document, OptionalDocument
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.notepad.saves import (
    GAME_FILE,
    NOTEPAD_GAME,
    NOTEPAD_SETTINGS,
    SETTINGS_FILE,
    NotepadSettings,
)


class Notepad:
    def __init__(self, micro: Micro, folder: DataFolder) -> None:
        self.micro, self.folder, self.hiding = micro, folder, Hiding(micro)
        self.stored_game = OptionalDocument(folder, GAME_FILE, NOTEPAD_GAME)
        self._settings = Document(folder, SETTINGS_FILE, NOTEPAD_SETTINGS, NotepadSettings())
        self._settings.load()

    @property
    def settings(self) -> NotepadSettings:
        return self._settings.value

    def remember(self, **fields: object) -> None:
        self._settings.change(**fields)


class OpenGame:
    """Every change is saved at once."""

    def __init__(self, pad: Notepad, game: NotepadGame) -> None:
        self.pad, self.game = pad, game
        self.work_out()

    def work_out(self) -> None:
        """After any change to the game, or to how much help is wanted."""
        table, settings = self.game.table, self.pad.settings
        self.words = TableWords(table, brief)
        names = tuple(map(self.words.name, table.players))
        self.findings = Findings(self.game, names, settings.help, settings.quiet)
        self._naming_conflict = self.findings.naming_conflict()
        self.news: list[str] = []
        """What the last change did, in sentences."""
        self.new_marks: list[Cell] = []

    def think(self) -> None:
        """A piece of the search for a conflict, which is called for in each frame."""
        if self.findings.in_conflict and not self.findings.conflict:
            next(self._naming_conflict, None)
            if self.findings.conflict:
                self.pad.micro.refresh()

    def save(self) -> None:
        self.pad.stored_game.save(self.game)

    def edit(self, index: int, entry: NotepadEntry | None) -> None:
        """As `NotepadGame.edit`."""
        before = self.findings
        self.game.edit(index, entry)
        self._changed()
        if not entry:
            self.news = [f"Entry {index + 1} is removed."]
        elif before.in_conflict:
            self.news = ["That has mended it."]
        else:
            old, marks = before.notes.filled_in.marks, self.findings.notes.filled_in.marks
            self.news = self.words.news(old, marks)
            self.new_marks = [c for c in marks if marks[c] not in (old.get(c), CROSS)]

    def add(self, entry: NotepadEntry) -> None:
        self.edit(len(self.findings.entries), entry)

    def undo(self) -> None:
        self._step(self.game.undo().index if self.game.edits else None, "undo", "undone")

    def redo(self) -> None:
        self._step(self.game.redo().index if self.game.undone else None, "redo", "redone")

    def _step(self, index: int | None, verb: str, done: str) -> None:
        if index is None:
            self.news = [f"There is nothing to {verb}."]
            return
        self._changed()
        self.news = [f"The last change, to entry {index + 1}, is {done}."]

    def _changed(self) -> None:
        self.save()
        self.work_out()
