"""What the pages of the inquest have in common."""

from abc import ABC, abstractmethod

from retrocluedo.cluedo.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Event, Key, Press
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.widgets.pictures import piece_icon
from retrocluedo.ui import prose

BOX = Box(4, 16, 312, 171)
_HEADING = 13
_NAME = 66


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
        height = min(40, (BOX.height - _HEADING) // len(self.story.players))
        top = BOX.y + _HEADING + height * self.story.clockwise.index(seat)
        return Box(BOX.x, top, BOX.width, height - 2)
