"""What the sections of the inquest have in common."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from retrocluedo.cluedo.results.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.layers import Draw
from retrocluedo.machine.monitor import Monitor
from retrocluedo.screens.cluedo.widgets.pictures import piece, piece_icon
from retrocluedo.ui import Action, Areas, Control, KeyGroup, Shape, prose
from retrocluedo.ui.controls.base import Live

BOX = Box(4, 16, 312, 171)


class InquestSection(NamedTuple):
    """What lies between the tabs and the key bar."""

    title: str
    controls: Live[Sequence[Control]]
    bar: Live[Sequence[Action | KeyGroup]]
    draw: Draw | None = None
    text: Callable[[], Sequence[str]] = tuple
    """All that it draws, in words."""
    offers_record: bool = False
    """Whether the key bar offers to save what the picked player saw."""


class PlayerPicker:
    """The player who is picked. The sections share it, and each gives the players their boxes."""

    def __init__(self, story: Story, monitor: Monitor) -> None:
        self._story, self._monitor = story, monitor
        self.seat = [*story.views[0].humans, *story.clockwise][0]

    def buttons(self, boxes: dict[int, Box]) -> Areas:
        """`boxes` are by seat."""

        def action(seat: int) -> Action:
            player, pick = self._story.players[seat], partial(self._pick, seat)
            shape = Shape(icon=piece(player.character, self._monitor.green), group="Players")
            return Action(player.name, does=pick, chosen=seat == self.seat, shape=shape)

        return Areas(lambda: [(action(seat), box) for seat, box in boxes.items()])

    def moving(self, keys: str) -> KeyGroup:
        return KeyGroup("Player", keys, self._step)

    def draw_button(self, screen: Framebuffer, seat: int, box: Box) -> None:
        """A panel with the player's piece and name at its top left."""
        player, picked = self._story.players[seat], seat == self.seat
        screen.fill(box, Colour.NAVY)
        if picked:
            screen.outline(box, Colour.YELLOW)
        icon = piece_icon(player.character, self._monitor.green)
        screen.blit(icon, box.x + 2, box.y + 2)
        x = box.x + 3 + icon.width
        name = prose.shortened(player.name, min(box.right - x - 1, 52))
        screen.text(name, x, box.y + 3, Colour.YELLOW if picked else Colour.WHITE)

    def _pick(self, seat: int) -> None:
        self.seat = seat

    def _step(self, key: Key) -> None:
        seats = self._story.clockwise
        self.seat = seats[(seats.index(self.seat) + sum(ARROWS[key.name])) % len(seats)]


def one_under_another(seats: Sequence[int], area: Box, tallest: int) -> dict[int, Box]:
    pitch = min(tallest, (area.height + 2) // len(seats))
    first = area._replace(height=pitch - 2)
    return {seat: first.moved(0, pitch * place) for place, seat in enumerate(seats)}
