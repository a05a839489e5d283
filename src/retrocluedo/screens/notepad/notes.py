"""Cluedo's grid of notes, filled from the notepad's entries."""

from collections.abc import Iterable
from functools import partial

from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, QUERY, TICK, Cell
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Point
from retrocluedo.screens.cluedo.widgets.notes_grid import NotesGrid
from retrocluedo.screens.cluedo.widgets.notes_picture import draw_notes
from retrocluedo.screens.notepad.look import badges
from retrocluedo.screens.notepad.pages import ask_buttons, in_group, numbered, read
from retrocluedo.screens.notepad.state import OpenGame
from retrocluedo.ui import Action, KeyGroup, Style, Target


class NotepadGrid(NotesGrid):
    """Letters are the page's keys, so they are not written as marks."""

    def __init__(self, open_game: OpenGame) -> None:
        super().__init__(
            lambda: open_game.findings.notes,
            lambda: badges(open_game.findings.record.players),
            open_game.write,
            partial(_explain, open_game),
        )
        self._open = open_game
        self.pointed_out = lambda: open_game.new_marks

    def go_to_news(self) -> None:
        """Put the cursor on the row of a new mark, which also brings it into a finger's view."""
        if cells := self.pointed_out():
            self.go_to((0, min(card for card, _ in cells)))

    def key_groups(self) -> Iterable[KeyGroup]:
        return [self.moving]

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        """A finger is shown the cells and never this picture, which would hold them up."""
        if not screen.by_finger:
            super().draw(screen, style, focused, held)

    def _action(self, place: Point) -> Action:
        """For a finger, the player's own marks are in brackets."""
        action, own = super()._action(place), self._notes().own.mark(self._cell_at(place))
        return action._replace(shape=action.shape._replace(words=f"({own})")) if own else action

    def _click(self) -> object:
        """A mark takes a second choice, since a stray one could pass for a deduction."""
        if self._notes().is_automatic(self.cell):
            return self._why()
        return self._ask_for_a_mark(self.cell)

    def _ask_for_a_mark(self, cell: Cell) -> Dialogue[None]:
        notes, open_game = self._notes(), self._open
        marks = {"Yes": TICK, "No": CROSS, "Maybe": QUERY, "Leave it empty": ""}
        buttons = [
            in_group("Marks", Action(name, answer=[mark], chosen=mark == notes.own.mark(cell)))
            for name, mark in marks.items()
        ]
        words = "The notepad has made no mark here. You can mark your own guess, if you like."
        if cell in notes.filled_in.marks:
            words = "Your own mark covers the notepad's. Leave the box empty to see that."
        title = _question(open_game, cell)
        if answer := (yield from ask_buttons(open_game.pad, title, words, numbered(buttons))):
            open_game.write(cell, *answer)


def draw_plain_notes(open_game: OpenGame, cursor: Cell | None, screen: Framebuffer) -> None:
    findings = open_game.findings
    draw_notes(screen, findings.notes, badges(findings.record.players), cursor)


def _question(open_game: OpenGame, cell: Cell) -> str:
    """What a tick in the box says yes to."""
    (card, column), words = cell, open_game.words
    if column == ENTRY:
        return f"Is {words.cards([card])} innocent?"
    return f"{words.has(open_game.game.table.players[column])} {words.cards([card])}?"


def _explain(open_game: OpenGame, cell: Cell) -> Dialogue[None]:
    (card, column), table, words = cell, open_game.game.table, open_game.words
    sentences = open_game.findings.notes.why(cell, lambda seat: words.within(table.players[seat]))
    if open_game.findings.notes.filled_in.shown_with(cell):
        sentences.append("So they have at least one of the cards that share a number.")
    whose = "" if column == ENTRY else f", {words.name(table.players[column])}"
    notes = partial(draw_plain_notes, open_game, cell)
    return read(open_game.pad, f"{words.cards([card])}{whose}", sentences, notes)
