"""Clicks and drags. A press is a click unless the pointer leaves what it pressed on."""

from dataclasses import dataclass
from math import dist

from retrocluedo.machine.events import Dialogue, Focus, Key, MouseButton, Move, Press, Release
from retrocluedo.screens.sherlock.play.actions import Actions
from retrocluedo.screens.sherlock.play.cursor import Cursor
from retrocluedo.screens.sherlock.play.layout import (
    ClueSlot,
    Command,
    PossibilityCell,
    Spot,
)
from retrocluedo.screens.sherlock.play.scene import Dragged, Ending, blocks_of
from retrocluedo.screens.sherlock.widgets.clue_art import pictured_blocks

DRAG_START = 6
"""How many pixels a click may slip, even onto a neighbour, before it is a drag."""


@dataclass
class Mouse:
    actions: Actions
    cursor: Cursor

    def pressed(self, press: Press) -> Dialogue[Ending | None]:
        """Follow a press to its release. A key or the other button calls it off."""
        scene = self.actions.scene
        source = scene.spot_at(press.point)
        self.cursor.go(source)
        if source is None:
            return None
        dragged = None if isinstance(source, Command) else self._dragged(source, press)
        try:
            moved = yield from self._track(press, source, dragged)
        finally:
            scene.dragged = scene.held = None
        if moved is False:
            return (yield from self._click(source, press.button))
        if moved and dragged:
            self._drop(dragged, scene.spot)
        return None

    def _track(self, press: Press, source: Spot, dragged: Dragged | None) -> Dialogue[bool | None]:
        """Whether it was a drag, or None if it was called off."""
        scene = self.actions.scene
        moved = False
        scene.held = source if isinstance(source, Command) else None
        scene.dragged = dragged if isinstance(source, ClueSlot) else None
        while True:
            match event := (yield):
                case Press() | Key() | Focus(False):
                    return None
                case Move(point) | Release(point, press.button):
                    self.cursor.go(scene.spot_at(point))
                    moved |= scene.spot != source and dist(point, press.point) > DRAG_START
                    if moved:
                        scene.held, scene.dragged = None, dragged
                    if isinstance(event, Release):
                        return moved

    def _dragged(self, source: PossibilityCell | ClueSlot, press: Press) -> Dragged | None:
        scene = self.actions.scene
        if isinstance(source, PossibilityCell):
            block = scene.block_in(source)
        elif clue := scene.clue_in(source):
            block = pictured_blocks(clue)[source.picture_at(press.point)] or blocks_of(clue)[0]
        else:
            block = None
        if block is None:
            return None
        size = (
            scene.look.images.full if press.button is MouseButton.LEFT else scene.look.images.half
        )
        return Dragged(source, block, size(block))

    def _click(self, spot: Spot, button: MouseButton) -> Dialogue[Ending | None]:
        match spot, button:
            case Command() as command, _:
                return (yield from self.actions.run_command(command))
            case PossibilityCell() as cell, MouseButton.LEFT:
                self.actions.place(cell)
            case PossibilityCell() as cell, MouseButton.RIGHT:
                self.actions.remove(cell)
            case ClueSlot() as slot, MouseButton.LEFT:
                self.actions.light(slot)
            case ClueSlot() as slot, MouseButton.RIGHT:
                self.actions.send_clue(slot)
        return None

    def _drop(self, dragged: Dragged, target: Spot | None) -> None:
        if isinstance(target, PossibilityCell):
            self.actions.restore(dragged.block, target)
        elif isinstance(target, ClueSlot) and isinstance(dragged.source, ClueSlot):
            self.actions.move_clue(dragged.source, target)
