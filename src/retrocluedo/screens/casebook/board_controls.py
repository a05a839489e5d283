"""Which of a case's controls are offered just now, and where."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from retrocluedo.machine.micro import Micro
from retrocluedo.screens.casebook.left_page import BUTTONS, GO_ON, KEYS, LeftPage
from retrocluedo.screens.casebook.line_controls import LineControls
from retrocluedo.screens.casebook.notes import CaseGrid
from retrocluedo.ui import (
    KEYS_ONLY,
    Action,
    Buttons,
    Control,
    KeyBar,
    KeyGroup,
    Keys,
    Shape,
    in_a_row,
)

LEAVE = Action("Leave the case", "ESC CTRL-C", shape=KEYS_ONLY)


class BoardTools(NamedTuple):
    hint: Action
    accuse: Action
    undo: Action
    redo: Action
    more: Action
    go_on: Action


class BoardControls:
    def __init__(
        self,
        micro: Micro,
        left: LeftPage,
        grid: CaseGrid,
        lines: LineControls,
        tools: Callable[[], BoardTools],
    ) -> None:
        self._micro, self._left, self._grid, self._lines = micro, left, grid, lines
        self._tools = tools
        *marks, why = grid.marking
        first_row = KEYS._replace(height=8)
        self._bars = KeyBar(first_row, marks), KeyBar(first_row.moved(0, 8), lines.keyed())
        self._marks, self._line_keys = Keys(marks), Keys(lines.keyed())
        change = KeyGroup("Change the mark", "ENTER", None)
        self._other_keys = Keys([why, lines.previous, change, LEAVE])
        self._buttons = Buttons(lambda: in_a_row(tools()[:-1], BUTTONS, gap=1), None)
        self._go_on = Buttons([(tools().go_on, GO_ON)], None)
        self._for_a_finger = Keys(lambda: [*self._finger_buttons(), LEAVE])

    def controls(self) -> Sequence[Control]:
        left = self._left
        if self._micro.by_finger:
            if left.pages and left.pages[0].picture:  # There is no room for the notes too.
                return [self._for_a_finger]
            return [self._for_a_finger, self._grid]
        first: Sequence[Control] = self._marks, self._line_keys, self._lines
        if left.covered:
            first = self._go_on, self._marks
        elif left.has_room_for_keys:
            first = *self._bars, self._lines
        return [*first, self._buttons, self._other_keys, self._grid]

    def _finger_buttons(self) -> list[Action]:
        """Their words are short enough for three rows, either way up."""
        tools, marking = self._tools(), self._grid.marking
        hint = _in_row("Case", tools.hint, "Show me" if tools.hint.note else "Hint")
        if self._left.pages:
            return [_in_row("Reading", tools.go_on), hint, _in_row("Case", tools.more)]
        later, tick_off, see = self._lines.keyed()
        return [
            marking.tick,
            marking.cross,
            _in_row(marking.tick.shape.group, marking.rub_out, "Rub out"),
            _in_row(marking.tick.shape.group, tools.undo),
            _in_row("Lines", self._lines.previous, "◀ Line"),
            _in_row("Lines", later, "Line ▶"),
            _in_row("Lines", tick_off, "✓ Line"),
            _in_row("Lines", see, "Scene"),
            hint,
            _in_row("Case", tools.accuse),
            _in_row("Case", tools.more),
        ]


def _in_row(row: str, action: Action, words: str | None = None) -> Action:
    return action._replace(shape=Shape(words=words, group=row))
