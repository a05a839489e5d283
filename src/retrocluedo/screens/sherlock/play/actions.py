"""What the player can do, whether by mouse or by keyboard: the move, its sound, and the save."""

from collections.abc import Callable
from dataclasses import dataclass

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.play.captions import SUPPOSING
from retrocluedo.screens.sherlock.play.hint_pages import pages_of
from retrocluedo.screens.sherlock.play.hinting import read_hint, show_nudge
from retrocluedo.screens.sherlock.play.layout import ClueSlot, Command, PossibilityCell
from retrocluedo.screens.sherlock.play.scene import Ending, Scene
from retrocluedo.screens.sherlock.widgets.option_list import Option, choose_option
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.play import moves
from retrocluedo.sherlock.play.aids import Aids, emptied_squares
from retrocluedo.sherlock.play.attempt import HINT_SECONDS, NUDGE_SECONDS
from retrocluedo.sherlock.reasoning.mistakes import Mistake
from retrocluedo.ui.dialogs import confirm

NUDGE = Option("NUDGE", "N", f"Am I right so far, and where next? {NUDGE_SECONDS} seconds.")
SUPPOSE = Option("SUPPOSE", "S", "Try something out. Then keep it, or rule it out.")
TIDY = Option("TIDY", "T", "Sort the clues by kind.")
GIVE_UP = Option("GIVE UP", "G", "End the puzzle, and see its solution.")
OPTIONS = NUDGE, SUPPOSE, TIDY, GIVE_UP
"""What MORE offers."""

_SOUNDS = {
    moves.PlaceBlock: "place",
    moves.Remove: "remove",
    moves.Marks: "remove",
    moves.Restore: "restore",
    moves.Lift: "restore",
    moves.MoveClue: "move_clue",
    moves.Tidy: "move_clue",
    moves.SendClue: "hide_clue",
    moves.RuleOut: "undo",
}


@dataclass
class Actions:
    micro: Micro
    scene: Scene
    save: Callable[[], None]

    def place(self, cell: PossibilityCell) -> None:
        """A possibility is placed, and an empty place gets its possibility back."""
        if self.scene.block_in(cell):
            self._make(moves.PlaceBlock(*cell.block, cell.column))
        else:
            self.restore(cell.block, cell)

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
        elif self.scene.block_in(self.scene.layout.cell(block, cell.column)) == block:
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
            if self.scene.lit == self.scene.clue_in(slot):
                self.scene.lit = None
            self._make(moves.SendClue(clue))

    def light(self, slot: ClueSlot) -> None:
        """Keep a clue lit, or put it out."""
        if clue := self.scene.clue_in(slot):
            self.scene.lit = None if clue == self.scene.lit else clue
            self.micro.speaker.play("click")

    def run_command(self, command: Command) -> Dialogue[Ending | None]:
        attempt = self.scene.attempt
        match command:
            case Command.HINT:
                return (yield from self._hint())
            case Command.MENU:
                return (yield from self.leave())
            case Command.MORE:
                yield from self._more()
            case Command.KEEP | Command.RULE_OUT:
                if not self._make(moves.Keep() if command is Command.KEEP else moves.RuleOut()):
                    self._refuse("Nothing is supposed. S starts a supposition.")
            case Command.OTHER_CLUES:
                attempt.swap_bins()
                self._done("click")
            case Command.UNDO if attempt.undo():
                self._done("undo")
            case Command.REDO if move := attempt.redo():
                self._done(_SOUNDS.get(type(move), "click"))
            case _:
                self._refuse(f"There is nothing to {command.name.lower()}.")
        return None

    def leave(self) -> Dialogue[Ending | None]:
        if not self.scene.terms.tournament:
            return Ending.MENU
        question = "Give up your turn? Those who quit come last. The clock is still running."
        return (
            Ending.QUIT
            if (yield from confirm(self.micro, question, self.scene.look.style))
            else None
        )

    def run_option(self, option: Option) -> Dialogue[None]:
        scene, attempt = self.scene, self.scene.attempt
        if option is NUDGE and (nudge := attempt.nudge()):
            self._done("hint")
            show_nudge(scene, nudge)
        elif option is NUDGE:
            self._refuse(f"Too little time remains: a nudge costs {NUDGE_SECONDS} seconds.")
        elif option is SUPPOSE:
            self._make(moves.Suppose())
            scene.message = SUPPOSING
        elif option is TIDY and not self._make(moves.Tidy()):
            scene.message = ("The clues are tidy already.",)
        elif option is GIVE_UP and self._may_give_up:
            question = "Give up, and see the solution? It counts as a loss."
            if (yield from confirm(self.micro, question, scene.look.style)):
                attempt.give_up()

    @property
    def _may_give_up(self) -> bool:
        """A tournament has QUIT instead, and a lesson has nothing to lose."""
        return not (self.scene.terms.tournament or self.scene.terms.lesson)

    def _more(self) -> Dialogue[None]:
        attempt, terms = self.scene.attempt, self.scene.terms

        def set_aids(aids: Aids) -> None:
            assert terms.keep_aids
            attempt.aids = aids
            terms.keep_aids(aids)

        options = [option for option in OPTIONS if option is not GIVE_UP or self._may_give_up]
        settable = set_aids if terms.keep_aids else None
        style = terms.look.style
        if option := (yield from choose_option(self.micro, style, options, attempt.aids, settable)):
            yield from self.run_option(option)

    def _hint(self) -> Dialogue[Ending | None]:
        attempt = self.scene.attempt
        if not (hint := attempt.hint()):
            self._refuse(f"Too little time remains: a hint costs {HINT_SECONDS} seconds.")
            return None
        self._done("hint")
        answer = yield from read_hint(self.micro, self.scene, pages_of(hint, attempt.board))
        if answer is Command.HINT:
            attempt.follow(hint)
            self.scene.lit = None
            self._done("undo" if isinstance(hint, Mistake) else _SOUNDS[type(hint.move)])
        return (yield from self.leave()) if answer is Command.MENU else None

    def _make(self, move: moves.PuzzleMove) -> bool:
        attempt = self.scene.attempt
        before = attempt.board
        if made := attempt.make(move):
            self._done(_SOUNDS.get(type(move), "click"))
        if attempt.aids.warn_empty and emptied_squares(attempt.board) & ~emptied_squares(before):
            self._refuse("That leaves a square with no block. Something is wrong.")
        return made

    def _done(self, sound: str) -> None:
        self.scene.message = ()
        self.micro.speaker.play(sound)
        self.save()

    def _refuse(self, *why: str | Block) -> None:
        self.scene.message = why
        self.micro.speaker.play("beep")
