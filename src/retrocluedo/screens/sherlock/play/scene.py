"""Everything that the play screen shows. The controls change it, and the views draw it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.play.layout import ClueSlot, Command, PossibilityCell, Spot
from retrocluedo.sherlock.arrangement import Bin, Home
from retrocluedo.sherlock.attempt import Attempt, Mistake, Verdict
from retrocluedo.sherlock.board import Board
from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.grid import STANDARD, Possibilities
from retrocluedo.sherlock.hints import Hint
from retrocluedo.sherlock.wording import Sentence


class Ending(Enum):
    """How the player left the play screen. How the puzzle went is the attempt's verdict."""

    MENU = auto()
    """Also the end of a tournament turn that reached its verdict."""
    QUIT = auto()
    """A tournament turn given up."""
    NEXT = auto()
    """Solved, and asking for the next puzzle."""


class Dragged(NamedTuple):
    """What is being dragged, or carried by the cursor."""

    source: PossibilityCell | ClueSlot
    block: Block
    picture: Sprite | None = None
    """What follows the mouse. The cursor carries the whole clue instead."""


@dataclass
class Scene:
    attempt: Attempt
    look: Look
    name: str
    tournament: bool
    spot: Spot | None = None
    """Under the pointer or the cursor, whichever moved last."""
    held: Command | None = None
    dragged: Dragged | None = None
    hint: Hint | Mistake | None = None
    blink: bool = True
    message: Sentence = ()
    """Said in place of the spot's caption, until the player moves on."""
    revealed: bool = False
    """Whether the solution is shown in place of the player's board."""

    @property
    def board(self) -> Board:
        """The board on show."""
        board = self.attempt.board
        if self.revealed:
            return Board(given=board.given, placed=STANDARD.pack(self.attempt.puzzle.solution))
        return board

    @property
    def ringed(self) -> Possibilities:
        """The broken clue's blocks, or in the solution the squares that the player had wrong."""
        placed = self.attempt.board.placed
        if self.revealed:
            wrong = STANDARD.each(placed & ~self.board.placed)
            return self.board.placed & sum(STANDARD.square(b.row, column) for b, column in wrong)
        if self.attempt.verdict is Verdict.WRONG:
            blocks = self.attempt.broken_clue().blocks
            return placed & sum(STANDARD.bits(block, STANDARD.all_columns) for block in blocks)
        return 0

    @property
    def hinted_clue(self) -> Home | None:
        if isinstance(self.hint, Hint) and self.hint.clue:
            return self.attempt.arrangement.home(self.attempt.clues.index(self.hint.clue))
        return None

    @property
    def bin(self) -> Bin:
        """The bin on show: while a hint is open, the one that holds its clue."""
        return home.bin if (home := self.hinted_clue) else self.attempt.bin

    def index_in(self, slot: ClueSlot) -> int | None:
        return self.attempt.arrangement.at(Home(self.bin, slot.group, slot.index))

    def clue_in(self, slot: ClueSlot) -> Clue | Block | None:
        return None if (index := self.index_in(slot)) is None else self.attempt.clues[index]

    def block_in(self, cell: PossibilityCell) -> Block | None:
        """The block that shows there, large or small."""
        board, row = self.attempt.board, cell.block.row
        small = cell.block in board.possibilities_at(row, cell.column)
        return cell.block if small else self.placed_over(cell)

    def placed_over(self, cell: PossibilityCell) -> Block | None:
        return self.attempt.board.placed_at(cell.block.row, cell.column)


def blocks_of(clue: Clue | Block) -> tuple[Block, ...]:
    return (clue,) if isinstance(clue, Block) else clue.blocks
