"""Moves the keyboard's cursor about the four areas."""

from collections.abc import Callable
from typing import TypeVar

from retrocluedo.machine.geometry import Point
from retrocluedo.screens.sherlock.play.layout import (
    ALL_SLOTS,
    Command,
    Niche,
    Slot,
    Spot,
    niche_beside,
    slot_beside,
)
from retrocluedo.screens.sherlock.play.scene import Scene
from retrocluedo.sherlock.arrangement import Group
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE

T = TypeVar("T")


class Cursor:
    """It remembers its place in each area, and takes over from wherever the mouse was."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._places: list[Spot] = [
            Niche(Block(0, 0), 0),
            Slot(Group.HORIZONTAL, 0),
            Slot(Group.VERTICAL, 0),
            Command.HINT,
        ]
        self._area = 0

    def go(self, spot: Spot | None) -> None:
        if spot != self._scene.spot:
            self._scene.spot, self._scene.remark = spot, ()
        if spot:
            self._area = _area_of(spot)
            self._places[self._area] = spot

    def show(self) -> None:
        self.go(self._places[self._area])

    def next_area(self, step: int) -> None:
        self.go(self._places[(self._area + step) % len(self._places)])
        self.settle()

    def settle(self) -> None:
        """From an empty slot, go on to the next clue."""
        slot = self._scene.spot
        if isinstance(slot, Slot) and self._scene.clue_in(slot) is None:
            self.step((0, 1))

    def step(self, direction: Point) -> None:
        """Over empty slots, and over a placed block in one go."""
        scene = self._scene
        match scene.spot:
            case Niche() as niche:
                covered = niche.square if scene.placed_over(niche) else None
                self.go(_seek(niche, direction, niche_beside, lambda n: n.square != covered))
            case Slot() as slot:
                self.go(_seek(slot, direction, slot_beside, lambda s: bool(scene.clue_in(s))))
            case Command() as command:
                commands = list(Command)
                self.go(commands[(commands.index(command) + sum(direction)) % len(commands)])

    def leap(self, direction: Point) -> None:
        """A whole square at a time."""
        if isinstance(niche := self._scene.spot, Niche):
            row, column = niche.block.row + direction[1], niche.column + direction[0]
            self.go(Niche(Block(row % SIZE, niche.block.item), column % SIZE))
        else:
            self.step(direction)

    def pick(self, item: int) -> None:
        """One of this square's possibilities."""
        if isinstance(niche := self._scene.spot, Niche):
            self.go(Niche(Block(niche.block.row, item), niche.column))


def _area_of(spot: Spot) -> int:
    if isinstance(spot, Slot):
        return 1 + spot.group
    return 0 if isinstance(spot, Niche) else 3


def _seek(start: T, way: Point, beside: Callable[[T, Point], T], suits: Callable[[T], bool]) -> T:
    here = start
    for _ in ALL_SLOTS:
        if suits(here := beside(here, way)):
            return here
    return start
