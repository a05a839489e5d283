"""The board, the clues and the panel's buttons as one control, since one cursor serves them all."""

from collections.abc import Callable, Iterator

from retrocluedo.machine.events import ARROWS, TABS, Dialogue, Key, Press
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Point
from retrocluedo.screens.sherlock.play.actions import Actions
from retrocluedo.screens.sherlock.play.dragging import follow_press
from retrocluedo.screens.sherlock.play.layout import ClueSlot, Command, PossibilityCell, Spot
from retrocluedo.screens.sherlock.play.targets import clue_targets, square_targets
from retrocluedo.screens.sherlock.play.view import draw_dragged, draw_scene
from retrocluedo.sherlock.play.arrangement import Bin
from retrocluedo.ui import Action, Control, KeyGroup, Style, Target
from retrocluedo.ui.actions import TYPING
from retrocluedo.ui.controls.buttons import draw_button

_JUMPS = {f"{held}-{name}": way for held in ("SHIFT", "CTRL") for name, way in ARROWS.items()}
_ITEMS = {digit: item for item, digit in enumerate("123456")}


class BoardControl(Control):
    takes_focus = True

    def __init__(self, actions: Actions) -> None:
        self._actions, self._scene, self._cursor = actions, actions.scene, actions.cursor

    @property
    def cursor(self) -> Spot:
        return self._cursor.place

    def go_to(self, place: Spot) -> None:
        self._cursor.go(place)

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        scene, micro = self._scene, self._actions.micro
        scene.green, scene.by_finger = micro.monitor.green, micro.by_finger
        if screen.by_finger:
            self._cursor.show_to_a_finger()
        draw_scene(screen, scene, micro.pointer)
        for command in scene.commands:
            action, box = self._actions.buttons[command], command.box
            key = action.keys[0] if command.has_room_to_underline else ""
            pushed = command is Command.OTHER_CLUES and scene.bin is Bin.OTHER
            sunk = pushed or (held is not None and held.place is command)
            draw_button(screen, box, action.label.upper(), style, key, scene.spot is command, sunk)
        draw_dragged(screen, scene, micro.pointer)

    def targets(self) -> Iterator[Target]:
        yield from square_targets(self._actions)
        yield from clue_targets(self._actions)
        if self._actions.micro.by_finger:
            yield from map(Target, self._actions.for_a_finger)
            return
        for command in self._scene.commands:
            yield self._button(command)._replace(action=self._actions.offered(command))
        yield from map(Target, self._actions.extras)

    def _button(self, command: Command) -> Target:
        return Target(self._actions.buttons[command], command.box, command)

    # The mouse.

    def hover(self, point: Point) -> None:
        self._cursor.go(self._scene.spot_at(point))

    def gesture(self, press: Press) -> Dialogue[None] | None:
        self.hover(press.point)
        if isinstance(spot := self._scene.spot, PossibilityCell | ClueSlot):
            return follow_press(self._actions, press, spot)
        return None

    def target_at(self, point: Point) -> Target | None:
        spot = self._scene.spot_at(point)
        return self._button(spot) if isinstance(spot, Command) else None

    # The keyboard.

    def keyed_targets(self) -> Iterator[Target]:
        """With no places, since a button's key leaves the cursor where it is."""
        buttons = [self._actions.buttons[command] for command in self._scene.commands]
        return map(Target, [*buttons, *self._actions.extras])

    def key_groups(self) -> list[KeyGroup]:
        cursor = self._cursor

        def group(
            label: str, keys: str, does: Callable[[Key], object], written: str = ""
        ) -> KeyGroup:
            """While the cursor is hidden, the key only shows it."""
            shown = self._scene.spot is not None
            return KeyGroup(label, keys, does if shown else lambda _: cursor.show(), True, written)

        def acting(label: str, keys: str, does: Callable[[Spot], object]) -> KeyGroup:
            return group(label, keys, lambda _: does(cursor.place))._replace(repeats=False)

        return [
            group("Move", " ".join(ARROWS), lambda key: cursor.step(ARROWS[key.name]), "ARROWS"),
            group("By squares", " ".join(_JUMPS), self._jump, "SHIFT-ARROWS"),
            group("Next area", " ".join(TABS), self._next_area, "TAB"),
            acting("Place; move a clue", "ENTER", self._enter),
            acting("Remove; put aside", "SPACE", self._space),
            acting("Bring a block back", "B", self._bring_back),
            acting("Keep a clue lit", "L", self._light),
            # Last, since it takes all typing: on some layouts a digit is not its key's name.
            group("Pick a possibility", " ".join([*_ITEMS, TYPING]), self._pick, "1 to 6"),
        ]

    def _jump(self, key: Key) -> None:
        self._cursor.jump_square(_JUMPS[key.name])

    def _next_area(self, key: Key) -> None:
        self._cursor.next_area(TABS[key.name])

    def _pick(self, key: Key) -> None:
        if (item := _ITEMS.get(key.text, _ITEMS.get(key.name))) is not None:
            self._cursor.pick(item)

    def _enter(self, spot: Spot) -> object:
        if isinstance(spot, Command):
            return self._actions.buttons[spot]
        if isinstance(spot, ClueSlot):
            return self._actions.carry(spot)
        self._actions.place(spot)
        return None

    def _space(self, spot: Spot) -> Action | None:
        if isinstance(spot, Command):
            return self._actions.buttons[spot]
        if isinstance(spot, ClueSlot):
            self._actions.send_clue_and_move_on(spot)
        else:
            self._actions.remove(spot)
        return None

    def _bring_back(self, spot: Spot) -> None:
        if isinstance(spot, PossibilityCell):
            self._actions.restore(spot.block, spot)

    def _light(self, spot: Spot) -> None:
        if isinstance(spot, ClueSlot):
            self._actions.light(spot)
        else:
            self._scene.lit = None
