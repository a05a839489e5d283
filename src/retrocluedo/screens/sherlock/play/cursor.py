"""Moves the keyboard's cursor about the four areas, with or without a clue in hand."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from retrocluedo.machine.events import ARROWS, Dialogue, Key
from retrocluedo.machine.geometry import Point
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.play.clue_layout import slot_beside
from retrocluedo.screens.sherlock.play.layout import (
    ClueSlot,
    Command,
    PossibilityCell,
    Spot,
    cell_beside,
)
from retrocluedo.screens.sherlock.play.scene import Dragged, Scene, blocks_of
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.sherlock.play.arrangement import SLOTS, Group
from retrocluedo.ui import (
    KEYS_ONLY,
    Action,
    Anywhere,
    Areas,
    Form,
    KeyGroup,
    Keys,
    Page,
    Shape,
    ask,
)

T = TypeVar("T")

_SLOT = Shape(Form.CUT_OUT, group="Slots")


class Cursor:
    """It remembers its place in each area, and takes over from wherever the mouse was."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._size = scene, scene.layout.size
        self._places: list[Spot] = [
            PossibilityCell(Block(0, 0), 0, self._size),
            ClueSlot(Group.HORIZONTAL, 0),
            ClueSlot(Group.VERTICAL, 0),
            Command.HINT,
        ]
        self._area = 0

    @property
    def place(self) -> Spot:
        """Where it is, or where it will show again if the pointer is on nothing."""
        return self._places[self._area]

    def go(self, spot: Spot | None) -> None:
        if spot != self._scene.spot:
            self._scene.spot = spot
            self._scene.move_on()
        if spot:
            self._area = _area_of(spot)
            self._places[self._area] = spot

    def show(self) -> None:
        self.go(self.place)

    def go_to_board(self) -> None:
        self.go(self._places[0])

    def show_to_a_finger(self) -> None:
        """It has always picked a square or a clue, wherever a mouse left off."""
        if isinstance(self.place, Command):
            self._area = 0
        self._scene.spot = self.place

    def next_area(self, step: int) -> None:
        """A group that has no clues is passed over."""
        groups = {slot.group for slot in self._scene.slot_boxes}
        area = (self._area + step) % len(self._places)
        while isinstance(place := self._places[area], ClueSlot) and place.group not in groups:
            area = (area + step) % len(self._places)
        self.go(place)
        self.skip_empty_slot()

    def skip_empty_slot(self) -> None:
        """From an empty slot, go on to the next clue."""
        slot = self._scene.spot
        if isinstance(slot, ClueSlot) and self._scene.clue_in(slot) is None:
            self.step((0, 1))

    def step(self, direction: Point) -> None:
        """Over empty slots, and over a placed block in one go."""
        scene = self._scene
        match scene.spot:
            case PossibilityCell() as cell:
                covered = cell.square if scene.placed_over(cell) else None
                self.go(_seek(cell, direction, cell_beside, lambda n: n.square != covered))
            case ClueSlot() as slot:
                beside = partial(slot_beside, scene.slot_boxes)
                self.go(_seek(slot, direction, beside, lambda s: bool(scene.clue_in(s))))
            case Command() as command:
                line = [each for each in scene.commands if each.box.bottom == command.box.bottom]
                if direction[1] or command not in line:
                    self.go(Command.MENU if Command.HINT in line else Command.HINT)
                else:
                    self.go(line[(line.index(command) + direction[0]) % len(line)])

    def jump_square(self, direction: Point) -> None:
        """A whole square at a time."""
        if isinstance(cell := self._scene.spot, PossibilityCell):
            row, column = cell.block.row + direction[1], cell.column + direction[0]
            size = self._size
            self.go(PossibilityCell(Block(row % size, cell.block.item), column % size, size))
        else:
            self.step(direction)

    def pick(self, item: int) -> None:
        """One of this square's possibilities."""
        if isinstance(cell := self._scene.spot, PossibilityCell) and item < self._size:
            self.go(PossibilityCell(Block(cell.block.row, item), cell.column, self._size))


def carry_clue(
    micro: Micro, scene: Scene, cursor: Cursor, source: ClueSlot, leave: Action
) -> Dialogue[ClueSlot | Action | None]:
    """The slot that a clue is dropped in, None if it is put back, or the answer of `leave`."""
    index = scene.index_in(source)
    assert index is not None
    slots = [slot for slot in scene.slot_boxes if slot.group is source.group]

    def carry(key: Key) -> None:
        assert isinstance(cursor.place, ClueSlot)
        cursor.go(slot_beside(scene.slot_boxes, cursor.place, ARROWS[key.name]))

    def drop_in(slot: ClueSlot) -> Action:
        held = scene.index_in(slot)
        holds = "empty" if held is None else f"clue {held + 1}"
        return Action(f"Slot {slots.index(slot) + 1}: {holds}", answer=slot, shape=_SLOT)

    back = Action("Put it back", "ESC")
    keys = Keys(
        [
            KeyGroup("Carry the clue", " ".join(ARROWS), carry, written="ARROWS"),
            Action("Drop it", "ENTER SPACE", lambda: cursor.place, shape=KEYS_ONLY),
            back,
            leave,
        ]
    )
    drops = [(drop_in(slot), scene.slot_boxes[slot]) for slot in slots]
    by_label, by_finger = Keys([action for action, _ in drops]), Areas(drops)
    advice = ["Choose a slot. Any clue that is in it moves along."]
    page = Page(
        f"Move clue {index + 1}",
        lambda: [keys, by_finger if micro.by_finger else by_label, Anywhere(back)],
        lambda _: None,
        window=True,
        text=lambda: advice,
    )
    cursor.go(source)
    scene.move_on()
    scene.dragged = Dragged(source, blocks_of(scene.attempt.clues[index])[0])
    try:
        answer: ClueSlot | Action | None = yield from ask(micro, page)
    finally:
        scene.dragged = None
    cursor.go(answer if isinstance(answer, ClueSlot) else source)
    return answer


def _area_of(spot: Spot) -> int:
    if isinstance(spot, ClueSlot):
        return 1 + spot.group
    return 0 if isinstance(spot, PossibilityCell) else 3


def _seek(start: T, way: Point, beside: Callable[[T, Point], T], suits: Callable[[T], bool]) -> T:
    here = start
    for _ in range(max(SLOTS[SIZE])):
        if suits(here := beside(here, way)):
            return here
    return start
