"""A puzzle on paper: a board to cross off, the clues, and a key to them."""

from collections.abc import Sequence

import numpy as np

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.look import PALETTE, Look
from retrocluedo.screens.sherlock.widgets.clue_art import HEADROOM, clue_sprite
from retrocluedo.sherlock.arrangement import clues_on_show, is_vertical
from retrocluedo.sherlock.board import Board
from retrocluedo.sherlock.catalogue import Puzzle
from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.grid import SIZE, STANDARD
from retrocluedo.sherlock.wording import describe
from retrocluedo.storage.png import encode_png
from retrocluedo.storage.sherlock.image_set import SIDE
from retrocluedo.ui import prose

# At this scale and resolution it is 190 by 269 mm, which fits both A4 and US Letter.
PAGE = Box(0, 0, 420, 594)
SCALE, DOTS_PER_INCH = 4, 224

_BODY = PAGE.inset(12)
_SQUARE = Box(0, 0, 66, 41)
_TASK = "Each row has its six blocks in some order. Cross off what cannot be, and ring what must."


class Paper(Framebuffer):
    """Drawn on as the screen is."""

    def __init__(self) -> None:
        super().__init__()
        self.pixels = np.zeros((PAGE.height, PAGE.width), np.uint8)
        self.clear(PALETTE, Colour.WHITE)


def sheet_png(puzzle: Puzzle, with_solution: bool) -> bytes:
    pixels, inks = draw_sheet(puzzle, with_solution).pixels, map(Colour.rgb, PALETTE.colours())
    return encode_png(pixels, inks, SCALE, dots_per_inch=DOTS_PER_INCH)


def draw_sheet(puzzle: Puzzle, with_solution: bool) -> Paper:
    paper, look = Paper(), Look()
    title = f"SHERLOCK  PUZZLE {puzzle.number}" + "  SOLUTION" * with_solution
    paper.text(title, _BODY.x, _BODY.y, Colour.BLACK, WIDE)
    paper.text(f"GRADE {puzzle.grade}", _BODY.right, _BODY.y, Colour.BLACK, WIDE, Align.RIGHT)
    paper.text(_TASK, _BODY.x, _BODY.y + 12, Colour.BLACK)
    solved = Board(placed=STANDARD.pack(puzzle.solution))
    y = _draw_board(paper, look, solved if with_solution else Board.start(puzzle.givens), 46)
    clues = clues_on_show(puzzle)
    for vertical, across in ((False, SIZE), (True, 3 * SIZE)):
        group = [clue_sprite(c, look.images) for c in clues if is_vertical(c) == vertical]
        y = _draw_rows(paper, group, across, y + 4)
    _draw_key(paper, look, puzzle, y + 4)
    return paper


def _draw_board(paper: Paper, look: Look, board: Board, top: int) -> int:
    for column in range(SIZE):
        x = _BODY.x + column * _SQUARE.width
        middle = x + _SQUARE.width // 2
        paper.text(str(column + 1), middle, top - 9, Colour.BLACK, WIDE, Align.CENTRE)
        for row in range(SIZE):
            square = Box(x, top + row * _SQUARE.height, _SQUARE.width + 1, _SQUARE.height + 1)
            paper.outline(square, Colour.BLACK)
            if placed := board.placed_at(row, column):
                at = square.centred(2 * SIDE, 2 * SIDE)
                paper.blit(look.images.full(placed).enlarged(2), at.x, at.y)
            for block in board.possibilities_at(row, column):
                down, across = divmod(block.item, 3)
                paper.blit(look.images.full(block), x + 7 + 19 * across, square.y + 4 + 18 * down)
    return top + SIZE * _SQUARE.height + 4


def _draw_rows(paper: Paper, pictures: Sequence[Sprite], across: int, top: int) -> int:
    """Returns the y below them."""
    pitch, bottom = _BODY.width // across, top
    for index, picture in enumerate(pictures):
        row, place = divmod(index, across)
        y = top + row * (picture.height + 2)
        paper.blit(picture, _BODY.x + place * pitch + (pitch - picture.width) // 2, y)
        bottom = y + picture.height
    return bottom


def _draw_key(paper: Paper, look: Look, puzzle: Puzzle, top: int) -> None:
    """One of the puzzle's own clues of each kind, beside what it says."""
    examples: dict[object, Clue | Block] = {
        clue.kind if isinstance(clue, Clue) else None: clue for clue in clues_on_show(puzzle)
    }
    paper.fill(Box(_BODY.x, top + 4, _BODY.width, 1), Colour.BLACK)
    paper.text("HOW TO READ THE CLUES", _BODY.x, top + 10, Colour.BLACK, WIDE)
    for vertical, x, width in ((False, _BODY.x, 236), (True, _BODY.x + 246, 150)):
        y = top + 22
        for clue in examples.values():
            if is_vertical(clue) == vertical:
                picture = clue_sprite(clue, look.images)
                paper.blit(picture, x, y)
                beside = Box(x + picture.width + 6, y + HEADROOM, width - picture.width - 6, 18)
                prose.write(paper, beside, look.illustrated(describe(clue)), Colour.BLACK, pitch=9)
                y += picture.height + 2
