"""A list to choose from, by cursor, key or mouse."""

from collections.abc import Sequence
from typing import NamedTuple

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Event, Key, Move, Press
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.ui import prose


class Item(NamedTuple):
    label: str
    key: str = ""
    enabled: bool = True
    note: str = ""
    """Shown at the right."""


class Pens(NamedTuple):
    label: Colour
    key: Colour
    bar: Colour
    on_bar: Colour


ON_NAVY = Pens(Colour.WHITE, Colour.YELLOW, Colour.YELLOW, Colour.BLACK)
ON_PAPER = Pens(Colour.BLACK, Colour.RED, Colour.NAVY, Colour.WHITE)


class Menu:
    def __init__(self, items: Sequence[Item], first_row: Box, index: int = 0) -> None:
        self.items = items
        self.index = index
        self._first_row = first_row

    @property
    def item(self) -> Item:
        return self.items[self.index]

    def draw(self, screen: Framebuffer, pens: Pens = ON_NAVY) -> None:
        for index, item in enumerate(self.items):
            row = self._row(index)
            label, key = (pens.label, pens.key) if item.enabled else (Colour.GREY, Colour.GREY)
            if index == self.index:
                screen.fill(row, pens.bar)
                label = key = pens.on_bar
            x, y, right = row.x + 2, row.y + (row.height - 7) // 2, row.right
            if item.key:
                screen.text(item.key, x, y, key)
                x += 9
            if item.note:
                right = screen.text(item.note, right - 1, y, key, align=Align.RIGHT).x
            screen.text(prose.shortened(item.label, right - x), x, y, label)

    def handle(self, event: Event) -> Item | None:
        """The item that this event chooses, if any. A disabled one cannot be chosen."""
        enabled = [index for index, item in enumerate(self.items) if item.enabled]
        match event:
            case Key("UP" | "DOWN" as way):
                step = 1 if way == "DOWN" else -1
                self.index = enabled[(enabled.index(self.index) + step) % len(enabled)]
            case Key("ENTER" | "SPACE", repeat=False):
                return self.item
            case Key(name, repeat=False):
                for index in enabled:
                    if self.items[index].key == name:
                        self.index = index
                        return self.item
            case Move(point) | Press(point):
                for index in enabled:
                    if self._row(index).holds(point):
                        self.index = index
                        return self.item if isinstance(event, Press) else None
        return None

    def _row(self, index: int) -> Box:
        return self._first_row.moved(0, index * self._first_row.height)
