"""What the board can do for a player who asks it to."""

from functools import lru_cache
from itertools import product

from msgspec import Struct

from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.grid import Columns, Possibilities, members
from retrocluedo.sherlock.play.board import Board
from retrocluedo.sherlock.reasoning.steps import next_step
from retrocluedo.sherlock.rules import narrowing


class Aids(Struct, frozen=True, forbid_unknown_fields=True):
    place_forced: bool = False
    dim_spent: bool = False
    warn_empty: bool = False


def with_forced_placed(board: Board) -> Board:
    """Places each block that is the last in its square or has one square left, until none is."""
    while step := next_step(board.grid, (), board.possible, board.placed):
        board = board.place(step.block, next(members(step.columns)))
    return board


def is_spent(clue: Clue | Block, board: Board) -> bool:
    """Whether it has nothing more to tell, since it holds wherever its blocks can still stand."""
    grid = board.grid
    if isinstance(clue, Block):
        return bool(board.placed & grid.places(clue))
    return _always_holds(clue, tuple(grid.columns(board.possible, block) for block in clue.blocks))


@lru_cache(maxsize=256)
def _always_holds(clue: Clue, columns: tuple[Columns, ...]) -> bool:
    singles = ([1 << column for column in members(each)] for each in columns)
    return all(columns) and all(all(narrowing(clue)(*places)) for places in product(*singles))


def emptied_squares(board: Board) -> Possibilities:
    """The first possibility of each square that has none left."""
    grid = board.grid
    squares = (grid.square(*square) for square in product(range(grid.height), range(grid.width)))
    return sum(square & -square for square in squares if not square & board.possible)
