"""Everything that the play screen shows. The controls change it, and the views draw it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.play.clock import ClockSetting
from retrocluedo.screens.sherlock.play.clue_layout import ClueLayout, clue_layout, slot_boxes
from retrocluedo.screens.sherlock.play.hint_pages import HintPage
from retrocluedo.screens.sherlock.play.layout import (
    LAYOUTS,
    BoardLayout,
    ClueSlot,
    Command,
    PossibilityCell,
    Spot,
    distance,
)
from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.grid import Possibilities
from retrocluedo.sherlock.play.aids import Aids
from retrocluedo.sherlock.play.arrangement import Bin, Home, is_vertical
from retrocluedo.sherlock.play.attempt import Attempt, Verdict
from retrocluedo.sherlock.play.board import Board
from retrocluedo.sherlock.play.time_limit import clock_text
from retrocluedo.sherlock.reasoning.wording import Sentence
from retrocluedo.sherlock.records.players import PlayerStats

_REACH = 3
"""How far from a clue or a button the pointer still counts as on it."""


@dataclass(frozen=True)
class Terms:
    """Who is playing a puzzle, and on what terms."""

    name: str
    look: Look = field(default_factory=Look)
    tournament: bool = False
    """Its turn has QUIT for MENU, a clock that never stops, and a verdict with no board."""
    record: PlayerStats = field(default_factory=PlayerStats)
    """As it was before this attempt."""
    remark: Callable[[], str] | None = None
    """What to say of a win, in place of the usual remark."""
    share: Callable[[], object] | None = None
    """Shows the result of a win, for the player to pass on."""
    keep_aids: Callable[[Aids], None] | None = None
    """None if the aids may not be changed."""
    clock: ClockSetting = field(default_factory=ClockSetting)
    title: str = ""
    """Shown in place of the puzzle's number, such as a day's date."""


class Ending(Enum):
    """How the player left the play screen. How the puzzle went is the attempt's verdict."""

    MENU = auto()
    """Also the end of a tournament turn that reached its verdict."""
    QUIT = auto()
    """A tournament turn given up."""
    NEXT = auto()
    """Solved or given up, and asking for the next puzzle."""


class Dragged(NamedTuple):
    """What is being dragged, or carried by the cursor."""

    source: PossibilityCell | ClueSlot
    block: Block
    picture: Sprite | None = None
    """What follows the mouse. The cursor carries the whole clue instead."""


