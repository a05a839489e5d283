"""Where everything is on the play screen, for each size of board, and what lies under a point."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from math import ceil
from typing import NamedTuple

from retrocluedo.machine.geometry import Box, Point
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.sherlock.play.arrangement import SLOTS, Group
from retrocluedo.storage.sherlock.image_set import SIDE

# The panel and all in it, as they stand below a 6x6 board. `in_panel` moves them for others.
PANEL = Box(0, 110, 158, 54)
CAPTION = Box(2, 129, 154, 19)
VERDICT_CAPTION = Box(2, 131, 154, 31)
HINT_BOX = Box(2, 120, 154, 28)
CLOSE_HINT = Box(126, 149, 30, 14)
NEXT_STEP = Box(74, 149, 51, 14)


class Command(Enum):
    HINT = Box(2, 149, 23, 14)
    UNDO = Box(26, 149, 23, 14)
    REDO = Box(50, 149, 23, 14)
    OTHER_CLUES = Box(74, 149, 57, 14)
    MENU = Box(132, 149, 24, 14)
    KEEP = Box(56, 120, 27, 10)
    RULE_OUT = Box(84, 120, 43, 10)
    MORE = Box(128, 120, 28, 10)

    @property
    def box(self) -> Box:
        return self.value

    @property
    def has_room_to_underline(self) -> bool:
        return self.box.height == Command.HINT.box.height


@dataclass(frozen=True)
class PossibilityCell:
    """The place in a square where one block shows as a possibility."""

    block: Block
    column: int
    size: int = SIZE

    @property
    def square(self) -> Box:
        return LAYOUTS[self.size].square(self.block.row, self.column)

    @property
    def box(self) -> Box:
        return LAYOUTS[self.size].cells[self.block.item].moved(*self.square[:2])


@dataclass(frozen=True)
class ClueSlot:
    """Room for a clue."""

    group: Group
    index: int
    size: int = SIZE

    @property
    def box(self) -> Box:
        layout = LAYOUTS[self.size]
        (x, y), (right, lower), down = layout.slots[self.group]
        across, row = divmod(self.index, down)
        width, height = (1, 2) if self.group is Group.VERTICAL else (3, 1)
        side = SIDE * layout.clue_scale
        return Box(x + right * across, y + lower * row, width * side, height * side)

    def picture_at(self, point: Point) -> int:
        """Which of the clue's pictures is nearest to a point."""
        x, y, width, height = self.box
        along, length = (point[0] - x, width) if width > height else (point[1] - y, height)
        return min(max(along, 0), length - 1) // min(width, height)


Spot = PossibilityCell | ClueSlot | Command
"""Anything that the pointer or the cursor can rest on."""


class SlotGrid(NamedTuple):
    """Slots count down each column in turn."""

    corner: Point
    pitch: Point
    down: int


