"""The grid of the detective notes, which fills the right-hand panel."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from retrocluedo.cluedo.cards import CARDS, Card
from retrocluedo.cluedo.notes.assisted import GUILTY, SEVERAL
from retrocluedo.cluedo.notes.detective_notes import DetectiveNotes
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, QUERY, TICK, Cell
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Point
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.widgets.column_headings import column_headings
from retrocluedo.screens.cluedo.widgets.notes_picture import (
    ENTRY_HEADING,
    card_at,
    cell_box,
    draw_notes,
    row_ground,
)
from retrocluedo.ui import Action, Form, Grid, KeyGroup, Shape, Style, Target
from retrocluedo.ui.actions import TYPING

_AFTER_A_CLICK = {"": TICK, TICK: CROSS, CROSS: QUERY}
_MARK_WORDS = {"": "blank", TICK: "tick", CROSS: "cross", QUERY: "query"}
_AUTOMATIC_WORDS = _MARK_WORDS | {GUILTY: "murder card", SEVERAL: "several numbers"}


class Marking(NamedTuple):
    """What can be done to the cell at the cursor. The page offers these beside the grid."""

    tick: Action
    cross: Action
    query: Action
    rub_out: Action
    why: Action


class NotesGrid(Grid):
    """A row for each card. The first column is the card's own, and the rest are the players'."""

    def __init__(
        self,
        notes: Callable[[], DetectiveNotes],
        heads: Callable[[], Sequence[Sprite]],
        write: Callable[[Cell, str], None],
        explain: Callable[[Cell], object],
        start: Card = CARDS[0],
    ) -> None:
        """`heads` gives a picture of 8 by 8 for each seat. `explain` may be a dialogue."""
        self._notes, self._heads, self._write, self._explain = notes, heads, write, explain
        self._columns = notes().columns
        size = len(self._columns), len(CARDS)
        super().__init__(size, partial(cell_box, len(self._columns)), self._action, (0, start))
        self.shows_cursor = True
        self.pointed_out: Callable[[], Collection[Cell]] = tuple
        """Gives the cells that are lit."""
        # None of them depends on the cell, since F1 lists them outside the private panel.
        self.marking = Marking(
            Action("Tick", "V", partial(self.write, TICK), shape=_beside(TICK)),
            Action("Cross", "X", partial(self.write, CROSS), shape=_beside(CROSS)),
            Action("Query", "?", partial(self._query, QUERY), shown="Maybe", shape=_beside(QUERY)),
            Action(
                "Rub out",
                "SPACE DEL",
                partial(self.write, ""),
                repeats=True,
                shape=_beside("Rub out"),
            ),
            Action("Why this mark", "F8", self._why, shown="Ask why", shape=Shape(words="Why?")),
        )

    @property
    def cell(self) -> Cell:
        """The one at the cursor."""
        return self._cell_at(self.cursor)

    def write(self, mark: str) -> None:
        self._write(self.cell, mark)

    def target_at(self, point: Point) -> Target | None:
        """A card's name counts as its first cell."""
        card = card_at(point)
        return None if card is None else super().target_at(point) or self._target((0, card))

    def key_groups(self) -> Iterable[KeyGroup]:
        return self.moving, KeyGroup("A mark of your own", TYPING, self._type, written="A-Z 0-9")

    def text(self) -> Iterable[str]:
        notes, (card, _) = self._notes(), self.cell
        label = notes.record.pack.labels[card]
        return [f"Your mark for {label} is wrong."] if notes.is_wrong(self.cell) else []

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        cursor = self.cell if focused and self.shows_cursor else None
        draw_notes(screen, self._notes(), self._heads(), cursor, self.pointed_out())

    def _cell_at(self, place: Point) -> Cell:
        column, row = place
        return CARDS[row], self._columns[column]

    def _action(self, place: Point) -> Action:
        notes, cell = self._notes(), self._cell_at(place)
        card, column = cell
        whose = "" if column == ENTRY else f", {self._whose(column)} column"
        note, rub_out = _in_words(notes, cell), self.marking.rub_out.does
        shape = _in_a_table(notes, cell, place)
        if cell in self.pointed_out():
            shape = shape._replace(ground=Colour.CYAN)
        return Action(
            notes.record.pack.labels[card] + whose,
            "",
            self._click,
            note=note,
            right_click=rub_out,
            shape=shape,
        )

    def _whose(self, seat: int) -> str:
        name = self._notes().record.players[seat]
        return "your" if name == "You" else f"{name}'s"

    def _click(self) -> object:
        notes = self._notes()
        if notes.is_automatic(self.cell):
            return self._why()
        self.write(_AFTER_A_CLICK.get(notes.own.mark(self.cell), ""))
        return None

    def _type(self, key: Key) -> object:
        if len(key.text) != 1 or not key.text.isprintable():
            return None
        if not key.text.isalnum():  # A window cannot always tell which of these SHIFT makes a ?.
            return self._query(key.text.strip())
        self.write(key.text)
        return None

    def _query(self, mark: str) -> object:
        """To query a mark that the notes made is to ask why."""
        if self._notes().is_automatic(self.cell):
            return self._why()
        self.write(mark)
        return None

    def _why(self) -> object:
        return self._explain(self.cell)


def _beside(words: str) -> Shape:
    return Shape(words=words, group="Marks")


def _in_a_table(notes: DetectiveNotes, cell: Cell, place: Point) -> Shape:
    """For a finger."""
    card, column = cell
    heading = ENTRY_HEADING if column == ENTRY else column_headings(notes.record.players)[column]
    return Shape(
        Form.CELL,
        notes.mark(cell),
        group="Notes",
        cell=place,
        headings=(heading, notes.record.pack.labels[card]),
        ground=Colour.ORANGE if notes.is_wrong(cell) else row_ground(notes, card),
    )


def _in_words(notes: DetectiveNotes, cell: Cell) -> str:
    mark = notes.mark(cell)
    if notes.is_automatic(cell):
        return f"{_AUTOMATIC_WORDS.get(mark, mark)}, marked by the notes"
    words = _MARK_WORDS.get(mark, mark)
    return f"{words}, which is wrong" if notes.is_wrong(cell) else words
