"""A game in the notepad. It is a list of edits, from which its entries and undo both come."""

from typing import Annotated

from msgspec import Meta, Struct, field

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.notepad.entries import AccusationEntry, HoldingEntry, NotepadEntry
from retrocluedo.cluedo.notepad.table import RealTable
from retrocluedo.cluedo.notes.marks import ENTRY, Mark

MOST_ENTRIES = 1000


class EntryEdit(Struct, frozen=True, forbid_unknown_fields=True):
    index: Annotated[int, Meta(ge=0)]
    """One past the last entry adds a new one."""
    entry: NotepadEntry | None
    """None removes the one that is there."""


class NotepadGame(Struct, forbid_unknown_fields=True):
    table: RealTable
    opened: tuple[NotepadEntry, ...] = ()
    """The entries that came from a record."""
    edits: list[EntryEdit] = field(default_factory=list)
    undone: list[EntryEdit] = field(default_factory=list)
    """The last of them is the next to be redone."""
    marks: dict[Card, dict[int, Mark]] = field(default_factory=dict)
    """The player's own, as in `Notes`."""

    def __post_init__(self) -> None:
        self._replayed([*self.edits, *reversed(self.undone)])
        if not all(map(self.table.can_hold, self.ever_entered)):
            raise ValueError("an entry does not fit the players at the table")

    @property
    def entries(self) -> list[NotepadEntry]:
        return self._replayed(self.edits)

    @property
    def ever_entered(self) -> list[NotepadEntry]:
        """With those that undo or redo could bring back."""
        return [*self.opened, *(each.entry for each in (*self.edits, *self.undone) if each.entry)]

    @property
    def next_player(self) -> str:
        """After whoever last had a turn, passing over those who accused wrongly."""
        players, entries = self.table.players, self.entries
        turns = [each.player for each in entries if not isinstance(each, HoldingEntry)]
        if not (last := next(filter(None, reversed(turns)), None)):
            return players[0]
        out = {each.player for each in entries if isinstance(each, AccusationEntry)}
        return next((player for player in self.table.after(last) if player not in out), last)

    def edit(self, index: int, entry: NotepadEntry | None) -> None:
        self.edits.append(EntryEdit(index, entry))
        self.undone.clear()

    def undo(self) -> EntryEdit:
        self.undone.append(edit := self.edits.pop())
        return edit

    def redo(self) -> EntryEdit:
        self.edits.append(edit := self.undone.pop())
        return edit

    def change_table(self, table: RealTable) -> None:
        """It must hold all that was ever entered. The player's own marks follow their columns."""
        was, seats = self.table.players, table.players
        moved = {ENTRY: ENTRY} | {was.index(p): seats.index(p) for p in seats if p in was}
        self.marks = {
            card: {moved[column]: mark for column, mark in row.items() if column in moved}
            for card, row in self.marks.items()
        }
        self.table = table

    def _replayed(self, edits: list[EntryEdit]) -> list[NotepadEntry]:
        entries = [*self.opened]
        for edit in edits:
            if edit.index > len(entries) or (edit.index == len(entries) and not edit.entry):
                raise ValueError(f"an edit is of entry {edit.index + 1}, which is not there")
            entries[edit.index : edit.index + 1] = [edit.entry] if edit.entry else []
        return entries
