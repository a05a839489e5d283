"""A player's detective notes: a mark for each card, and one for each card in each player's hand."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from retrocluedo.cluedo.cards import Card

ENTRY = -1
"""The column that marks the card's own entry. Every other column is a seat."""
TICK, CROSS, QUERY = "✓", "✗", "?"

Cell = tuple[Card, int]
Mark = Annotated[str, Meta(min_length=1, max_length=1)]


class Assist(StrEnum):
    """How much the notes fill in by themselves."""

    BLANK = "blank"
    RECORD = "record"
    DEDUCE = "deduce"


class Notes(Struct, forbid_unknown_fields=True):
    marks: dict[Card, dict[int, Mark]] = field(default_factory=dict)
    assisted: bool = False
    deducing: bool = False
    help_read: bool = False
    letters_shade: bool = False
    """Whether a letter or digit in a card's entry says that it is innocent, as in release 1.1.0."""

    @property
    def assist(self) -> Assist:
        if not self.assisted:
            return Assist.BLANK
        return Assist.DEDUCE if self.deducing else Assist.RECORD

    def set_assist(self, assist: Assist) -> None:
        self.assisted, self.deducing = assist is not Assist.BLANK, assist is Assist.DEDUCE

    def mark(self, cell: Cell) -> str:
        card, column = cell
        return self.marks.get(card, {}).get(column, "")

    def write(self, cell: Cell, mark: str) -> None:
        """An empty mark rubs the cell out."""
        card, column = cell
        row = self.marks.setdefault(card, {})
        if mark:
            row[column] = mark
        else:
            row.pop(column, None)
