"""Where everything is on the play screen, and what lies under a point."""

from dataclasses import dataclass
from enum import Enum
from functools import cache

from retrocluedo.machine.geometry import Box, Point
from retrocluedo.sherlock.arrangement import SLOTS, Group
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.sherlock.image_set import SIDE

HALF = SIDE // 2
ACROSS, DOWN = 3, 2
"""How a square's six possibilities are laid out."""
CLUES_DOWN = 9
_TOP, _ROW_PITCH = 7, 17

BOARD = Box(0, 0, 158, 110)
SQUARES = Box(1, _TOP - 1, 156, 103)
"""The board below its column numbers."""
CLUE_AREAS = {Group.HORIZONTAL: Box(159, 0, 161, 164), Group.VERTICAL: Box(0, 164, 320, 36)}
PANEL = Box(0, 110, 158, 54)
CAPTION = Box(2, 129, 154, 19)
VERDICT_CAPTION = Box(2, 131, 154, 31)
HINT_BOX = Box(2, 120, 154, 28)


@dataclass(frozen=True)
class PossibilityCell:
    """The place in a square where one block shows as a possibility."""

    block: Block
    column: int

    @property
    def square(self) -> Box:
        return square_box(self.block.row, self.column)

    @property
    def box(self) -> Box:
        down, across = divmod(self.block.item, ACROSS)
        x, y, *_ = self.square
        return Box(x + HALF * across, y + HALF * down, HALF, HALF)


@dataclass(frozen=True)
class ClueSlot:
    """Room for a clue. Horizontal slots count down each column in turn."""

    group: Group
    index: int

    @property
    def box(self) -> Box:
        if self.group is Group.VERTICAL:
            return Box(7 + 17 * self.index, 166, SIDE, 2 * SIDE)
        across, down = divmod(self.index, CLUES_DOWN)
        return Box(162 + 53 * across, 2 + 18 * down, 3 * SIDE, SIDE)

    def picture_at(self, point: Point) -> int:
        """Which of the clue's pictures is nearest to a point."""
        x, y, width, height = self.box
        along, length = (point[0] - x, width) if width > height else (point[1] - y, height)
        return min(max(along, 0), length - 1) // SIDE


class Command(Enum):
    HINT = Box(2, 149, 23, 14)
    UNDO = Box(26, 149, 23, 14)
    REDO = Box(50, 149, 23, 14)
    OTHER_CLUES = Box(74, 149, 57, 14)
    MENU = Box(132, 149, 24, 14)

    @property
    def box(self) -> Box:
        return self.value


Spot = PossibilityCell | ClueSlot | Command
"""Anything that the pointer or the cursor can rest on."""

ALL_SLOTS = tuple(ClueSlot(group, index) for group in Group for index in range(SLOTS[group]))
CLOSE_HINT = Box(126, 149, 30, 14)


@cache
def square_box(row: int, column: int) -> Box:
    return Box(2 + 26 * column, _TOP + _ROW_PITCH * row, ACROSS * HALF, DOWN * HALF)


def spot_at(point: Point) -> Spot | None:
    """The gaps between things count as the nearest of them."""
    if SQUARES.holds(point):
        row, column = max(point[1] - _TOP, 0) // _ROW_PITCH, (point[0] - 1) // 26
        x, y, *_ = square_box(row, column)
        across = min(max(point[0] - x, 0) // HALF, ACROSS - 1)
        down = min(max(point[1] - y, 0) // HALF, DOWN - 1)
        return PossibilityCell(Block(row, down * ACROSS + across), column)
    spots: tuple[Spot, ...] = (*Command, *ALL_SLOTS)
    for margin in (0, 1):
        if found := next(
            (s for s in spots if s.box.inset(-3 * margin, -margin).holds(point)), None
        ):
            return found
    return None


def cell_beside(cell: PossibilityCell, direction: Point) -> PossibilityCell:
    """The next one that way, in this square or another, going round at the board's edges."""
    down, across = divmod(cell.block.item, ACROSS)
    column, across = divmod(
        (cell.column * ACROSS + across + direction[0]) % (SIZE * ACROSS), ACROSS
    )
    row, down = divmod((cell.block.row * DOWN + down + direction[1]) % (SIZE * DOWN), DOWN)
    return PossibilityCell(Block(row, down * ACROSS + across), column)


def slot_beside(slot: ClueSlot, direction: Point) -> ClueSlot:
    across, down = direction
    step = across * (CLUES_DOWN if slot.group is Group.HORIZONTAL else 1) + down
    return ClueSlot(slot.group, (slot.index + step) % SLOTS[slot.group])
