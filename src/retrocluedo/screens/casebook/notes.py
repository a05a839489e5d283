"""Cluedo's notes and their grid, filled from an attempt at a case."""

from collections.abc import Callable

from retrocluedo.cluedo.cards import CARDS, Card
from retrocluedo.cluedo.cases.attempt import CaseAttempt
from retrocluedo.cluedo.cases.catalogue.generator import READER
from retrocluedo.cluedo.cases.cells import claims
from retrocluedo.cluedo.cases.lines import NAMES, case_record, cells_of, line_numbers
from retrocluedo.cluedo.cases.solution import solving_afresh
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.notes.assisted import GUILTY, SEVERAL
from retrocluedo.cluedo.notes.counts import Slot
from retrocluedo.cluedo.notes.detective_notes import DetectiveNotes
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, QUERY, TICK, Cell, Notes
from retrocluedo.machine.geometry import Point
from retrocluedo.screens.casebook.look import badge
from retrocluedo.screens.cluedo.widgets.notes_grid import NotesGrid
from retrocluedo.screens.cluedo.widgets.notes_picture import row_ground
from retrocluedo.ui import Action
from retrocluedo.work import finish

_AFTER_A_CLICK = {"": TICK, TICK: CROSS, CROSS: QUERY}
_AFTER_A_CLICK_UNDER_OK = {"": GUILTY, GUILTY: TICK}


class CaseNotes(DetectiveNotes):
    """As the attempt stood when they were made. They never judge the player's marks."""

    def __init__(self, attempt: CaseAttempt) -> None:
        self._case, marks = attempt.case, attempt.marks
        super().__init__(Notes(), case_record(self._case), (), aided=False)
        self.recorded = {**attempt.facts, **attempt.cleared}
        """The ticks and crosses that cannot be written over."""
        self._claims = claims({**marks, **self.recorded})
        for cell in marks.keys() - self.recorded.keys():
            self.own.write(cell, marks[cell])
        self.showings: dict[Cell, list[int]] = {}
        """The lines in which a cell's card may have been shown, and no tick yet says which was."""
        for index, line in enumerate(self._case.lines if attempt.recording else ()):
            cells = [(card, line.showed) for card in line.theory]
            if line.card is None and TICK not in map(marks.get, cells):
                for cell in cells:
                    if cell not in marks:
                        self.showings.setdefault(cell, []).append(index)

    def mark(self, cell: Cell) -> str:
        if lines := self.showings.get(cell):
            return str(lines[0] + 1) if len(lines) == 1 else SEVERAL
        return self.recorded.get(cell) or self.own.mark(cell)

    def is_automatic(self, cell: Cell) -> bool:
        return cell in self.recorded or cell in self.showings

    def is_guilty(self, card: Card) -> bool:
        return self._claims.get(Slot(card, ENVELOPE), False)

    def is_innocent(self, card: Card) -> bool:
        return any(self.mark((card, column)) == TICK for column in self.columns)

    def lines_behind(self, cell: Cell) -> list[int]:
        return [index for index, line in enumerate(self._case.lines) if cell in cells_of(line)]

    def reason(self, cell: Cell) -> str:
        card, column = cell
        if lines := self.showings.get(cell):
            return f"{NAMES[column]} may have shown {card.label} in {line_numbers(lines)}."
        if cell not in self.recorded:
            return self.why(cell, NAMES.__getitem__)[0]
        if column == ENTRY:
            seat = next(seat for seat in self.columns[1:] if self.mark((card, seat)) == TICK)
            holds = "You have" if seat == READER else f"{NAMES[seat]} has a tick for"
            return f"{holds} {card.label}, so it is innocent."
        return " ".join(finish(solving_afresh(self._case)).reasons.why(Slot(card, column)))


class CaseGrid(NotesGrid):
    """A line's number can be written over, and under OK a cross is written as a murder card."""

    def __init__(
        self,
        notes: Callable[[], CaseNotes],
        write: Callable[[Cell, str], None],
        explain: Callable[[Cell], object],
    ) -> None:
        heads = [*map(badge, range(len(notes().record.players)))]
        super().__init__(notes, lambda: heads, write, explain)
        self._case_notes = notes

    def write(self, mark: str) -> None:
        if self.cell in self._case_notes().recorded:
            self._why()
        else:
            super().write(GUILTY if mark == CROSS and self.cell[1] == ENTRY else mark)

    def lines_at(self, pointer: Point | None) -> list[int]:
        """Those whose numbers are in the cell under the pointer, or with none at the cursor."""
        target = self.target_at(pointer) if pointer else self.current()
        return self._case_notes().showings.get(self._cell_at(target.place), []) if target else []

    def _click(self) -> None:
        order = _AFTER_A_CLICK_UNDER_OK if self.cell[1] == ENTRY else _AFTER_A_CLICK
        self.write(order.get(self._notes().own.mark(self.cell), ""))

    def _action(self, place: Point) -> Action:
        """For a finger, the size of each hand is under its owner's name."""
        action, (_, column) = super()._action(place), self._cell_at(place)
        if column == ENTRY or not action.shape.headings:
            # A row's heading takes this cell's colour, so it is never lit.
            shape = action.shape._replace(ground=row_ground(self._notes(), CARDS[place[1]]))
            return action._replace(note=action.note.replace(GUILTY, "murder card"), shape=shape)
        name, card = action.shape.headings
        headings = f"{name}\n{self._notes().record.hand_sizes[column]}", card
        return action._replace(shape=action.shape._replace(headings=headings))
