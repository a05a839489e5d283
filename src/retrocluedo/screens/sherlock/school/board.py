"""A lesson's board. It is worked as the play screen's is, but only places and removes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, Key
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.look import Look, legible
from retrocluedo.screens.sherlock.play.board_view import square_pictures
from retrocluedo.screens.sherlock.play.description import square_label
from retrocluedo.screens.sherlock.play.emphasis import ring
from retrocluedo.screens.sherlock.play.layout import LAYOUTS, distance
from retrocluedo.screens.sherlock.play.mark_buttons import PLACE, REMOVE, gap, in_row
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.play.lesson_attempt import Judgement, LessonAttempt
from retrocluedo.sherlock.play.school import GRID, LessonMark, Light, Task, Verb
from retrocluedo.ui import (
    CLOSE,
    Action,
    ByEar,
    Control,
    Form,
    KeyGroup,
    Shape,
    Style,
    Target,
    prose,
)
from retrocluedo.ui.controls.buttons import neighbour
from retrocluedo.ui.press_filter import guard_double_key
from retrocluedo.ui.style import bevel

BOARD = Box(0, 15, 200, 115)

# The real 3x3 board's squares, with room to name the rows and to light each column apart.
_LAYOUT = replace(
    LAYOUTS[3],
    board=BOARD,
    first_square=LAYOUTS[3].first_square._replace(x=25, y=26),
    pitch=(59, 52),
)
_SQUARES = {square: box for square, box in _LAYOUT.all_squares.items() if square[0] < GRID.height}


class _SmallPlace(NamedTuple):
    """The place in a square where one block shows small."""

    block: Block
    column: int

    @property
    def square(self) -> Box:
        return _SQUARES[self.block.row, self.column]

    @property
    def box(self) -> Box:
        return _LAYOUT.cells[self.block.item].moved(*self.square[:2])


class LessonBoard(Control):
    takes_focus = True
    cursor: _SmallPlace

    def __init__(self, micro: Micro, look: Look, attempt: LessonAttempt) -> None:
        self._micro, self._look, self._attempt = micro, look, attempt
        self.cursor = min(self._small(), key=lambda cell: (cell.block.row, cell.column))
        self._cursor_shown = False
        """Not until it is used, or a beginner would take it for the picture in question."""

    def go_to(self, place: _SmallPlace) -> None:
        self.cursor, self._cursor_shown = place, True

    def _small(self) -> list[_SmallPlace]:
        board = self._attempt.board
        return [_SmallPlace(*each) for each in GRID.each(board.possible & ~board.placed)]

    def _mark(self, verb: Verb, cell: _SmallPlace) -> Action | None:
        """The lesson's last move closes the page."""
        self.go_to(cell)
        if self._attempt.mark(LessonMark(verb, *cell)).judgement is Judgement.RIGHT:
            self._micro.speaker.play(verb)
            guard_double_key(self._micro)  # A second press would replace the praise.
        else:
            self._micro.speaker.play("beep")
        return CLOSE if self._attempt.learnt else None

    # What can be chosen by its label.

    def targets(self) -> Iterator[Target]:
        """The square that shows the cursor is followed by what can be done in it."""
        attempt, images = self._attempt, self._look.images
        for (row, column), box in _SQUARES.items():
            blocks = attempt.board.possibilities_at(row, column)
            is_here = self.cursor.square == box
            first = _SmallPlace(blocks[0] if blocks else Block(row, 0), column)
            cell = self.cursor if is_here else first
            label = square_label(images, attempt.board, attempt.before_supposing, row, column)
            shape = Shape(Form.ON_PICTURE, group="Board", cell=(column, row))
            yield Target(Action(label, does=partial(self.go_to, cell), shape=shape), box, cell)
            if is_here:
                yield from self._marks(row, column, blocks if self._cursor_shown else ())

    def _marks(self, row: int, column: int, possible: tuple[Block, ...]) -> Iterator[Target]:
        for block in GRID.blocks[GRID.rows[row]]:
            if block in possible:
                small = _SmallPlace(block, column)
                yield Target(self._marking(Verb.PLACE, small), small.box)
                yield Target(self._marking(Verb.REMOVE, small))
            elif self._micro.by_finger:
                yield from (gap(each, self._look.images.name(block)) for each in (PLACE, REMOVE))

    def _marking(self, verb: Verb, cell: _SmallPlace) -> Action:
        images = self._look.images
        name = images.name(cell.block)
        shape = in_row(verb.title(), images.full(cell.block))
        return Action(f"{verb.title()} {name}", does=partial(self._mark, verb, cell), shape=shape)

    def text(self) -> list[str]:
        if not (cell := self._pointed_out()):
            return []
        name, row, column = self._look.images.name(cell.block), cell.block.row, cell.column
        return [ByEar(f"An arrow points at the {name} in row {row + 1}, column {column + 1}.")]

    # The mouse.

    def _cell_at(self, point: Point) -> _SmallPlace | None:
        """Anywhere in a square counts as the nearest of its three places."""
        for (row, column), box in _SQUARES.items():
            if box.holds(point):
                cells = [_SmallPlace(Block(row, item), column) for item in range(GRID.width)]
                return min(cells, key=lambda cell: distance(point, cell.box))
        return None

    def hover(self, point: Point) -> None:
        cell = self._cell_at(point)
        self.cursor, self._cursor_shown = cell or self.cursor, cell is not None

    def target_at(self, point: Point) -> Target | None:
        if not (cell := self._cell_at(point)):
            return None
        place, remove = (self._marking(verb, cell) for verb in Verb)
        return Target(place._replace(right_click=remove.does), cell.box, cell)

    # The keyboard.

    def key_groups(self) -> list[KeyGroup]:
        def marking(label: str, key: str, verb: Verb) -> KeyGroup:
            return KeyGroup(label, key, lambda _: self._mark_at_cursor(verb), repeats=False)

        return [
            KeyGroup("Move", " ".join(ARROWS), self._move, written="ARROWS"),
            marking("Place the picture", "ENTER", Verb.PLACE),
            marking("Remove the picture", "SPACE", Verb.REMOVE),
        ]

    def _mark_at_cursor(self, verb: Verb) -> Action | None:
        """While the cursor is hidden, the key only shows it."""
        if self._cursor_shown:
            return self._mark(verb, self.cursor)
        self.go_to(self.cursor)
        return None

    def _move(self, key: Key) -> None:
        """To the next small picture that way, and if possible to one that is level with this."""
        here, small = self.cursor, self._small()
        level = [cell for cell in small if cell.box.y == here.box.y]
        for cells in [here, *level], [here, *small]:
            if index := neighbour([cell.box for cell in cells], 0, ARROWS[key.name]):
                self.go_to(cells[index])
                return
        self.go_to(here)

    # Drawing.

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        self.draw_pictures(screen)
        for square in self._lit():
            draw_light(screen, _SQUARES[square])
        if cell := self._pointed_out():
            _draw_arrow(screen, cell)
        if self._cursor_shown and screen.by_finger:
            ring(screen, self.cursor.square.inset(1), Colour.WHITE, thickness=2)
        elif self._cursor_shown:
            cell = self.cursor
            is_big = self._attempt.board.placed_at(cell.block.row, cell.column)
            box = cell.square.inset(1) if is_big else cell.box
            screen.outline(box.inset(-1), Colour.WHITE)
            screen.outline(box, Colour.BLACK)

    def draw_pictures(self, screen: Framebuffer) -> None:
        """With each row and column named, since the lessons' words refer to them."""
        look, board = self._look, self._attempt.board
        bevel(screen, BOARD, look.colours.board, look.style)
        pen = legible(Colour.BLACK, look.colours.board)
        for (row, column), box in _SQUARES.items():
            middle = box.centred(0, 18)
            if row == 0:
                screen.text(f"Column {column + 1}", middle.x, BOARD.y + 2, pen, align=Align.CENTRE)
            if column == 0:
                label = Box(BOARD.x + 1, middle.y, box.x - 3, 18)
                prose.write(screen, label, f"Row\n{row + 1}", pen, align=Align.CENTRE, pitch=9)
        before = self._attempt.before_supposing or board
        for box, picture in square_pictures(_LAYOUT, look, board, before, ()):
            screen.blit(picture, box.x, box.y)

    def _lit(self) -> list[tuple[int, int]]:
        """The squares in question, by row and column."""
        step = self._attempt.step
        unfilled = [square for square in _SQUARES if not self._attempt.board.placed_at(*square)]
        if isinstance(step.move, Task):
            return unfilled if step.move is Task.FINISH else []
        if step.light is Light.ROW and not self._pointed_out():
            return [(row, column) for row, column in unfilled if row == step.move.block.row]
        return [(step.move.block.row, step.move.column)]

    def _pointed_out(self) -> _SmallPlace | None:
        """The step's own picture, if the step shows it or the player has missed twice."""
        step = self._attempt.step
        is_shown = step.light is Light.PICTURE or self._attempt.misses >= 2
        if is_shown and isinstance(step.move, LessonMark):
            return _SmallPlace(step.move.block, step.move.column)
        return None


def _draw_arrow(screen: Framebuffer, cell: _SmallPlace) -> None:
    """In one of the square's lower corners, which no picture takes."""
    arrow, square = art("sherlock/signs")["long_arrow"], cell.square
    corner = Box(square.x + 1, square.bottom - 23, 11, 22)
    if cell.box.y > square.y:
        arrow = Sprite(np.rot90(arrow.pixels[: corner.width], -1))
    elif cell.box.x > square.x:
        corner = corner._replace(x=square.right - 12)
    screen.blit_centred(arrow, corner)


def draw_light(screen: Framebuffer, box: Box) -> None:
    """Round a clue or a square that the step is about."""
    for margin in 1, 2:
        screen.outline(box.inset(-margin), Colour.YELLOW)
