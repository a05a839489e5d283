"""A page of notes as it is read: a player's own marks, over those that the notes fill in."""

from collections.abc import Callable, Sequence

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.notes.assisted import GUILTY, AssistedNotes
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, TICK, Assist, Cell, Notes
from retrocluedo.cluedo.records.record import Record


class DetectiveNotes:
    """Each cell asks a question: is the card innocent, or has that player got it?

    A tick says yes and a cross says no. The player's other marks mean what they like.
    """

    def __init__(
        self,
        own: Notes,
        record: Record,
        occasions: Sequence[str],
        *,
        aided: bool = True,
        complete: bool = False,
        quiet: bool = False,
    ) -> None:
        """`own` may go on changing. Unless `aided`, nothing is filled in or checked.

        The rest are as for `AssistedNotes`.
        """
        self.own, self.record, self.aided = own, record, aided
        self._occasions, self._complete, self._quiet = occasions, complete, quiet
        self._by_assist: dict[Assist, AssistedNotes] = {}

    @property
    def columns(self) -> tuple[int, ...]:
        return ENTRY, *self.record.clockwise

    @property
    def filled_in(self) -> AssistedNotes:
        """What shows where the player has written nothing."""
        return self._with(self.own.assist)

    @property
    def known(self) -> AssistedNotes:
        """What the player's marks are checked against. Blank notes still know what was seen."""
        return self._with(Assist.RECORD) if self.own.assist is Assist.BLANK else self.filled_in

    def mark(self, cell: Cell) -> str:
        return self.own.mark(cell) or self.filled_in.marks.get(cell, "")

    def is_automatic(self, cell: Cell) -> bool:
        return not self.own.mark(cell) and cell in self.filled_in.marks

    def is_wrong(self, cell: Cell) -> bool:
        """Whether the player's own mark says the opposite of what is known."""
        written = self.own.mark(cell)
        if written == TICK:
            return self.known.marks.get(cell) in (CROSS, GUILTY)
        return written == CROSS and self.known.marks.get(cell) == TICK

    def is_guilty(self, card: Card) -> bool:
        return self.filled_in.guilty(card) is True

    def is_innocent(self, card: Card) -> bool:
        """What the notes can prove comes first. Then any tick counts, unless it is wrong."""
        if (guilty := self.filled_in.guilty(card)) is not None:
            return not guilty
        if self.own.letters_shade and self.own.mark((card, ENTRY)).isalnum():
            return True
        written = self.own.marks.get(card, {})
        cells = ((card, column) for column in written if column in self.columns)
        return any(self.own.mark(cell) == TICK and not self.is_wrong(cell) for cell in cells)

    def why(self, cell: Cell, name: Callable[[int], str]) -> list[str]:
        """In sentences, for any cell."""
        if self.is_wrong(cell):
            return ["Your mark is wrong.", *self.known.why(cell, name)]
        if self.own.mark(cell) and cell not in self.filled_in.marks:
            return ["You made this mark yourself."]
        return self.filled_in.why(cell, name)

    def _with(self, assist: Assist) -> AssistedNotes:
        if not self.aided:
            assist = Assist.BLANK
        if assist not in self._by_assist:
            self._by_assist[assist] = AssistedNotes(
                self.record, assist, self._occasions, complete=self._complete, quiet=self._quiet
            )
        return self._by_assist[assist]
