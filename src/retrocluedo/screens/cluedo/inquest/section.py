"""What the sections of the inquest have in common."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from retrocluedo.cluedo.results.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Draw
from retrocluedo.screens.cluedo.widgets.pictures import piece_icon
from retrocluedo.ui import CHOOSING, Action, Control, KeyGroup, ListRow, Rows, prose

BOX = Box(4, 16, 312, 171)
_HEADING = 13
_NAME = 66


class InquestSection(NamedTuple):
    """What lies between the tabs and the key bar."""

    title: str
    controls: Sequence[Control]
    bar: Sequence[Action | KeyGroup]
    draw: Draw | None = None
    text: Callable[[], Sequence[str]] = tuple
    """All that it draws, in words."""


class PickOnlyRows(Rows):
    """Choosing a row only brings the cursor to it."""

    def key_groups(self) -> Iterable[KeyGroup]:
        return [group for group in super().key_groups() if group is not CHOOSING]


class PlayerPicker(PickOnlyRows):
    """A row for each player. The sections share it, and each draws the rows' contents."""

    def __init__(self, story: Story) -> None:
        self._story, self._seats = story, story.clockwise
        room = BOX.height - _HEADING - (10 if story.face_up else 0)
        height = min(40, room // len(self._seats))
        self._first = Box(BOX.x, BOX.y + _HEADING, BOX.width, height)
        box = self._first._replace(height=height * len(self._seats))
        start = self._seats.index([*story.views[0].humans, *self._seats][0])
        super().__init__(
            self._names, box, height, cursor=start, draw_row=self._outline, follows_pointer=False
        )
        self.moving = self.moving._replace(label="Player")

    @property
    def seat(self) -> int:
        return self._seats[int(self.cursor)]

    def beside_name(self, seat: int) -> Box:
        row = self._row(seat).inset(2)
        return Box(row.x + _NAME, row.y, row.width - _NAME, row.height)

    def draw_name(self, screen: Framebuffer, seat: int, remark: str, green: bool) -> None:
        row, player = self._row(seat), self._story.players[seat]
        screen.fill(row, Colour.NAVY)
        screen.blit(piece_icon(player.character, green), row.x + 3, row.y + 3)
        screen.text(prose.shortened(player.name, 52), row.x + 13, row.y + 4, Colour.WHITE)
        screen.text(remark, row.x + 3, row.y + 14, Colour.YELLOW)

    def _names(self) -> list[Action]:
        return [
            Action(self._story.players[seat].name, does=lambda: None, chosen=seat == self.seat)
            for seat in self._seats
        ]

    def _outline(self, screen: Framebuffer, row: ListRow) -> None:
        if row.at_cursor:
            screen.outline(self._row(self.seat), Colour.YELLOW)

    def _row(self, seat: int) -> Box:
        row = self._first.moved(0, self._first.height * self._seats.index(seat))
        return row._replace(height=row.height - 2)
