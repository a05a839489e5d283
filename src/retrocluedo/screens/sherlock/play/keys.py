"""Play by keyboard alone."""

from dataclasses import dataclass

from retrocluedo.machine.events import ARROWS, TABS, Dialogue, Key, Press
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.sherlock.play.actions import OPTIONS, Actions
from retrocluedo.screens.sherlock.play.cursor import Cursor
from retrocluedo.screens.sherlock.play.layout import ClueSlot, Command, PossibilityCell, slot_beside
from retrocluedo.screens.sherlock.play.scene import Dragged, Ending, blocks_of

_COMMANDS = {
    **dict.fromkeys(("U", "CTRL-Z"), Command.UNDO),
    **dict.fromkeys(("R", "CTRL-Y"), Command.REDO),
    **dict.fromkeys(("ESC", "CTRL-C"), Command.MENU),
    "H": Command.HINT,
    "O": Command.OTHER_CLUES,
    **dict.fromkeys(("E", "A"), Command.MORE),
    "K": Command.KEEP,
    "X": Command.RULE_OUT,
}
_OPTIONS = {option.key: option for option in OPTIONS}
_SQUARE_JUMPS = {
    f"{held}-{name}": way for held in ("SHIFT", "CTRL") for name, way in ARROWS.items()
}
_ITEMS = {digit: item for item, digit in enumerate("123456")}


def key_help(tournament: bool) -> KeyHelp:
    return (
        ("ARROWS", "Move; with SHIFT, by whole squares"),
        ("1 to 6", "Go to that possibility in the square"),
        ("TAB", "Next area: board, clues, buttons"),
        ("ENTER", "Place a block; pick up or drop a clue"),
        ("SPACE", "Remove or lift a block; put a clue aside"),
        ("B, L", "Bring back a possibility; keep a clue lit"),
        ("H, N", "Hint, and again to carry it out; nudge"),
        ("U, R", "Undo, redo"),
        ("S, K, X", "Suppose; keep it; rule it out"),
        ("O, T", "See the other clues; tidy the clues"),
        ("E", "More: the aids, or giving up"),
        ("Q, ESC, CTRL-C", "Quit your turn") if tournament else ("M, ESC, CTRL-C", "Menu"),
    )


@dataclass
class Keys:
    actions: Actions
    cursor: Cursor

    def pressed(self, key: Key) -> Dialogue[Ending | None]:
        scene = self.actions.scene
        leaves = key.name == ("Q" if scene.terms.tournament else "M")
        if command := Command.MENU if leaves else _COMMANDS.get(key.name):
            if not key.repeat or command in (Command.UNDO, Command.REDO):
                return (yield from self.actions.run_command(command))
        elif key.name in _OPTIONS:
            if not key.repeat:
                yield from self.actions.run_option(_OPTIONS[key.name])
        elif scene.spot is None:
            self.cursor.show()
        elif not self._move(key) and not key.repeat:
            return (yield from self._act(key.name))
        return None

    def _move(self, key: Key) -> bool:
        if key.name in ARROWS:
            self.cursor.step(ARROWS[key.name])
        elif key.name in _SQUARE_JUMPS:
            self.cursor.jump_square(_SQUARE_JUMPS[key.name])
        elif key.name in TABS:
            self.cursor.next_area(TABS[key.name])
        elif (item := _ITEMS.get(key.text, _ITEMS.get(key.name))) is not None:
            self.cursor.pick(item)
        else:
            return False
        return True

    def _act(self, name: str) -> Dialogue[Ending | None]:
        match self.actions.scene.spot, name:
            case PossibilityCell() as cell, "ENTER":
                self.actions.place(cell)
            case PossibilityCell() as cell, "SPACE":
                self.actions.remove(cell)
            case PossibilityCell() as cell, "B":
                self.actions.restore(cell.block, cell)
            case ClueSlot() as slot, "ENTER":
                return (yield from self._carry(slot))
            case ClueSlot() as slot, "L":
                self.actions.light(slot)
            case _, "L":
                self.actions.scene.lit = None
            case ClueSlot() as slot, "SPACE":
                self.actions.send_clue(slot)
                self.cursor.skip_empty_slot()
            case Command() as command, "ENTER" | "SPACE":
                return (yield from self.actions.run_command(command))
        return None

    def _carry(self, source: ClueSlot) -> Dialogue[Ending | None]:
        scene = self.actions.scene
        if not (clue := scene.clue_in(source)):
            return None
        scene.dragged, scene.message = Dragged(source, blocks_of(clue)[0]), ()
        target = source
        while True:
            match event := (yield):
                case Key(name) if name in ARROWS:
                    self.cursor.go(target := slot_beside(target, ARROWS[name]))
                case Key("ENTER" | "SPACE", repeat=False):
                    self.actions.move_clue(source, target)
                    break
                case Key("ESC" | "CTRL-C") | Press():
                    self.cursor.go(source)
                    break
        scene.dragged = None
        leaves = isinstance(event, Key) and event.name == "CTRL-C"
        return (yield from self.actions.leave()) if leaves else None