@dataclass(frozen=True, eq=False)
class BoardLayout:
    size: int
    board: Box
    first_square: Box
    pitch: Point
    """From one square to the next."""
    small: int
    """The side of a possibility's picture."""
    across: int
    """How many possibilities stand side by side in a square."""
    slots: tuple[SlotGrid, SlotGrid]
    """By group."""
    clue_areas: tuple[Box, ...]
    cards: tuple[Box, Box]
    """By group, where a card can be laid that hides none of that group's clues."""
    clue_scale: int = 1

    @property
    def large(self) -> int:
        """The side of a placed block's picture."""
        return self.first_square.height

    @cached_property
    def squares(self) -> Box:
        """The board below its column numbers."""
        x, y, *_ = self.first_square
        return Box(x - 1, y - 1, self.pitch[0] * self.size, self.pitch[1] * self.size + 1)

    @cached_property
    def cells(self) -> list[Box]:
        """By item, its place from a square's corner. A short last line is centred."""
        square, side, cells = self.first_square._replace(x=0, y=0), self.small, []
        top = square.centred(0, side * ceil(self.size / self.across)).y
        for down, first in enumerate(range(0, self.size, self.across)):
            count = min(self.across, self.size - first)
            left = square.centred(side * count, 0).x
            cells += [Box(left + side * nth, top + side * down, side, side) for nth in range(count)]
        return cells

    @cached_property
    def all_slots(self) -> dict[ClueSlot, Box]:
        counts = zip(Group, SLOTS[self.size], strict=True)
        slots = (ClueSlot(group, i, self.size) for group, count in counts for i in range(count))
        return {slot: slot.box for slot in slots}

    @cached_property
    def all_squares(self) -> dict[tuple[int, int], Box]:
        """By row and column."""
        return {
            (row, column): self.first_square.moved(self.pitch[0] * column, self.pitch[1] * row)
            for row in range(self.size)
            for column in range(self.size)
        }

    def square(self, row: int, column: int) -> Box:
        return self.all_squares[row, column]

    def cell(self, block: Block, column: int) -> PossibilityCell:
        return PossibilityCell(block, column, self.size)

    def in_panel(self, box: Box) -> Box:
        return box.moved(0, self.board.bottom - PANEL.y)

    def spot_at(self, point: Point, commands: Iterable[Command]) -> Spot | None:
        """The gaps between things count as the nearest of them."""
        if self.squares.holds(point):
            row = min(max(point[1] - self.first_square.y, 0) // self.pitch[1], self.size - 1)
            column = (point[0] - self.squares.x) // self.pitch[0]
            cells = [self.cell(Block(row, item), column) for item in range(self.size)]
            return min(cells, key=lambda cell: _distance(point, cell.box))
        buttons = {command: self.in_panel(command.box) for command in commands}
        spots: list[tuple[Spot, Box]] = [*buttons.items(), *self.all_slots.items()]
        for margin in (0, 0), (-3, -1):
            for spot, box in spots:
                if box.inset(*margin).holds(point):
                    return spot
        return None


def _distance(point: Point, box: Box) -> tuple[int, int]:
    """How far the point is above or below the box, and then how far to the side."""
    x, y = point
    return max(box.y - y, y - box.bottom + 1, 0), max(box.x - x, x - box.right + 1, 0)


_RIGHT, _FOOT = Box(159, 0, 161, 164), Box(0, 164, 320, 36)
LAYOUTS = {
    3: BoardLayout(
        size=3,
        board=Box(0, 0, 158, 110),
        first_square=Box(3, 8, 50, 32),
        pitch=(51, 34),
        small=16,
        across=3,
        slots=(SlotGrid((167, 6), (0, 40), 4), SlotGrid((278, 10), (0, 80), 2)),
        clue_areas=(_RIGHT,),
        cards=(_FOOT, _FOOT),
        clue_scale=2,
    ),
    4: BoardLayout(
        size=4,
        board=Box(0, 0, 158, 146),
        first_square=Box(3, 9, 36, 32),
        pitch=(39, 34),
        small=16,
        across=2,
        slots=(SlotGrid((163, 10), (53, 30), 4), SlotGrid((166, 152), (22, 0), 1)),
        clue_areas=(Box(159, 0, 161, 200),),
        cards=(Box(159, 128, 161, 72), Box(159, 74, 161, 72)),
    ),
    5: BoardLayout(
        size=5,
        board=Box(0, 0, 194, 146),
        first_square=Box(3, 9, 36, 24),
        pitch=(38, 27),
        small=12,
        across=3,
        slots=(SlotGrid((203, 4), (60, 19), 7), SlotGrid((166, 158), (22, 0), 1)),
        clue_areas=(Box(195, 0, 125, 146), Box(159, 146, 161, 54)),
        cards=(Box(159, 146, 161, 54), Box(195, 65, 125, 81)),
    ),
    6: BoardLayout(
        size=6,
        board=Box(0, 0, 158, 110),
        first_square=Box(2, 7, 24, 16),
        pitch=(26, 17),
        small=8,
        across=3,
        slots=(SlotGrid((162, 2), (53, 18), 9), SlotGrid((7, 166), (17, 0), 1)),
        clue_areas=(_RIGHT, _FOOT),
        cards=(_FOOT, Box(159, 101, 161, 63)),
    ),
}


def cell_beside(cell: PossibilityCell, direction: Point) -> PossibilityCell:
    """The next one that way, in this square or another, going round at the board's edges."""
    size, wide = cell.size, LAYOUTS[cell.size].across
    high = ceil(size / wide)
    down, across = divmod(cell.block.item, wide)
    column, across = divmod((cell.column * wide + across + direction[0]) % (size * wide), wide)
    row, down = divmod((cell.block.row * high + down + direction[1]) % (size * high), high)
    beside = PossibilityCell(Block(row, down * wide + across), column, size)
    if beside.block.item < size:
        return beside
    # The last line of a square is short.
    return cell_beside(beside, direction if direction[0] else (-1, 0))


def slot_beside(slot: ClueSlot, direction: Point) -> ClueSlot:
    across, down = direction
    count, column = SLOTS[slot.size][slot.group], LAYOUTS[slot.size].slots[slot.group].down
    step = across * (column if column < count else 1) + down
    return ClueSlot(slot.group, (slot.index + step) % count, slot.size)
