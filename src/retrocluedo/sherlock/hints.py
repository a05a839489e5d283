"""The next thing to do, from the player's own board."""

from typing import NamedTuple

from retrocluedo.sherlock.board import Board
from retrocluedo.sherlock.catalogue import Puzzle
from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.grid import STANDARD, members
from retrocluedo.sherlock.moves import Place, Remove
from retrocluedo.sherlock.steps import next_step
from retrocluedo.sherlock.wording import Sentence, reason


class Hint(NamedTuple):
    clue: Clue | None  # None for the last block in a square, or the last square for a block.
    block: Block
    columns: tuple[int, ...]  # Just one, when it places.
    places: bool  # Otherwise it removes.
    reason: Sentence

    @property
    def move(self) -> Place | Remove:
        return (
            Place(*self.block, self.columns[0])
            if self.places
            else Remove(*self.block, self.columns)
        )


def next_hint(puzzle: Puzzle, board: Board) -> Hint:
    """The easiest step open. The board must be unfinished, and free of mistakes."""
    if not board.agrees_with(puzzle.solution):
        raise ValueError("no hint follows from a board with a mistake on it")
    step = next_step(STANDARD, puzzle.clues, board.possible, board.placed)
    if step is None:
        raise ValueError("a finished board needs no hint")
    return Hint(step.clue, step.block, tuple(members(step.columns)), step.places, reason(step))
