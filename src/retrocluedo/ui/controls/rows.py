"""A list, which gains a scroll bar when it is too long for its box."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Focus, Key, Move, Press, Release
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.ui import prose
from retrocluedo.ui.actions import CHOOSING, Action, KeyGroup
from retrocluedo.ui.controls.base import Control, Live, Target, now
from retrocluedo.ui.controls.buttons import draw_button
from retrocluedo.ui.style import Style, bevel

_PAGING = "PAGEUP PAGEDOWN HOME END"
_BAR = 11
_SHORTEST_THUMB = 6


class ListRow(NamedTuple):
    """One that is on show, to be drawn."""

    action: Action
    box: Box
    place: int
    """Its index in the list."""
    at_cursor: bool


@dataclass(frozen=True)
class RowPens:
    """Draws a row as its key, its label and its note, with a bar for the cursor."""

    label: Colour = Colour.WHITE
    key: Colour = Colour.YELLOW
    bar: Colour = Colour.YELLOW
    on_bar: Colour = Colour.BLACK

    def __call__(self, screen: Framebuffer, row: ListRow) -> None:
        action, box = row.action, row.box
        label_pen, key_pen = (self.label, self.key) if action.enabled else (Colour.GREY,) * 2
        if row.at_cursor:
            screen.fill(box, self.bar)
            label_pen = key_pen = self.on_bar
        x, y, right = box.x + 2, box.y + (box.height - 7) // 2, box.right
        if len(key := action.keys.partition(" ")[0]) == 1:
            screen.text(key, x, y, key_pen)
            x += 9
        if action.note:
            right = screen.text(action.note, right - 1, y, key_pen, align=Align.RIGHT).x
        screen.text(prose.shortened(action.shown or action.label, right - x), x, y, label_pen)


PLAIN_ROW = RowPens()


class Rows(Control):
    def __init__(
        self,
        actions: Live[Sequence[Action]],
        box: Box,
        row_height: int = 11,
        *,
        cursor: int | None = 0,
        draw_row: Callable[[Framebuffer, ListRow], None] = PLAIN_ROW,
        follows_pointer: bool = True,
        click_chooses: bool = True,
        sunken: bool = False,
        on_move: Callable[[int], object] | None = None,
    ) -> None:
        """With no `cursor` it is only to be read, and its rows are described as text.

        A `sunken` list has a black well round its box, and its cursor stops at the ends instead of
        going round. `on_move` is told of each row that a key moves the cursor to.
        """
        self._actions, self._box, self._row_height = actions, box, row_height
        self._draw_row, self._on_move = draw_row, on_move
        self.follows_pointer, self._sunken = follows_pointer, sunken
        self.cursor, self.takes_focus = cursor, cursor is not None
        self.click_chooses = click_chooses
        self._lines, self._top = box.height // row_height, 0
        self.moving = KeyGroup("Pick" if self.takes_focus else "Scroll", "UP DOWN", self._move)
        self._up = Box(box.right + 1 - _BAR, box.y - 1, _BAR, _BAR)
        self._down = self._up.moved(0, box.height + 2 - _BAR)
        self._track = Box(self._up.x, self._up.bottom, _BAR, self._down.y - self._up.bottom)
        self.reveal(cursor or 0)

    def reveal(self, index: int) -> None:
        self._top = max(min(max(self._top, index - self._lines + 1), index), 0)

    def go_to(self, place: int) -> None:
        self.cursor = place
        self.reveal(place)

    def targets(self) -> Iterable[Target]:
        return self._rows() if self.takes_focus else ()

    def text(self) -> Iterable[str]:
        return () if self.takes_focus else [action.words for action in now(self._actions)]

    def key_groups(self) -> Iterable[KeyGroup]:
        paging = KeyGroup("Further", _PAGING, self._move, written="PGUP PGDN HOME END")
        if not self.takes_focus:
            return (self.moving, paging) if self._hidden else ()
        return self.moving, *([paging] if self._hidden or self._sunken else []), CHOOSING

    def hover(self, point: Point) -> None:
        if self.follows_pointer and (target := self.target_at(point)) and target.action.enabled:
            self.cursor = target.place

    def gesture(self, press: Press) -> Dialogue[object] | None:
        bar = self._up._replace(height=self._down.bottom - self._up.y)
        return self._follow_bar(press.point) if self._hidden and bar.holds(press.point) else None

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        if self._sunken:
            bevel(screen, self._box.inset(-2), Colour.BLACK, style, sunk=True)
            if focused:
                screen.outline(self._box.inset(-3), style.focus)
        for action, box, place in self._rows():
            if box:
                self._draw_row(screen, ListRow(action, box, place, place == self.cursor))
        if hidden := self._hidden:
            screen.fill(self._track, style.panel)
            thumb = self._track._replace(height=self._thumb)
            travel = (self._track.height - thumb.height) * self._top // hidden
            bevel(screen, thumb.moved(0, travel), style.button, style)
            draw_button(screen, self._up, "↑", style)
            draw_button(screen, self._down, "↓", style)

    @property
    def _hidden(self) -> int:
        return max(len(now(self._actions)) - self._lines, 0)

    @property
    def _thumb(self) -> int:
        return max(
            self._track.height * self._lines // (self._lines + self._hidden), _SHORTEST_THUMB
        )

    def _rows(self) -> list[Target]:
        actions = now(self._actions)
        hidden = max(len(actions) - self._lines, 0)
        self._top = min(self._top, hidden)
        if self.cursor is not None:  # The list may have grown shorter.
            self.cursor = max(min(self.cursor, len(actions) - 1), 0)
        width = self._box.width - (_BAR if hidden else 0)
        first = self._box._replace(width=width, height=self._row_height)

        def box(line: int) -> Box | None:
            return first.moved(0, line * self._row_height) if 0 <= line < self._lines else None

        return [Target(action, box(i - self._top), i) for i, action in enumerate(actions)]

    def _move(self, key: Key) -> object:
        actions = now(self._actions)
        back = {"UP": -1, "PAGEUP": -self._lines, "HOME": -len(actions)}
        step = (back | {"DOWN": 1, "PAGEDOWN": self._lines, "END": len(actions)})[key.name]
        if self.cursor is None:
            self._scroll_to(self._top + step)
        elif stops := [i for i, action in enumerate(actions) if action.enabled or i == self.cursor]:
            wanted = stops.index(self.cursor) + step
            goes_round = not self._sunken and key.name in self.moving.keys.split()
            self.go_to(
                stops[wanted % len(stops) if goes_round else _within(wanted, len(stops) - 1)]
            )
            return self._on_move(self.cursor) if self._on_move else None
        return None

    def _follow_bar(self, point: Point) -> Dialogue[object]:
        """An arrow scrolls by a line, and the thumb goes where it is dragged."""
        arrow = next((box for box in (self._up, self._down) if box.holds(point)), None)
        while True:
            if not arrow:
                along = point[1] - self._track.y - self._thumb // 2
                self._scroll_to(round(self._hidden * along / (self._track.height - self._thumb)))
            match (yield):
                case Move(point):
                    pass
                case Release(point) if arrow and arrow.holds(point):
                    self._scroll_to(self._top + (-1 if arrow == self._up else 1))
                    return None
                case Release() | Press() | Key() | Focus(False):
                    return None

    def _scroll_to(self, top: int) -> None:
        self._top = _within(top, self._hidden)


def _within(number: int, most: int) -> int:
    return min(max(number, 0), most)
