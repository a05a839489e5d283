"""A player's detective notes: a mark for each card, and one for each card in each player's hand."""

from typing import Annotated

from msgspec import Meta, Struct, field

from retrocluedo.cluedo.cards import CARDS, Card
from retrocluedo.cluedo.view import View

ENTRY = -1
"""The column that marks the card's own entry. Every other column is a seat."""
TICK, CROSS = "✓", "✗"

Cell = tuple[Card, int]
Mark = Annotated[str, Meta(min_length=1, max_length=1)]


class Notes(Struct):
    marks: dict[Card, dict[int, Mark]] = field(default_factory=dict)
    assisted: bool = False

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


def seen_marks(view: View) -> dict[Cell, str]:
    """What assisted notes fill in: the cards that a seat has seen, and who passed on what.

    They draw no conclusions. That is the game.
    """
    marks: dict[Cell, str] = {}
    holders = {}
    if view.seat is not None:
        marks = {(card, view.seat): CROSS for card in CARDS}
        holders = dict.fromkeys(view.hand, view.seat)
    for enquiry in view.enquiries:
        marks |= {(card, seat): CROSS for card in enquiry.theory for seat in enquiry.passed}
        if enquiry.card is not None and enquiry.refuter is not None:
            holders[enquiry.card] = enquiry.refuter
    for card, holder in holders.items():
        marks |= {(card, seat): CROSS for seat in view.clockwise}
        marks[card, holder] = marks[card, ENTRY] = TICK
    return marks
