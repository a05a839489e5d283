"""How HELP lays out a topic, and draws its figure in the player's own pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.widgets.blocks import draw_square
from retrocluedo.screens.sherlock.widgets.clue_art import clue_sprite
from retrocluedo.screens.sherlock.widgets.page import draw_framed
from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.grid import SIZE, STANDARD, Columns, members
from retrocluedo.sherlock.reasoning.wording import Sentence, column_words, describe, listed
from retrocluedo.sherlock.rules import narrowing
from retrocluedo.storage.sherlock.image_set import SIDE
from retrocluedo.ui import ByEar, prose
from retrocluedo.ui.style import bevel

_PITCH = 9


class BoardFigure:
    """Three squares of a row. Each has a placed item, some possible ones, or None for an arrow."""

    def __init__(self, row: int, *squares: int | Sequence[int] | None) -> None:
        self._row, self._squares = row, squares

    def draw(self, screen: Framebuffer, box: Box, look: Look) -> None:
        board = box.centred(80, 20)
        for index, items in enumerate(self._squares):
            square = Box(board.x + 2 + 26 * index, board.y + 2, 24, SIDE)
            if items is None:
                with screen.undescribed():
                    pen = look.style.heading
                    screen.text("→", square.x + 12, square.y + 5, pen, align=Align.CENTRE)
            else:
                screen.fill(square.inset(-2), look.colours.board)
                draw_square(screen, square, look, self._row, items)
        screen.part(board)
        joint = " becomes " if None in self._squares else "; "
        squares = (self._words(look, items) for items in self._squares if items is not None)
        screen.describe(ByEar(f"Pictured: {joint.join(squares)}."))

    def _words(self, look: Look, items: int | Sequence[int]) -> str:
        if isinstance(items, int):
            return f"a square with {look.images.name(Block(self._row, items))} placed"
        names = [look.images.name(Block(self._row, item)) for item in items]
        return f"a square that may be {listed(names, 'or')}"


@dataclass
class ClueFigure:
    clue: Clue | Block

    def draw(self, screen: Framebuffer, box: Box, look: Look) -> None:
        picture = clue_sprite(self.clue, look.images)
        draw_framed(screen, frame := box.centred(56, 42), picture, look.style)
        screen.part(frame)


@dataclass
class LogoFigure:
    name: str

    def draw(self, screen: Framebuffer, box: Box, look: Look) -> None:
        frame = box.centred(56, 42)
        draw_framed(screen, frame, art("sherlock/logo")[self.name], look.style)
        screen.part(frame)


@dataclass
class HelpTopic:
    heading: str
    words: str
    figure: BoardFigure | ClueFigure | LogoFigure
    with_mouse: str = ""
    """How it is done at a desk. This follows the words."""
    with_finger: str = ""

    def draw(self, screen: Framebuffer, box: Box, look: Look) -> None:
        width = 80 if isinstance(self.figure, BoardFigure) else 56
        beside = Box(box.x + width + 6, box.y, box.width - width - 6, box.height)
        how = self.with_finger if screen.by_finger else self.with_mouse
        _write(screen, beside, look, self.heading, (f"{self.words} {how}",))
        self.figure.draw(screen, box._replace(width=width), look)


@dataclass
class ClueTopic:
    """A clue, and what the game's own rules make of it once its first block is in a `column`."""

    heading: str
    clue: Clue
    column: int

    @cached_property
    def columns(self) -> Sequence[Columns]:
        """Where each of the clue's blocks can then be."""
        others = [STANDARD.all_columns] * (len(self.clue.blocks) - 1)
        return narrowing(self.clue)(1 << self.column, *others)

    @cached_property
    def example(self) -> Sentence:
        first, *others = self.clue.blocks
        parts: list[str | Block] = ["If ", first, f" is in column {self.column + 1},"]
        for block, columns in zip(others, self.columns[1:], strict=True):
            if columns.bit_count() > SIZE // 2:
                where = f" is not in {column_words(STANDARD.all_columns & ~columns)}"
            else:
                where = f" is in {column_words(columns)}"
            parts += " then " if block == others[0] else " and ", block, where
        return *parts, "."

    def draw(self, screen: Framebuffer, box: Box, look: Look) -> None:
        ClueFigure(self.clue).draw(screen, box._replace(width=56), look)
        board = Box(box.right - 64, box.y + 12, 64, 10 * len(self.columns) + 4)
        beside = Box(box.x + 62, box.y, board.x - box.x - 66, box.height)
        _write(screen, beside, look, self.heading, (*describe(self.clue), "\n", *self.example))
        bevel(screen, board, look.colours.board, look.style)
        for column in range(SIZE):
            x = board.x + 3 + 10 * column
            with screen.undescribed():  # The example says what this board shows.
                screen.text(str(column + 1), x + 2, box.y + 3, look.style.text)
            for row, block in enumerate(self.clue.blocks):
                square = Box(x, board.y + 3 + 10 * row, 8, 8)
                screen.fill(square, Colour.BLACK)
                if column in members(self.columns[row]):
                    screen.blit(look.images.half(block), square.x, square.y)


def _write(screen: Framebuffer, box: Box, look: Look, heading: str, words: Sentence) -> None:
    screen.text(heading, box.x, box.y + 2, look.style.heading)
    below = Box(box.x, box.y + 12, box.width, box.height - 12)
    prose.write(screen, below, look.illustrated(words), look.style.text, pitch=_PITCH)
