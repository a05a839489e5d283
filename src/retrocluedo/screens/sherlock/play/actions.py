"""What the player can do, however it is asked for: the move, its sound, and the save."""

from collections.abc import Callable
from functools import partial

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.play.captions import SUPPOSING
from retrocluedo.screens.sherlock.play.clue_layout import slot_to_move_to
from retrocluedo.screens.sherlock.play.cursor import Cursor, carry_clue
from retrocluedo.screens.sherlock.play.description import move_words
from retrocluedo.screens.sherlock.play.hint_pages import pages_of
from retrocluedo.screens.sherlock.play.hinting import read_hint, show_nudge
from retrocluedo.screens.sherlock.play.layout import ClueSlot, Command, PossibilityCell
from retrocluedo.screens.sherlock.play.scene import Ending, Scene
from retrocluedo.screens.sherlock.widgets.aids_window import aids_window
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.play import moves
from retrocluedo.sherlock.play.aids import Aids, emptied_squares
from retrocluedo.sherlock.play.arrangement import Bin
from retrocluedo.sherlock.play.attempt import HINT_SECONDS, NUDGE_SECONDS
from retrocluedo.sherlock.reasoning.mistakes import Mistake
from retrocluedo.ui import KEYS_ONLY, Action, Shape
from retrocluedo.ui.dialogs import confirm

_BRIEF = Shape(group="Puzzle")
_NUDGE = Action("Nudge", "N", about=f"Am I right so far? What next? Costs {NUDGE_SECONDS} seconds.")
_SUPPOSE = Action("Suppose", "S", about="Try a guess. Then keep it, or rule it out.")
_TIDY = Action("Tidy", "T", about="Sort the clues by kind.", shape=_BRIEF)
_SHOW_CLOCK = Action("Show clock", "C", about="See the time again.", shape=_BRIEF)
_HIDE_CLOCK = Action(
    "Hide clock", "C", about="Play without seeing the time. It still counts.", shape=_BRIEF
)
_GIVE_UP = Action("Give up", "G", about="End the puzzle, and see its solution.", shape=_BRIEF)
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


