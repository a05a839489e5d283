"""Finds the earliest wrong mark still standing, and says why it was wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from retrocluedo.sherlock.catalogue import Puzzle
from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.grid import Possibilities
from retrocluedo.sherlock.play.board import Board
from retrocluedo.sherlock.reasoning.hints import EASY_CHAIN, refutation_of
from retrocluedo.sherlock.reasoning.steps import Step, clue_steps, easiest, row_steps
from retrocluedo.sherlock.reasoning.wording import (
    Sentence,
    column_words,
    dead_end,
    reason,
    sentence,
)


class Mistake(NamedTuple):
    block: Block
    column: int
    placed: bool  # Otherwise it was removed.
    moves_back: int  # To the last correct board.
    why: Sentence = ()
    clue: Clue | None = None
    """The one that `why` speaks of."""


def first_mistake(puzzle: Puzzle, history: Sequence[Board]) -> Mistake | None:
    """`history` has the board at the start, and after each move."""
    truth = puzzle.grid.pack(puzzle.solution)

    def wrong(board: Board) -> Possibilities:
        return board.placed & ~truth | board.removed & truth

    if not (earliest := wrong(history[-1])):
        return None
    moves_back, standing = 0, earliest
    while marks := wrong(history[-1 - moves_back]):
        standing &= marks
        earliest = standing or earliest
        moves_back += 1
    block, column = next(puzzle.grid.each(earliest))
    placed = not puzzle.grid.bit(block, column) & truth
    explain = _why_not_there if placed else _why_there
    return Mistake(
        block, column, placed, moves_back, *explain(puzzle, history[-1 - moves_back], block, column)
    )


def _why_not_there(
    puzzle: Puzzle, board: Board, block: Block, column: int
) -> tuple[Sentence, Clue | None]:
    if step := _step_against(puzzle, board, puzzle.grid.bit(block, column)):
        return reason(step), step.clue
    if found := refutation_of(puzzle, board, block, column, EASY_CHAIN):
        clues = [step.clue for step in found.chain if isinstance(step, Step) and step.clue]
        ending = ", by way of the framed clue." if clues else "."
        said = sentence("With it there, the clues leave ", *dead_end(found.impasse), ending)
        return said, clues[-1] if clues else None
    others = puzzle.grid.columns(board.possible, block) & ~(1 << column)
    return (f"No clue had yet ruled it out of {column_words(others)}.",), None


def _why_there(
    puzzle: Puzzle, board: Board, block: Block, column: int
) -> tuple[Sentence, Clue | None]:
    bit = puzzle.grid.bit(block, column)
    for step in _steps(puzzle, board):
        if step.places and puzzle.grid.bits(step.block, step.columns) == bit:
            return reason(step), step.clue
    if clue := next((clue for clue in puzzle.clues if block in clue.blocks), None):
        return ("Every clue about ", block, " allows it there, as the framed one does."), clue
    return ("No clue mentions ", block, ", so only the rest of its row can rule it out."), None


def _step_against(puzzle: Puzzle, board: Board, possibility: Possibilities) -> Step | None:
    return easiest(step for step in _steps(puzzle, board) if step.clears(puzzle.grid) & possibility)


def _steps(puzzle: Puzzle, board: Board) -> list[Step]:
    grid, position = puzzle.grid, board.position
    in_rows = [
        s for row in range(grid.height) for s in row_steps(grid, row, position, board.placed)
    ]
    return in_rows + [step for clue in puzzle.clues for step in clue_steps(grid, clue, position)]
