"""A game in the notepad: a table and a list of edits, from which all else comes, with undo."""

from typing import Annotated

from msgspec import Meta, Struct, field

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.notepad.entries import (
    AccusationEntry,
    HoldingEntry,
    NotepadEntry,
    with_new_name,
)
from retrocluedo.cluedo.notepad.table import RealTable
from retrocluedo.cluedo.notes.marks import ENTRY, Notes

MOST_ENTRIES = 1000


class EntryEdit(Struct, frozen=True, forbid_unknown_fields=True, tag="entry"):
    index: Annotated[int, Meta(ge=0)]
    """One past the last entry adds a new one."""
    entry: NotepadEntry | None
    """None removes the one that is there."""


class MarkEdit(Struct, frozen=True, forbid_unknown_fields=True, tag="mark"):
    """One of the player's own marks."""

    card: Card
    player: str | None
    """None for the card's own column."""
    mark: Annotated[str, Meta(max_length=1)]
    """An empty one rubs the box out."""


class TableEdit(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag="table"):
    table: RealTable
    """It must hold all the entries."""
    renamed: tuple[str, str] | None = None
    """A player's old name and their new one, which their entries and marks take too."""


NotepadEdit = EntryEdit | MarkEdit | TableEdit


class NotepadGame(Struct, forbid_unknown_fields=True):
    first_table: RealTable
    opened: tuple[NotepadEntry, ...] = ()
    """The entries that came from a record."""
    edits: list[NotepadEdit] = field(default_factory=list)
    undone: list[NotepadEdit] = field(default_factory=list)
    """The last of them is the next to be redone."""

    def __post_init__(self) -> None:
        table, entries = self.first_table, [*self.opened]
        for edit in TableEdit(table), *self.edits, *reversed(self.undone):
            if isinstance(edit, TableEdit):
                table = edit.table
            elif isinstance(edit, EntryEdit):
                last = len(entries) if edit.entry else len(entries) - 1
                if edit.index > last:
                    raise ValueError(f"an edit is of entry {edit.index + 1}, which is not there")
            if not all(map(table.can_hold, _apply(edit, entries))):
                raise ValueError("an entry does not fit the players at the table")

    @property
    def table(self) -> RealTable:
        tables = (edit.table for edit in reversed(self.edits) if isinstance(edit, TableEdit))
        return next(tables, self.first_table)

    @property
    def entries(self) -> list[NotepadEntry]:
        entries = [*self.opened]
        for edit in self.edits:
            _apply(edit, entries)
        return entries

    @property
    def own_notes(self) -> Notes:
        """The player's own marks, in the columns of those who are at the table now."""
        marks: dict[str | None, dict[Card, str]] = {}
        for edit in self.edits:
            match edit:
                case MarkEdit(card, player, mark):
                    marks.setdefault(player, {})[card] = mark
                case TableEdit(renamed=(old, new)):
                    marks[new] = marks.pop(old, {})
        notes = Notes()
        for column, player in (ENTRY, None), *enumerate(self.table.players):
            for card, mark in marks.get(player, {}).items():
                notes.write((card, column), mark)
        return notes

    @property
    def next_player(self) -> str:
        """After whoever last had a turn, passing over those who accused wrongly."""
        table, entries = self.table, self.entries
        turns = [each.player for each in entries if not isinstance(each, HoldingEntry)]
        if not (last := next(filter(None, reversed(turns)), None)):
            return table.players[0]
        out = {each.player for each in entries if isinstance(each, AccusationEntry)}
        return next((player for player in table.after(last) if player not in out), last)

    def do(self, edit: NotepadEdit) -> None:
        self.edits.append(edit)
        self.undone.clear()

    def undo(self) -> NotepadEdit:
        self.undone.append(edit := self.edits.pop())
        return edit

    def redo(self) -> NotepadEdit:
        self.edits.append(edit := self.undone.pop())
        return edit


def _apply(edit: NotepadEdit, entries: list[NotepadEntry]) -> list[NotepadEntry]:
    """Changes the entries, and gives those whose fit with the table must be checked afresh."""
    if isinstance(edit, EntryEdit):
        entries[edit.index : edit.index + 1] = new = [edit.entry] if edit.entry else []
        return new
    if isinstance(edit, TableEdit):
        if edit.renamed:
            entries[:] = [with_new_name(entry, *edit.renamed) for entry in entries]
        return entries
    return []
