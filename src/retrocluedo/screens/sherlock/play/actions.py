"""What the player can do, whether by mouse or by keyboard: the move, its sound, and the save."""

from collections.abc import Callable
from dataclasses import dataclass

from retrocluedo.machine.events import Dialogue, Key, Move, Press, Tick
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.sherlock.play.layout import (
    CLOSE_HINT,
    ClueSlot,
    Command,
    PossibilityCell,
    spot_at,
)
from retrocluedo.screens.sherlock.play.scene import Ending, Scene
from retrocluedo.sherlock import moves
from retrocluedo.sherlock.attempt import HINT_SECONDS, Mistake
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.hints import Hint
from retrocluedo.ui.dialogs import confirm

BLINK_ON, BLINK_OFF = 22, 10

_HINT_KEYS: KeyHelp = (("H, ENTER, SPACE", "Carry out the hint"), ("ESC", "Put it away"))
_SOUNDS = {
    moves.Place: "place",
    moves.Remove: "remove",
    moves.Restore: "restore",
    moves.Lift: "restore",
    moves.MoveClue: "move_clue",
    moves.SendClue: "hide_clue",
}


@dataclass
class Actions:
    micro: Micro
    scene: Scene
    save: Callable[[], None]

    def place(self, cell: PossibilityCell) -> None:
        self._make(moves.Place(*cell.block, cell.column))

    def remove(self, cell: PossibilityCell) -> None:
        """A possibility goes, and a placed block is lifted."""
        row, column = cell.block.row, cell.column
        if not (placed := self.scene.placed_over(cell)):
            self._make(moves.Remove(*cell.block, (column,)))
        elif not self._make(moves.Lift(row, column)):
            self._refuse(placed, " was given, so it cannot be changed.")

    def restore(self, block: Block, cell: PossibilityCell) -> None:
        """Bring a block back as a possibility in the cell's square."""
        if block.row != cell.block.row:
            self._refuse(block, f" belongs in row {block.row + 1}.")
        elif self.scene.block_in(PossibilityCell(block, cell.column)) == block:
            self.scene.message = block, " is already there."
        elif not self._make(moves.Restore(*block, cell.column)):
            self._refuse("A placed block rules ", block, " out of that square.")

    def move_clue(self, source: ClueSlot, target: ClueSlot) -> None:
        if source.group is not target.group:
            self._refuse("A clue stays in its own group, horizontal or vertical.")
        elif (clue := self.scene.index_in(source)) is not None:
            self._make(moves.MoveClue(clue, target.index))

    def send_clue(self, slot: ClueSlot) -> None:
        if (clue := self.scene.index_in(slot)) is not None:
            self._make(moves.SendClue(clue))

    def run_command(self, command: Command) -> Dialogue[Ending | None]:
        attempt = self.scene.attempt
        match command:
            case Command.HINT:
                return (yield from self._hint())
            case Command.MENU:
                return (yield from self.leave())
            case Command.OTHER_CLUES:
                attempt.swap_bins()
                self._done("click")
            case Command.UNDO if attempt.undo():
                self._done("undo")
            case Command.REDO if move := attempt.redo():
                self._done(_SOUNDS[type(move)])
            case _:
                self._refuse(f"There is nothing to {command.name.lower()}.")
        return None

    def leave(self) -> Dialogue[Ending | None]:
        if not self.scene.tournament:
            return Ending.MENU
        question = "Give up your turn? Those who quit come last. The clock is still running."
        return (
            Ending.QUIT
            if (yield from confirm(self.micro, question, self.scene.look.style))
            else None
        )

    def _hint(self) -> Dialogue[Ending | None]:
        scene = self.scene
        if not (hint := scene.attempt.hint()):
            self._refuse(f"Too little time is left: a hint costs {HINT_SECONDS} seconds.")
            return None
        self._done("hint")
        scene.hint, scene.blink = hint, True
        try:
            with self.micro.showing(lambda _: None, _HINT_KEYS):
                answer = yield from self._read_hint()
        finally:
            scene.hint = None
        if answer is Command.HINT:
            self._follow(hint)
        return (yield from self.leave()) if answer is Command.MENU else None

    def _read_hint(self) -> Dialogue[Command | None]:
        """HINT to carry it out, MENU to leave, or None to put it away."""
        opened = self.micro.frame
        while True:
            match (yield):
                case Tick():
                    blink = (self.micro.frame - opened) % (BLINK_ON + BLINK_OFF) < BLINK_ON
                    if blink != self.scene.blink:
                        self.scene.blink = blink
                        self.micro.refresh()
                case Move(point):
                    self.scene.spot = spot_at(point)
                case Press(point):
                    return None if CLOSE_HINT.holds(point) else Command.HINT
                case Key("H" | "ENTER" | "SPACE", repeat=False):
                    return Command.HINT
                case Key("ESC", repeat=False):
                    return None
                case Key("CTRL-C"):
                    return Command.MENU

    def _follow(self, hint: Hint | Mistake) -> None:
        self.scene.attempt.follow(hint)
        self._done("undo" if isinstance(hint, Mistake) else "place" if hint.places else "remove")

    def _make(self, move: moves.Move) -> bool:
        if made := self.scene.attempt.make(move):
            self._done(_SOUNDS[type(move)])
        return made

    def _done(self, sound: str) -> None:
        self.scene.message = ()
        self.micro.speaker.play(sound)
        self.save()

    def _refuse(self, *why: str | Block) -> None:
        self.scene.message = why
        self.micro.speaker.play("beep")
