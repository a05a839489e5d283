"""What the pages of the inquest have in common."""

from abc import ABC, abstractmethod
from functools import cache

from retrocluedo.cluedo.results.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Event, Key, Press
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.widgets import paragraphs
from retrocluedo.screens.cluedo.widgets.paragraphs import Paragraph
from retrocluedo.screens.cluedo.widgets.pictures import piece_icon
from retrocluedo.ui import prose

BOX = Box(4, 16, 312, 171)
_HEADING = 13
_NAME = 66
_STEPS = {"UP": -1, "DOWN": 1, "PAGEUP": -5, "PAGEDOWN": 5}


class Page(ABC):
    title: str
    keys: tuple[tuple[str, str], ...]

    def __init__(self, story: Story) -> None:
        self.story = story

    @abstractmethod
    def draw(self, screen: Framebuffer, green: bool, seat: int) -> None:
        """`seat` is the player picked, whose record would be saved."""

    @abstractmethod
    def handle(self, event: Event, seat: int) -> int:
        """Gives the player now picked."""


class ScrollingPage(Page):
    """A page of paragraphs."""

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self.first = 0
        self._entries = cache(self.entries)

    @abstractmethod
    def entries(self, green: bool, seat: int) -> list[Paragraph]: ...

    def handle(self, event: Event, seat: int) -> int:
        if isinstance(event, Key) and event.name in _STEPS:
            self.first = min(max(self.first + _STEPS[event.name], 0), self._last(False, seat))
        return seat

    def draw(self, screen: Framebuffer, green: bool, seat: int) -> None:
        entries, first = self._entries(green, seat), min(self.first, self._last(green, seat))
        count = paragraphs.fitting(entries[first:], BOX)
        paragraphs.draw_paragraphs(screen, BOX, entries, range(first, first + count))

    def _last(self, green: bool, seat: int) -> int:
        """The farthest that it scrolls."""
        entries = self._entries(green, seat)
        return len(entries) - paragraphs.fitting(reversed(entries), BOX)


class PlayerRowsPage(Page):
    """A page with a row for each player."""

    def handle(self, event: Event, seat: int) -> int:
        order = self.story.clockwise
        match event:
            case Key("UP" | "DOWN" as way):
                return order[(order.index(seat) + (1 if way == "DOWN" else -1)) % len(order)]
            case Press(point):
                return next((other for other in order if self._row(other).holds(point)), seat)
        return seat

    def beside_name(self, seat: int) -> Box:
        row = self._row(seat).inset(2)
        return Box(row.x + _NAME, row.y, row.width - _NAME, row.height)

    def draw_name(
        self, screen: Framebuffer, seat: int, remark: str, green: bool, picked: bool
    ) -> None:
        row, player = self._row(seat), self.story.players[seat]
        screen.fill(row, Colour.NAVY)
        if picked:
            screen.outline(row, Colour.YELLOW)
        screen.blit(piece_icon(player.character, green), row.x + 3, row.y + 3)
        screen.text(prose.shortened(player.name, 52), row.x + 13, row.y + 4, Colour.WHITE)
        screen.text(remark, row.x + 3, row.y + 14, Colour.YELLOW)

    def _row(self, seat: int) -> Box:
        room = BOX.height - _HEADING - 10 * bool(self.story.face_up)
        height = min(40, room // len(self.story.players))
        top = BOX.y + _HEADING + height * self.story.clockwise.index(seat)
        return Box(BOX.x, top, BOX.width, height - 2)
