"""Cluedo's grid of notes, filled from the notepad's entries."""

from collections.abc import Iterable
from functools import partial

from retrocluedo.cluedo.notes.marks import ENTRY, Cell
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.widgets.notes_grid import NotesGrid
from retrocluedo.screens.cluedo.widgets.notes_picture import draw_notes
from retrocluedo.screens.notepad.look import badges
from retrocluedo.screens.notepad.pages import read
from retrocluedo.screens.notepad.state import OpenGame
from retrocluedo.ui import KeyGroup


class NotepadGrid(NotesGrid):
    """Letters are the page's keys, so they are not written as marks."""

    def __init__(self, open_game: OpenGame) -> None:
        super().__init__(
            lambda: open_game.findings.notes,
            lambda: badges(open_game.findings.record.players),
            partial(_write, open_game),
            partial(_explain, open_game),
        )
        self.pointed_out = lambda: open_game.new_marks

    def go_to_news(self) -> None:
        """Put the cursor on the row of a new mark, which also brings it into a finger's view."""
        if cells := self.pointed_out():
            self.go_to((0, min(card for card, _ in cells)))

    def key_groups(self) -> Iterable[KeyGroup]:
        return [self.moving]


def draw_plain_notes(open_game: OpenGame, cursor: Cell | None, screen: Framebuffer) -> None:
    findings = open_game.findings
    draw_notes(screen, findings.notes, badges(findings.record.players), cursor)


def _write(open_game: OpenGame, cell: Cell, mark: str) -> None:
    open_game.findings.notes.own.write(cell, mark)
    open_game.save()


def _explain(open_game: OpenGame, cell: Cell) -> Dialogue[None]:
    (card, column), table, words = cell, open_game.game.table, open_game.words
    sentences = open_game.findings.notes.why(cell, lambda seat: words.within(table.players[seat]))
    whose = "" if column == ENTRY else f", {words.name(table.players[column])}"
    notes = partial(draw_plain_notes, open_game, cell)
    return read(open_game.pad, f"{words.cards([card])}{whose}", sentences, notes)
