"""A list in a sunken box, which gains a scroll bar when it is too long."""

from collections.abc import Iterator

from retrocluedo.machine.events import Event, Key, Move, Press, Release
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.screens.sherlock.widgets.page import draw_well
from retrocluedo.ui.buttons import Button
from retrocluedo.ui.style import Style, bevel

LINE = 11
BAR = 11
_SHORTEST_THUMB = 6


class ScrollList:
    def __init__(self, corner: Point, width: int, lines: int, length: int) -> None:
        self.box = Box(*corner, width, lines * LINE + 4)
        self.lines, self.length = lines, length
        self.top = 0
        """The first entry on show."""
        self._up = Box(self.box.right - 1 - BAR, self.box.y + 1, BAR, BAR)
        self._down = self._up.moved(0, self.box.height - 2 - BAR)
        self._track = Box(self._up.x, self._up.bottom, BAR, self._down.y - self._up.bottom)
        self._dragging = False

    @property
    def hidden(self) -> int:
        return max(self.length - self.lines, 0)

    def rows(self) -> Iterator[tuple[int, Box]]:
        """Each entry on show, with its place."""
        width = self.box.width - 4 - (BAR if self.hidden else 0)
        for line, index in enumerate(range(self.top, min(self.top + self.lines, self.length))):
            yield index, Box(self.box.x + 2, self.box.y + 2 + line * LINE, width, LINE)

    def index_at(self, point: Point) -> int | None:
        return next((index for index, box in self.rows() if box.holds(point)), None)

    def reveal(self, index: int) -> None:
        self._scroll_to(min(max(self.top, index - self.lines + 1), index))

    def move_cursor(self, key: Key, index: int) -> int | None:
        """The entry that a key leads to from this one, brought into view. None for other keys."""
        if (step := self._step(key)) is None or not self.length:
            return None
        self.reveal(index := min(max(index + step, 0), self.length - 1))
        return index

    def scroll(self, event: Event) -> bool:
        """Whether the event was for the scroll bar."""
        match event:
            case Key() if (step := self._step(event)) is not None:
                self._scroll_to(self.top + step)
            case Press(point) if self.hidden and (self._up.holds(point) or self._down.holds(point)):
                self._scroll_to(self.top + (-1 if self._up.holds(point) else 1))
            case Press(point) if self.hidden and self._track.holds(point):
                self._dragging = True
                self._drag_to(point[1])
            case Move(point) if self._dragging:
                self._drag_to(point[1])
            case Release() if self._dragging:
                self._dragging = False
            case _:
                return False
        return True

    def draw(self, screen: Framebuffer, style: Style) -> None:
        """All but the entries, which go in `rows`."""
        draw_well(screen, self.box, style)
        if self.hidden:
            screen.fill(self._track, style.panel)
            thumb = self._track._replace(height=self._thumb)
            travel = (self._track.height - thumb.height) * self.top // self.hidden
            bevel(screen, thumb.moved(0, travel), style.button, style)
            Button("↑", self._up).draw(screen, style)
            Button("↓", self._down).draw(screen, style)

    @property
    def _thumb(self) -> int:
        return max(self._track.height * self.lines // self.length, _SHORTEST_THUMB)

    def _step(self, key: Key) -> int | None:
        back = {"UP": -1, "PAGEUP": -self.lines, "HOME": -self.length}
        return (back | {"DOWN": 1, "PAGEDOWN": self.lines, "END": self.length}).get(key.name)

    def _drag_to(self, y: int) -> None:
        along = (y - self._track.y - self._thumb // 2) / (self._track.height - self._thumb)
        self._scroll_to(round(along * self.hidden))

    def _scroll_to(self, top: int) -> None:
        self.top = min(max(top, 0), self.hidden)
