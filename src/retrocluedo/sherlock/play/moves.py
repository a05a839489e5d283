"""What a player can do to a puzzle. Moves are stored as they are, such as ``["place", 0, 3, 5]``.

Any move can be tried in any situation, and one that does not apply changes nothing. So no stored
list of them, however it was damaged, can lead to a situation that play could not reach.
"""

from functools import reduce
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.sherlock.play.aids import with_forced_placed
from retrocluedo.sherlock.play.arrangement import SLOTS, Arrangement
from retrocluedo.sherlock.play.board import Board

Index = Annotated[int, Meta(ge=0, lt=SIZE)]
ClueIndex = Annotated[int, Meta(ge=0, lt=sum(SLOTS[SIZE]))]
SlotIndex = Annotated[int, Meta(ge=0, lt=max(SLOTS[SIZE]))]


class _StoredMove(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    pass


class PlaceBlock(_StoredMove, frozen=True, tag="place"):
    row: Index
    item: Index
    column: Index


class Remove(_StoredMove, frozen=True, tag="remove"):
    row: Index
    item: Index
    columns: Annotated[tuple[Index, ...], Meta(max_length=SIZE)]


class Marks(_StoredMove, frozen=True, tag="marks"):
    """All that a hint does, as one move."""

    marks: Annotated[tuple[PlaceBlock | Remove, ...], Meta(max_length=SIZE)]


class PlaceForced(_StoredMove, frozen=True, tag="forced"):
    """An aid's run of placings. It is undone and redone with the move before it."""


class Restore(_StoredMove, frozen=True, tag="restore"):
    row: Index
    item: Index
    column: Index


class Lift(_StoredMove, frozen=True, tag="lift"):
    row: Index
    column: Index


class MoveClue(_StoredMove, frozen=True, tag="move"):
    clue: ClueIndex
    slot: SlotIndex


class SendClue(_StoredMove, frozen=True, tag="send"):
    """To the opposite bin."""

    clue: ClueIndex


class Tidy(_StoredMove, frozen=True, tag="tidy"):
    pass


class Suppose(_StoredMove, frozen=True, tag="suppose"):
    pass


class Keep(_StoredMove, frozen=True, tag="keep"):
    """The marks made since `Suppose`."""


class RuleOut(_StoredMove, frozen=True, tag="rule_out"):
    """Go back to `Suppose`, and do the opposite of the mark that was supposed."""


ClueMove = MoveClue | SendClue | Tidy
BoardMove = PlaceBlock | Remove | Marks | PlaceForced | Restore | Lift
PuzzleMove = BoardMove | ClueMove | Suppose | Keep | RuleOut


def marked(board: Board, mark: BoardMove) -> Board:
    match mark:
        case Marks(marks):
            return reduce(marked, marks, board)
        case PlaceForced():
            return with_forced_placed(board)
        case Remove(row, item, columns):
            on_board = (column for column in columns if _fits(board, row, item, column))
            return reduce(lambda now, column: now.remove(Block(row, item), column), on_board, board)
        case PlaceBlock(row, item, column) if _fits(board, row, item, column):
            return board.place(Block(row, item), column)
        case Restore(row, item, column) if _fits(board, row, item, column):
            return board.restore(Block(row, item), column)
        case Lift(row, column) if _fits(board, row, column):
            return board.lift(row, column)
    return board


def _fits(board: Board, *indexes: int) -> bool:
    return max(indexes) < board.grid.width


class Supposition(NamedTuple):
    before: Board
    mark: BoardMove | None = None
    """What was supposed: the first mark made since."""

    @property
    def opposite(self) -> PlaceBlock | Remove | None:
        """What must be so if the supposition is not."""
        match self.mark:
            case PlaceBlock(row, item, column):
                return Remove(row, item, (column,))
            case Remove(row, item, (column,)):
                return PlaceBlock(row, item, column)
        return None


class Situation(NamedTuple):
    """All that undo puts back."""

    board: Board
    arrangement: Arrangement
    supposition: Supposition | None = None

    def after(self, move: PuzzleMove) -> "Situation":
        board, arrangement, supposition = self
        match move:
            case MoveClue(clue, slot):
                arrangement = arrangement.move(clue, slot)
            case SendClue(clue):
                arrangement = arrangement.send(clue)
            case Tidy():
                arrangement = arrangement.tidied()
            case Suppose():
                supposition = supposition or Supposition(board)
            case Keep():
                supposition = None
            case RuleOut():
                if supposition:
                    opposite = supposition.opposite
                    board = marked(supposition.before, opposite) if opposite else supposition.before
                supposition = None
            case _:
                board = marked(board, move)
                if supposition and board == supposition.before:
                    supposition = Supposition(board)
                elif supposition and not supposition.mark:
                    supposition = Supposition(supposition.before, move)
        return Situation(board, arrangement, supposition)
