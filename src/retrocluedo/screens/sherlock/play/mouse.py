"""Clicks and drags. A press is a click unless the pointer leaves what it pressed on."""

from dataclasses import dataclass
from math import dist

from retrocluedo.machine.events import Dialogue, Focus, Key, MouseButton, Move, Press, Release
from retrocluedo.screens.sherlock.play.actions import Actions
from retrocluedo.screens.sherlock.play.cursor import Cursor
from retrocluedo.screens.sherlock.play.layout import Command, Niche, Slot, Spot, spot_at
from retrocluedo.screens.sherlock.play.scene import Ending, Load, blocks_of
from retrocluedo.screens.sherlock.widgets.clue_art import faces
from retrocluedo.ui.flow import SLIP


@dataclass
class Mouse:
    actions: Actions
    cursor: Cursor

    def pressed(self, press: Press) -> Dialogue[Ending | None]:
        """Follow a press to its release. A key or the other button calls it off."""
        scene = self.actions.scene
        source = spot_at(press.point)
        self.cursor.go(source)
        if source is None:
            return None
        load = None if isinstance(source, Command) else self._load(source, press)
        try:
            dragged = yield from self._track(press, source, load)
        finally:
            scene.load = scene.held = None
        if dragged is False:
            return (yield from self._click(source, press.button))
        if dragged and load:
            self._drop(load, scene.spot)
        return None

    def _track(self, press: Press, source: Spot, load: Load | None) -> Dialogue[bool | None]:
        """Whether it was a drag, or None if it was called off."""
        scene = self.actions.scene
        dragged = False
        scene.held = source if isinstance(source, Command) else None
        scene.load = load if isinstance(source, Slot) else None
        while True:
            match event := (yield):
                case Press() | Key() | Focus(False):
                    return None
                case Move(point) | Release(point, press.button):
                    self.cursor.go(spot_at(point))
                    dragged |= scene.spot != source and dist(point, press.point) > SLIP
                    if dragged:
                        scene.held, scene.load = None, load
                    if isinstance(event, Release):
                        return dragged

    def _load(self, source: Niche | Slot, press: Press) -> Load | None:
        scene = self.actions.scene
        if isinstance(source, Niche):
            block = scene.block_in(source)
        elif clue := scene.clue_in(source):
            block = faces(clue)[source.face_at(press.point)] or blocks_of(clue)[0]
        else:
            block = None
        if block is None:
            return None
        size = (
            scene.look.images.full if press.button is MouseButton.LEFT else scene.look.images.half
        )
        return Load(source, block, size(block))

    def _click(self, spot: Spot, button: MouseButton) -> Dialogue[Ending | None]:
        match spot, button:
            case Command() as command, _:
                return (yield from self.actions.obey(command))
            case Niche() as niche, MouseButton.LEFT:
                self.actions.place(niche)
            case Niche() as niche, MouseButton.RIGHT:
                self.actions.remove(niche)
            case Slot() as slot, MouseButton.RIGHT:
                self.actions.send_clue(slot)
        return None

    def _drop(self, load: Load, target: Spot | None) -> None:
        if isinstance(target, Niche):
            self.actions.restore(load.block, target)
        elif isinstance(target, Slot) and isinstance(load.source, Slot):
            self.actions.move_clue(load.source, target)