class Actions:
    def __init__(self, micro: Micro, scene: Scene, save: Callable[[], None]) -> None:
        self.micro, self.scene, self._save = micro, scene, save
        self.cursor, self._attempt, terms = Cursor(scene), scene.attempt, scene.terms
        if terms.tournament:
            leave = Action("Quit", "Q ESC CTRL-C", self._quit)
        else:
            leave = Action("Menu", "M ESC CTRL-C", answer=Ending.MENU)
        self._break = Action(leave.label, "CTRL-C", answer=leave, shape=KEYS_ONLY)
        """Closes a hint or puts a carried clue back, and only then leaves."""
        self.buttons = {
            Command.HINT: Action("Hint", "H", self._hint),
            Command.UNDO: Action("Undo", "U CTRL-Z", self._undo, repeats=True),
            Command.REDO: Action("Redo", "R CTRL-Y", self._redo, repeats=True),
            Command.OTHER_CLUES: Action("Other clues", "O", self.swap_bins),
            Command.MENU: leave,
            Command.KEEP: Action("Keep", "K", partial(self._stop_supposing, moves.Keep())),
            Command.RULE_OUT: Action(
                "Rule out", "X", partial(self._stop_supposing, moves.RuleOut())
            ),
            Command.MORE: Action("More", "E A", self._more),
        }

    def offered(self, command: Command) -> Action:
        """Its key still works when it is not enabled, to say why."""
        has_work = {Command.UNDO: self._attempt.can_undo, Command.REDO: self._attempt.can_redo}
        return self.buttons[command]._replace(enabled=has_work.get(command, True))

    @property
    def for_a_finger(self) -> list[Action]:
        """There is room for one row. MORE has the rest."""
        last = self.buttons[Command.MORE]
        if self.scene.bin is Bin.OTHER:
            last = Action(
                "Back to the clues in play", "O", self.swap_bins, shape=Shape(words="Back")
            )
        has_clues = bool(self.scene.telling_slots(self.scene.bin))
        onward = Action("Next clue", does=partial(self.step_clue, 1), enabled=has_clues)
        return [self.buttons[Command.HINT], self.offered(Command.UNDO), onward, last]

    def _behind_more(self) -> list[Action]:
        """The buttons that a finger has no room for beside the board."""
        rows = {
            "Supposition": (Command.KEEP, Command.RULE_OUT),
            _BRIEF.group: (Command.REDO, Command.OTHER_CLUES, Command.MENU),
        }
        shown = self.scene.commands if self.micro.by_finger else []
        return [
            Action(action.label, answer=action, enabled=action.enabled, shape=Shape(group=row))
            for row, commands in rows.items()
            for action in (self.offered(command) for command in commands if command in shown)
        ]

    @property
    def extras(self) -> list[Action]:
        """What MORE offers just now. Their keys work without it."""
        terms = self.scene.terms
        clock = _SHOW_CLOCK if terms.clock.hidden else _HIDE_CLOCK
        extras = [_NUDGE._replace(does=self._nudge)]
        if not self._attempt.supposition:
            extras.append(_SUPPOSE._replace(does=self._suppose))
        extras += _TIDY._replace(does=self._tidy), clock._replace(does=self._toggle_clock)
        if not terms.tournament:  # A tournament has QUIT instead.
            extras.append(_GIVE_UP._replace(does=self._give_up))
        return extras

    # The board.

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

    # The clues.

    def go_to_clue(self, bin_: Bin, slot: ClueSlot) -> None:
        """A finger cannot hover, so the clue stays lit while it works on the board."""
        if bin_ is not self.scene.bin:
            self.swap_bins()
        self.cursor.go(slot)
        if self.micro.by_finger:
            self.scene.lit = self.scene.clue_in(slot)
            self.scene.move_on()

    def step_clue(self, step: int) -> None:
        """To the one after the lit clue, or with -1 the one before."""
        scene = self.scene
        slots = [slot for slot, *_ in scene.telling_slots(scene.bin)]
        clues = [*map(scene.clue_in, slots)]
        number = clues.index(scene.lit) + step if scene.lit in clues else min(step, 0)
        self.go_to_clue(scene.bin, slots[number % len(slots)])

    def carry(self, slot: ClueSlot) -> Dialogue[Action | None]:
        """Pick a clue up, and ask where it goes."""
        if not self.scene.clue_in(slot):
            return None
        answer = yield from carry_clue(self.micro, self.scene, self.cursor, slot, self._break)
        if isinstance(answer, Action):
            return answer
        if answer:
            self.move_clue(slot, answer)
        return None

    def move_clue(self, source: ClueSlot, target: ClueSlot) -> None:
        if source.group is not target.group:
            self._refuse("A clue stays in its own group, horizontal or vertical.")
        elif (clue := self.scene.index_in(source)) is not None:
            layout, before = self.scene.clue_layout, self._attempt.arrangement
            self._make(moves.MoveClue(clue, slot_to_move_to(layout, before, clue, target)))
            if home := self._attempt.arrangement.home(clue):
                self.cursor.go(ClueSlot(home.group, home.slot))

    def send_clue(self, slot: ClueSlot) -> None:
        if (clue := self.scene.index_in(slot)) is not None:
            if self.scene.lit == self.scene.clue_in(slot):
                self.scene.lit = None
            self._make(moves.SendClue(clue))

    def send_clue_and_move_on(self, slot: ClueSlot) -> None:
        self.send_clue(slot)
        if not self.micro.by_finger:
            self.cursor.skip_empty_slot()
        else:  # Or a second tap would put the next clue aside too.
            self.cursor.go_to_board()

    def light(self, slot: ClueSlot) -> None:
        """Keep a clue lit, or put it out."""
        if clue := self.scene.clue_in(slot):
            self.scene.lit = None if clue == self.scene.lit else clue
            self.micro.speaker.play("click")

    def swap_bins(self) -> None:
        self._attempt.swap_bins()
        if self.micro.by_finger:
            self.scene.lit = None
            self.cursor.go_to_board()
        self._done("click")

    def _tidy(self) -> None:
        if not self._make(moves.Tidy()):
            self.scene.message = ("The clues are tidy already.",)

    # The other buttons.

    def _undo(self) -> None:
        if move := self._attempt.undo():
            self._done("undo", f"Taken back: {move_words(self.scene, move)}.")
        else:
            self._refuse("There is nothing to undo.")

    def _redo(self) -> None:
        if move := self._attempt.redo():
            self._made(move)
        else:
            self._refuse("There is nothing to redo.")

    def _suppose(self) -> None:
        self._make(moves.Suppose())
        self.scene.message = SUPPOSING

    def _stop_supposing(self, move: moves.Keep | moves.RuleOut) -> None:
        self._make(move)
        if self.scene.spot in (Command.KEEP, Command.RULE_OUT):  # They have gone.
            self.cursor.go(Command.MORE)

    def _toggle_clock(self) -> None:
        clock = self.scene.terms.clock
        clock.toggle()
        self._done("click")
        if clock.hidden and self._attempt.remaining is not None:
            self.scene.message = ("The clock is hidden, except in your last minute.",)

    def _quit(self) -> Dialogue[Ending | None]:
        question = "Give up your turn? Those who quit come last. The clock is still running."
        sure = yield from confirm(self.micro, question, self.scene.look.style)
        return Ending.QUIT if sure else None

    def _give_up(self) -> Dialogue[None]:
        question = "Give up, and see the solution? It counts as a loss."
        if (yield from confirm(self.micro, question, self.scene.look.style)):
            self._attempt.give_up()

    def _more(self) -> Dialogue[Action | None]:
        """The window closes before the extra that is chosen in it is carried out."""
        attempt, keep_aids = self._attempt, self.scene.terms.keep_aids

        def set_aids(aids: Aids) -> None:
            assert keep_aids
            attempt.aids = aids
            keep_aids(aids)

        extras = [extra._replace(does=None, answer=extra) for extra in self.extras]
        return aids_window(
            self.micro,
            self.scene.look.style,
            extras,
            attempt.aids,
            set_aids if keep_aids else None,
            undrawn=self._behind_more,
        )

    def _nudge(self) -> None:
        if nudge := self._attempt.nudge():
            self._done("hint")
            show_nudge(self.scene, nudge)
        else:
            self._refuse(f"Too little time remains: a nudge costs {NUDGE_SECONDS} seconds.")

    def _hint(self) -> Dialogue[Action | None]:
        if not (hint := self._attempt.hint()):
            self._refuse(f"Too little time remains: a hint costs {HINT_SECONDS} seconds.")
            return None
        self._done("hint")
        pages = pages_of(hint, self._attempt.board)
        answer = yield from read_hint(self.micro, self.scene, pages, self._break)
        if self.micro.pointer and not self.micro.by_finger:  # It may have moved meanwhile.
            self.cursor.go(self.scene.spot_at(self.micro.pointer))
        if isinstance(answer, Action):
            return answer
        if answer:
            self._attempt.follow(hint)
            self.scene.lit = None
            if isinstance(hint, Mistake):
                self._done("undo", "Rewound to the last correct board.")
            else:
                self._made(hint.move)
        return None

    # What follows any of them.

    def _make(self, move: moves.PuzzleMove) -> bool:
        attempt, before = self._attempt, self._attempt.board
        if made := attempt.make(move):
            self._made(move)
        if attempt.aids.warn_empty and emptied_squares(attempt.board) & ~emptied_squares(before):
            self._refuse("That leaves a square with no block. Something is wrong.")
        return made

    def _made(self, move: moves.PuzzleMove) -> None:
        self._done(_SOUNDS.get(type(move), "click"), f"Last move: {move_words(self.scene, move)}.")

    def _done(self, sound: str, news: str = "") -> None:
        self.scene.move_on()
        self.scene.news, self.scene.just_moved = news, bool(news)
        self.micro.speaker.play(sound)
        self._save()

    def _refuse(self, *why: str | Block) -> None:
        self.scene.message = why
        self.micro.speaker.play("beep")
