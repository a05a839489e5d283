"""Where the player keeps each clue: in which bin, and in which slot of its group.

A clue is known here by its index in `clues_on_show`. Stored moves name clues and slots by number
and are played again on loading. So a change to that order, to `SLOTS`, or to where `start`, `move`
or `send` puts a clue needs a migration of the puzzle and tournament formats.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, Self

from retrocluedo.sherlock.catalogue import Puzzle
from retrocluedo.sherlock.clues import Block, Clue


class Bin(IntEnum):
    GAME = 0
    OTHER = 1

    @property
    def opposite(self) -> "Bin":
        return Bin(1 - self)


class Group(IntEnum):
    HORIZONTAL = 0
    VERTICAL = 1  # Lone blocks too.


SLOTS = {Group.HORIZONTAL: 27, Group.VERTICAL: 18}

Rack = tuple[int | None, ...]
"""The clue in each slot of one group in one bin."""


class Home(NamedTuple):
    bin: Bin
    group: Group
    slot: int


def clues_on_show(puzzle: Puzzle) -> tuple[Clue | Block, ...]:
    return puzzle.clues + puzzle.lone_blocks


def is_vertical(clue: Clue | Block) -> bool:
    return isinstance(clue, Block) or clue.kind.vertical


@dataclass(frozen=True)
class Arrangement:
    """Each change gives a new arrangement, or an equal one if it cannot be made."""

    racks: dict[tuple[Bin, Group], Rack]

    @classmethod
    def start(cls, puzzle: Puzzle) -> Self:
        groups = [Group(is_vertical(clue)) for clue in clues_on_show(puzzle)]
        racks: dict[tuple[Bin, Group], Rack] = {}
        for group, slots in SLOTS.items():
            clues: list[int | None] = [clue for clue, its in enumerate(groups) if its is group]
            if group is Group.VERTICAL:  # Side by side, they would read as two long rows.
                for gap in range(min(len(clues), slots - len(clues))):
                    clues.insert(2 * gap + 1, None)
            racks[Bin.GAME, group] = (*clues, *[None] * (slots - len(clues)))
            racks[Bin.OTHER, group] = (None,) * slots
        return cls(racks)

    def home(self, clue: int) -> Home | None:
        homes = (Home(*key, rack.index(clue)) for key, rack in self.racks.items() if clue in rack)
        return next(homes, None)

    def at(self, home: Home) -> int | None:
        return self.racks[home.bin, home.group][home.slot]

    def count(self, bin: Bin) -> int:
        return sum(clue is not None for group in Group for clue in self.racks[bin, group])

    def move(self, clue: int, slot: int) -> Self:
        """Put a clue in another slot, pushing down any clue there and all that follow it.

        Where they would run off the end, the last gap closes instead.
        """
        home = self.home(clue)
        if home is None or slot >= SLOTS[home.group]:
            return self
        rack = self._without(home)
        if rack[slot] is None:
            rack[slot] = clue
        else:
            del rack[max(index for index, held in enumerate(rack) if held is None)]
            rack.insert(slot, clue)
        return type(self)(self.racks | {(home.bin, home.group): tuple(rack)})

    def send(self, clue: int) -> Self:
        """Put a clue in the opposite bin: in the same slot, if that is free."""
        home = self.home(clue)
        if home is None:
            return self
        there = home.bin.opposite, home.group
        rack = list(self.racks[there])
        rack[home.slot if rack[home.slot] is None else rack.index(None)] = clue
        changed = {(home.bin, home.group): tuple(self._without(home)), there: tuple(rack)}
        return type(self)(self.racks | changed)

    def _without(self, home: Home) -> list[int | None]:
        rack = list(self.racks[home.bin, home.group])
        rack[home.slot] = None
        return rack
