"""What a player can do to a puzzle. Moves are stored as they are, such as ``["place", 0, 3, 5]``.

Any move can be tried in any situation, and one that does not apply changes nothing. So no stored
list of them, however it was damaged, can lead to a situation that play could not reach.
"""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from retrocluedo.sherlock.arrangement import SLOTS, Arrangement
from retrocluedo.sherlock.board import Board
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE

Index = Annotated[int, Meta(ge=0, lt=SIZE)]
ClueIndex = Annotated[int, Meta(ge=0, lt=sum(SLOTS.values()))]
Slot = Annotated[int, Meta(ge=0, lt=max(SLOTS.values()))]


class _Move(Struct, frozen=True, array_like=True):
    pass


class Place(_Move, frozen=True, tag="place"):
    row: Index
    item: Index
    column: Index


class Remove(_Move, frozen=True, tag="remove"):
    """A hint may remove a block from several columns, as one move."""

    row: Index
    item: Index
    columns: Annotated[tuple[Index, ...], Meta(max_length=SIZE)]


class Restore(_Move, frozen=True, tag="restore"):
    row: Index
    item: Index
    column: Index


class Lift(_Move, frozen=True, tag="lift"):
    row: Index
    column: Index


class MoveClue(_Move, frozen=True, tag="move"):
    clue: ClueIndex
    slot: Slot


class SendClue(_Move, frozen=True, tag="send"):
    """To the opposite bin."""

    clue: ClueIndex


ClueMove = MoveClue | SendClue
Mark = Place | Remove | Restore | Lift
Move = Mark | ClueMove


def marked(board: Board, mark: Mark) -> Board:
    match mark:
        case Place(row, item, column):
            board = board.place(Block(row, item), column)
        case Remove(row, item, columns):
            for column in columns:
                board = board.remove(Block(row, item), column)
        case Restore(row, item, column):
            board = board.restore(Block(row, item), column)
        case Lift(row, column):
            board = board.lift(row, column)
    return board


class Situation(NamedTuple):
    """All that undo puts back."""

    board: Board
    arrangement: Arrangement

    def after(self, move: Move) -> "Situation":
        board, arrangement = self
        match move:
            case MoveClue(clue, slot):
                arrangement = arrangement.move(clue, slot)
            case SendClue(clue):
                arrangement = arrangement.send(clue)
            case _:
                board = marked(board, move)
        return Situation(board, arrangement)
