"""One player's attempt at one case. It is stored as it is, and its notes come from its moves."""

from typing import Annotated

from msgspec import Meta, Struct, field

from retrocluedo.cluedo.cards import Card, Theory
from retrocluedo.cluedo.cases.catalogue import CASES, Case, case
from retrocluedo.cluedo.cases.cells import CellMarks, cell_of, mark_of
from retrocluedo.cluedo.cases.hints import CaseHint, hinting
from retrocluedo.cluedo.cases.solution import plain_facts
from retrocluedo.cluedo.notes.marks import ENTRY, TICK, Cell
from retrocluedo.cluedo.setup import MOST_PLAYERS
from retrocluedo.work import Work

_LONGEST_MILLISECONDS = 10**12


class _CaseMoveBase(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    pass


class WriteMark(_CaseMoveBase, frozen=True, tag="mark"):
    card: Card
    column: Annotated[int, Meta(ge=ENTRY, lt=MOST_PLAYERS)]
    mark: Annotated[str, Meta(max_length=1)]
    """An empty one rubs the cell out."""


class TickLine(_CaseMoveBase, frozen=True, tag="line"):
    """Ticks a line off, or takes its tick away."""

    line: Annotated[int, Meta(ge=0)]


class FollowHint(_CaseMoveBase, frozen=True, tag="hint"):
    marks: tuple[WriteMark, ...]


class MakeAccusation(_CaseMoveBase, frozen=True, tag="accuse"):
    """It cannot be undone."""

    theory: Theory


UndoableMove = WriteMark | TickLine | FollowHint
CaseMove = UndoableMove | MakeAccusation


class CaseAttempt(Struct, forbid_unknown_fields=True):
    """Once it is solved, nothing changes it."""

    number: Annotated[int, Meta(ge=0, lt=CASES)]
    recording: bool = True
    """Whether the notes record the plain facts, or stay blank. It may change at any time."""
    moves: list[CaseMove] = field(default_factory=list)
    undone: list[UndoableMove] = field(default_factory=list)
    """The next to be redone comes last."""
    milliseconds: Annotated[int, Meta(ge=0, le=_LONGEST_MILLISECONDS)] = 0
    hints: Annotated[int, Meta(ge=0)] = 0
    """How many were opened. Undo gives none back."""
    hint_counted: bool = False
    """Whether the hint for the notes as they stand is among them."""

    @property
    def case(self) -> Case:
        """Made at once, unless `making` has lately been run."""
        return case(self.number)

    # The notes.

    @property
    def facts(self) -> CellMarks:
        """The marks that the notes record by themselves. They cannot be written over."""
        steps = plain_facts(self.case).values() if self.recording else ()
        return {cell_of(step.slot): mark_of(step) for step in steps}

    @property
    def marks(self) -> CellMarks:
        """All that the notes show: the facts, then the player's own from the earliest."""
        own: dict[Cell, str] = {}
        for move in self.moves:
            for each in move.marks if isinstance(move, FollowHint) else [move]:
                if isinstance(each, WriteMark):
                    own.pop((each.card, each.column), None)
                    own[each.card, each.column] = each.mark
        facts, players = self.facts, len(self.case.hand_sizes)
        shown = {
            cell: mark
            for cell, mark in own.items()
            if mark and cell not in facts and cell[1] < players
        }
        return {**facts, **shown}

    @property
    def cleared(self) -> CellMarks:
        """Notes that record also tick a card as innocent, once it is ticked under a player."""
        marks = self.marks if self.recording else {}
        held = (card for (card, _), mark in marks.items() if mark == TICK)
        return {(card, ENTRY): TICK for card in held if (card, ENTRY) not in marks}

    @property
    def marks_and_cleared(self) -> CellMarks:
        return {**self.marks, **self.cleared}

    @property
    def ticked_lines(self) -> set[int]:
        ticked: set[int] = set()
        for move in self.moves:
            if isinstance(move, TickLine):
                ticked ^= {move.line}
        return ticked

    def write(self, cell: Cell, mark: str) -> bool:
        """Whether it changed anything. An empty mark rubs the cell out."""
        if self.solved or cell in self.facts or self.marks.get(cell, "") == mark:
            return False
        self._make(WriteMark(*cell, mark))
        return True

    def tick_line(self, line: int) -> None:
        self._make(TickLine(line))

    def undo(self) -> UndoableMove | None:
        """The move taken back, if there was one."""
        if not self.solved:
            for index, move in reversed([*enumerate(self.moves)]):
                if not isinstance(move, MakeAccusation):
                    del self.moves[index]
                    self.undone.append(move)
                    self._note_change(move)
                    return move
        return None

    def redo(self) -> UndoableMove | None:
        if self.solved or not self.undone:
            return None
        self.moves.append(move := self.undone.pop())
        self._note_change(move)
        return move

    # Hints.

    def hinting(self) -> Work[CaseHint]:
        """The next hint. It counts once, however often it is opened before the notes change."""
        hint = yield from hinting(self.case, self.marks_and_cleared)
        if not self.hint_counted and not self.solved:
            self.hints += 1
            self.hint_counted = True
        return hint

    def follow(self, hint: CaseHint) -> None:
        if hint.accusation:
            self.accuse(hint.accusation)
        else:
            self._make(FollowHint(tuple(WriteMark(*c, mark) for c, mark in hint.marks.items())))

    # The verdict.

    def accuse(self, theory: Theory) -> bool:
        """Whether it is right. After a wrong one the player may go on."""
        if not self.solved:
            self.moves.append(MakeAccusation(theory))
        return theory == self.case.murder

    @property
    def accusations(self) -> list[Theory]:
        return [move.theory for move in self.moves if isinstance(move, MakeAccusation)]

    @property
    def solved(self) -> bool:
        return self.case.murder in self.accusations

    @property
    def earns_credit(self) -> bool:
        """True until a wrong accusation."""
        return all(theory == self.case.murder for theory in self.accusations)

    @property
    def by_hints_alone(self) -> bool:
        """Whether hints were opened, at least one for each mark that the player made."""
        marks = sum(isinstance(move, WriteMark | FollowHint) for move in self.moves)
        return self.hints >= max(marks, 1)

    @property
    def seconds(self) -> int:
        return self.milliseconds // 1000

    def spend(self, milliseconds: int) -> None:
        if not self.solved:
            self.milliseconds = min(self.milliseconds + milliseconds, _LONGEST_MILLISECONDS)

    def _make(self, move: UndoableMove) -> None:
        if not self.solved:
            self.moves.append(move)
            self.undone.clear()
            self._note_change(move)

    def _note_change(self, move: UndoableMove) -> None:
        if not isinstance(move, TickLine):
            self.hint_counted = False
