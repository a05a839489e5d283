"""The screen on which a case is solved: its lines on the left, and the notes on the right."""

from collections.abc import Callable, Iterable
from functools import partial

from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.cases.attempt import CaseAttempt, WriteMark
from retrocluedo.cluedo.cases.catalogue import TEACHING_CASES
from retrocluedo.cluedo.cases.hints import CaseHint, HintTopic, hinting
from retrocluedo.cluedo.cases.proof import ruling_out
from retrocluedo.cluedo.notes.marks import Cell
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.casebook import remarks
from retrocluedo.screens.casebook.accusing import pick_accusation
from retrocluedo.screens.casebook.board_controls import LEAVE, BoardControls, BoardTools
from retrocluedo.screens.casebook.left_page import LeftPage
from retrocluedo.screens.casebook.line_controls import LineControls
from retrocluedo.screens.casebook.look import STYLE
from retrocluedo.screens.casebook.more import ask_more
from retrocluedo.screens.casebook.notes import CaseGrid, CaseNotes
from retrocluedo.screens.casebook.remarks import Remark
from retrocluedo.ui import CLOSE, Action, Page, ask
from retrocluedo.ui.prose import Tinted
from retrocluedo.work import finish


class CaseBoard:
    def __init__(
        self, micro: Micro, attempt: CaseAttempt, title: str, save: Callable[[], None]
    ) -> None:
        self._micro, self._attempt, self._save = micro, attempt, save
        self._notes = CaseNotes(attempt)
        self._hint: CaseHint | None = None
        """The one that is open."""
        self._next_hint = hinting(attempt.case, attempt.marks_and_cleared)
        self._left = LeftPage(attempt, title, lambda: self._grid.lines_at(micro.pointer))
        self._grid = CaseGrid(lambda: self._notes, self._write, self._explain)
        self._grid.pointed_out = self._left.lit_cells
        self._offers = BoardControls(
            micro,
            self._left,
            self._grid,
            LineControls(micro, attempt, self._left, save),
            self._tools,
        )
        self._page = Page(
            title, self._offers.controls, self._left.draw, style=STYLE, each_frame=self._think_ahead
        )

    def run(self) -> Dialogue[None]:
        """Until the case is solved, or left."""
        self._coach()
        if not self._attempt.moves and not self._attempt.hints:
            self._left.pages = remarks.opening(self._attempt.case)
        yield from ask(self._micro, self._page)

    def _tools(self) -> BoardTools:
        undo = partial(self._undo_or_redo, self._attempt.undo, "undo")
        redo = partial(self._undo_or_redo, self._attempt.redo, "redo")
        note = "show me" if self._hint else ""
        return BoardTools(
            Action("Hint", "H", self._take_hint, shown="HINT", note=note),
            Action("Accuse", "A", self._accuse),
            Action("Undo", "U CTRL-Z", undo, repeats=True),
            Action("Redo", "R CTRL-Y", redo, repeats=True),
            Action("More", "M", self._more),
            Action("Go on", "ENTER SPACE", self._go_on),
        )

    # The notes.

    def _write(self, cell: Cell, mark: str) -> None:
        if self._attempt.write(cell, mark):
            self._micro.speaker.play("place" if mark else "remove")
            self._changed()

    def _explain(self, cell: Cell) -> None:
        self._left.say(Remark(self._notes.reason(cell), self._notes.lines_behind(cell), [cell]))

    def _undo_or_redo(self, step: Callable[[], object], name: str) -> None:
        if not (move := step()):
            self._left.say(Remark(f"There is nothing to {name}."))
            return
        self._micro.speaker.play("undo")
        self._changed()
        if isinstance(move, WriteMark):
            self._go_to([(move.card, move.column)])

    def _changed(self) -> None:
        self._notes, self._hint = CaseNotes(self._attempt), None
        self._next_hint = hinting(self._attempt.case, self._attempt.marks_and_cleared)
        self._save()
        self._coach()

    def _coach(self) -> None:
        """Clear what is being said. A case that teaches says what to do next instead."""
        if self._attempt.number not in TEACHING_CASES:
            self._left.say(None)
            return
        hint = finish(hinting(self._attempt.case, self._attempt.marks_and_cleared))
        self._left.say(remarks.coaching(hint))
        if self._micro.by_finger:  # A phone shows only some rows, so the box may be out of sight.
            self._go_to(cell for cell in hint.marks if cell in hint.cells)

    def _go_on(self) -> None:
        if len(self._left.pages) > 1:
            del self._left.pages[0]
        else:
            self._coach()
        self._micro.new_screen()

    def _go_to(self, cells: Iterable[Cell]) -> None:
        """Put the cursor on the last of them, which also brings it into a finger's view."""
        for card, column in cells:
            if column in self._notes.columns:
                self._grid.go_to((self._notes.columns.index(column), CARDS.index(card)))

    # Hints and accusations.

    def _think_ahead(self) -> None:
        """Work out a little of the next hint, so that it is ready when it is asked for."""
        next(self._next_hint, None)

    def _take_hint(self) -> Action | None:
        """The first press says where to look. The second takes the step, and gives its reason."""
        self._micro.speaker.play("hint")
        if not (hint := self._hint):
            finish(self._next_hint)
            self._hint = hint = finish(self._attempt.hinting())
            self._save()
            look = Remark([Tinted(hint.look, Colour.YELLOW)], hint.lines, hint.cells)
            longer = look._replace(words=[*look.words, " Ask again, and I will show you."])
            self._left.say(longer if self._left.fits(longer) else look)
            self._go_to(hint.cells[:1])
            return None
        self._attempt.follow(hint)
        self._changed()
        if self._attempt.solved:
            return CLOSE
        done = "I have rubbed it out." if hint.topic is HintTopic.MISTAKE else "I have marked that."
        words = " ".join(hint.reason), " ", Tinted(done, Colour.YELLOW)
        self._left.say(Remark(words, hint.lines, [*hint.marks]))
        self._go_to(hint.marks)
        return None

    def _accuse(self) -> Dialogue[Action | None]:
        attempt = self._attempt
        theory = yield from pick_accusation(
            self._micro, attempt, self._notes, self._left.draw_plain
        )
        if theory is None:
            return None
        attempt.accuse(theory)
        self._changed()
        if attempt.solved:
            return CLOSE
        self._micro.speaker.play("wrong")
        argument = finish(ruling_out(attempt.case, theory))
        words = (
            Tinted("That is not how it happened.\n", Colour.YELLOW),
            argument.words,
            "\n\nYou can go on, but this case will not count as cracked.",
        )
        self._left.pages = [Remark(words, argument.lines)]
        return None

    def _more(self) -> Dialogue[object]:
        attempt, left = self._attempt, self._left

        def read(pages: list[Remark]) -> Action:
            left.pages = pages
            return CLOSE

        def switch_notes() -> Action:
            attempt.recording = not attempt.recording
            self._changed()
            return CLOSE

        actions = [
            Action("The story", "S", partial(read, remarks.opening(attempt.case)[:1])),
            Action("How to play", "P", partial(read, remarks.how_to_play(attempt.case))),
            Action(
                "Notes fill in the facts",
                "N",
                switch_notes,
                note="on" if attempt.recording else "off",
            ),
        ]
        if self._micro.by_finger:
            extras = self._grid.marking.why, self._tools().redo
            actions += [Action(each.label, answer=each) for each in extras]
        leave = Action("Leave the case", "L", answer=LEAVE, note="it is saved")
        return (yield from ask_more(self._micro, [*actions, leave]))
