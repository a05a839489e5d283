"""What the notepad's screens share: the machine, the settings, and the game with its findings."""

from retrocluedo.cluedo.notepad.entries import NotepadEntry
from retrocluedo.cluedo.notepad.findings import Findings
from retrocluedo.cluedo.notepad.game import EntryEdit, MarkEdit, NotepadGame, TableEdit
from retrocluedo.cluedo.notepad.table import VIEWER_NAME, RealTable
from retrocluedo.cluedo.notepad.wording import TableWords
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, Cell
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

_TRIALS_A_FRAME = 20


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
        self._table, self.words = table, TableWords(table, brief)
        names = tuple(map(self.words.name, table.players))
        self.findings = Findings(self.game, names, settings.help, settings.quiet)
        self._naming_conflict = self.findings.naming_conflict()
        self.done = ""
        """What the last change was, if the latest entries do not show that."""
        self.news: list[str] = []
        """What it added to the notes, in sentences."""
        self.new_marks: list[Cell] = []

    def think(self) -> None:
        """A piece of the search for a conflict, which is called for in each frame."""
        if self.findings.in_conflict and not self.findings.conflict:
            for _ in range(_TRIALS_A_FRAME):
                next(self._naming_conflict, None)
            if self.findings.conflict:
                self.pad.micro.refresh()

    def edit_entry(self, index: int, entry: NotepadEntry | None) -> None:
        """As in an `EntryEdit`."""
        before = self.findings
        self.game.do(EntryEdit(index, entry))
        self._changed()
        if not entry:
            self.done = f"Entry {index + 1} is removed."
        elif before.in_conflict and not self.findings.in_conflict:
            self.done = "That has mended it."
        elif not self.findings.in_conflict:
            old, marks = before.notes.filled_in.marks, self.findings.notes.filled_in.marks
            self.news = self.words.news(old, marks)
            self.new_marks = [c for c in marks if marks[c] not in (old.get(c), CROSS)]

    def add(self, entry: NotepadEntry) -> None:
        self.edit_entry(len(self.findings.entries), entry)

    def change_table(self, table: RealTable, renamed: tuple[str, str] | None = None) -> None:
        """As in a `TableEdit`."""
        if table != self.game.table:
            self.game.do(TableEdit(table, renamed))
            self._changed()

    def write(self, cell: Cell, mark: str) -> None:
        """Nothing follows from the player's own marks, so nothing is worked out again."""
        (card, column), own = cell, self.findings.notes.own
        if mark != own.mark(cell):
            player = None if column == ENTRY else self.game.table.players[column]
            self.game.do(MarkEdit(card, player, mark))
            own.write(cell, mark)
            self.pad.stored_game.save(self.game)

    def undo(self) -> None:
        if not self.game.edits:
            self.done = "There is nothing to undo."
            return
        edit = self.game.undo()
        self._changed()
        self.done = f"{self.words.edit(edit)} is undone. Redo is under More."

    def redo(self) -> None:
        if not self.game.undone:
            self.done = "There is nothing to redo."
            return
        edit = self.game.redo()
        self._changed()
        self.done = f"{self.words.edit(edit)} is back."

    def _changed(self) -> None:
        """If this is the table that is remembered for the next game, that follows any change."""
        pad, old, table = self.pad, self._table, self.game.table
        pad.stored_game.save(self.game)
        if table != old and old.players == (VIEWER_NAME, *pad.settings.others):
            pad.remember(others=table.players[1:], edition=table.edition)
        self.work_out()
