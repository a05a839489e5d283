"""Cells in rows and columns, with a cursor."""

from collections.abc import Callable, Iterable
from itertools import product

from retrocluedo.machine.events import ARROWS, Key
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.ui.actions import CHOOSING, Action, KeyGroup
from retrocluedo.ui.controls.base import Control, Target


class Grid(Control):
    """A cell is a column and a row. The page, or a subclass, draws the cells and the cursor."""

    takes_focus = True

    def __init__(
        self,
        size: Point,
        box_of: Callable[[Point], Box],
        action_at: Callable[[Point], Action],
        cursor: Point = (0, 0),
        on_move: Callable[[Point], object] | None = None,
    ) -> None:
        """`on_move` is told of each cell that a key moves the cursor to."""
        self._size, self.cursor = size, cursor
        self._box_of, self._action_at, self._on_move = box_of, action_at, on_move
        self.moving = KeyGroup("Move", "LEFT UP DOWN RIGHT", self._move, written="ARROWS")

    def targets(self) -> Iterable[Target]:
        return map(self._target, self._cells())

    def keyed_targets(self) -> Iterable[Target]:
        return ()

    def target_at(self, point: Point) -> Target | None:
        cells = (cell for cell in self._cells() if self._box_of(cell).holds(point))
        return next(map(self._target, cells), None)

    def current(self) -> Target:
        return self._target(self.cursor)

    def key_groups(self) -> Iterable[KeyGroup]:
        return self.moving, CHOOSING

    def _cells(self) -> Iterable[Point]:
        columns, rows = self._size
        return ((column, row) for row, column in product(range(rows), range(columns)))

    def _target(self, cell: Point) -> Target:
        return Target(self._action_at(cell), self._box_of(cell), cell)

    def _move(self, key: Key) -> object:
        (column, row), (across, down) = self.cursor, ARROWS[key.name]
        self.go_to(((column + across) % self._size[0], (row + down) % self._size[1]))
        return self._on_move(self.cursor) if self._on_move else None