@dataclass
class Scene:
    attempt: Attempt
    terms: Terms
    spot: Spot | None = None
    """Under the pointer or the cursor, whichever moved last."""
    dragged: Dragged | None = None
    lit: Clue | Block | None = None
    """The clue that stays lit, wherever the pointer goes."""
    page: HintPage | None = None
    """Of the hint that is open."""
    blink: bool = True
    message: Sentence = ()
    """Said in place of the spot's caption, until the player moves on."""
    greeting: bool = False
    """Whether the welcome is, likewise."""
    news: str = ""
    """The last thing that was done, for the description."""
    just_moved: bool = False
    """Whether the cursor is still where that was done."""
    revealed: bool = False
    """Whether the solution is shown in place of the player's board."""
    cheer: int = 0
    """The frames of a win's celebration that are still to come."""
    green: bool = False
    """Whether the monitor is."""
    by_finger: bool = False

    @cached_property
    def look(self) -> Look:
        return self.terms.look

    @property
    def title(self) -> str:
        if self.terms.title:
            return self.terms.title
        return f"{'Practice' if self.attempt.practice else 'Puzzle'} {self.attempt.puzzle.id}"

    @property
    def time(self) -> str:
        """What the clock reads. It is empty while the clock is hidden."""
        return clock_text(self.attempt.clock) if self.terms.clock.shows(self.attempt) else ""

    @property
    def marker(self) -> Colour:
        """For a clue's blocks and a block's clues. Hardly any picture has this green."""
        return Colour.WHITE if self.green else Colour.BRIGHT_GREEN

    @cached_property
    def layout(self) -> BoardLayout:
        return LAYOUTS[self.attempt.puzzle.grid.width]

    @cached_property
    def clue_layout(self) -> ClueLayout:
        vertical = sum(map(is_vertical, self.attempt.clues))
        return clue_layout(self.layout, len(self.attempt.clues) - vertical, vertical)

    @property
    def slot_boxes(self) -> dict[ClueSlot, Box]:
        return slot_boxes(self.clue_layout, self.attempt.arrangement)

    @property
    def board(self) -> Board:
        """The board on show."""
        board = self.page.board if self.page else self.attempt.board
        if self.revealed:
            return replace(board, placed=board.grid.pack(self.attempt.puzzle.solution), removed=0)
        return board

    @property
    def before_supposing(self) -> Board | None:
        """The board against which supposed marks are shown."""
        if self.page and self.page.board != self.attempt.board:
            return self.attempt.board
        supposition = self.attempt.supposition
        return supposition.before if supposition and not self.attempt.verdict else None

    @property
    def commands(self) -> list[Command]:
        """The buttons on show."""
        supposition = self.attempt.supposition
        makes_sense = {
            Command.KEEP: supposition is not None,
            Command.RULE_OUT: supposition is not None and supposition.mark is not None,
        }
        return [command for command in Command if makes_sense.get(command, True)]

    def move_on(self) -> None:
        """Stop saying whatever stood in place of the caption."""
        self.message, self.greeting, self.just_moved = (), False, False

    def spot_at(self, point: Point) -> Spot | None:
        """The gaps between things count as the nearest of them."""
        if cell := self.layout.cell_at(point):
            return cell
        spots: list[tuple[Spot, Box]] = [(command, command.box) for command in self.commands]
        spots += self.slot_boxes.items()
        spot, box = min(spots, key=lambda each: sum(distance(point, each[1])))
        return spot if max(distance(point, box)) <= _REACH else None

    @property
    def captioned_cell(self) -> PossibilityCell | None:
        """The one that the panel shows and speaks of."""
        is_free = not (self.by_finger or self.message or self.greeting or self.dragged)
        return self.spot if is_free and isinstance(self.spot, PossibilityCell) else None

    @property
    def ringed(self) -> Possibilities:
        """The broken clue's blocks, or in the solution the squares that the player had wrong."""
        placed, grid = self.attempt.board.placed, self.attempt.puzzle.grid
        if self.revealed:
            wrong = grid.each(placed & ~self.board.placed)
            return self.board.placed & sum(grid.square(b.row, column) for b, column in wrong)
        if self.attempt.verdict is Verdict.WRONG:
            return placed & grid.places(*self.attempt.broken_clue().blocks)
        return 0

    @property
    def hinted_clue(self) -> Home | None:
        return self.home_of(self.page.clue) if self.page and self.page.clue else None

    @property
    def hinted_slot(self) -> ClueSlot | None:
        return ClueSlot(home.group, home.slot) if (home := self.hinted_clue) else None

    @property
    def bin(self) -> Bin:
        """The bin on show: while a hint is open, the one that holds its clue."""
        return home.bin if (home := self.hinted_clue) else self.attempt.bin

    def home_of(self, clue: Clue | Block) -> Home | None:
        return self.attempt.arrangement.home(self.attempt.clues.index(clue))

    def index_in(self, slot: ClueSlot) -> int | None:
        return self.attempt.arrangement.at(Home(self.bin, slot.group, slot.number))

    def clue_in(self, slot: ClueSlot) -> Clue | Block | None:
        return None if (index := self.index_in(slot)) is None else self.attempt.clues[index]

    def filled_slots(self, bin_: Bin) -> list[tuple[ClueSlot, Box, int]]:
        """In order, each with its box and its clue's index."""
        racks = self.attempt.arrangement.racks
        return [
            (slot, box, index)
            for slot, box in self.slot_boxes.items()
            if (index := racks[bin_, slot.group][slot.number]) is not None
        ]

    def telling_slots(self, bin_: Bin) -> list[tuple[ClueSlot, Box, int]]:
        """Without the lone blocks, which say nothing. They are only there to be dragged."""
        return [
            each for each in self.filled_slots(bin_) if each[2] < len(self.attempt.puzzle.clues)
        ]

    def block_in(self, cell: PossibilityCell) -> Block | None:
        """The block that shows there, large or small."""
        board, row = self.attempt.board, cell.block.row
        small = cell.block in board.possibilities_at(row, cell.column)
        return cell.block if small else self.placed_over(cell)

    def placed_over(self, cell: PossibilityCell) -> Block | None:
        return self.attempt.board.placed_at(cell.block.row, cell.column)


def blocks_of(clue: Clue | Block) -> tuple[Block, ...]:
    return (clue,) if isinstance(clue, Block) else clue.blocks
