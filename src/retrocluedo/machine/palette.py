"""Sixteen inks, each holding a colour or flashing between two, and the border's colour."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import dist
from typing import NamedTuple

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.sprite import Sprite

INKS = 16
FLASH_FRAMES = 10


class Flash(NamedTuple):
    first: Colour
    second: Colour


Pen = Colour | Flash
"""What to draw with. The palette finds the ink that holds it."""


@dataclass(frozen=True)
class Palette:
    inks: tuple[Pen, ...]
    border: Colour = Colour.BLACK

    def __post_init__(self) -> None:
        if not 0 < len(self.inks) <= INKS:
            raise ValueError(f"a palette has 1 to {INKS} inks, not {len(self.inks)}")

    @classmethod
    def for_picture(cls, picture: Sprite, fixed: Iterable[Pen] = ()) -> "Palette":
        """The `fixed` pens in the first inks, and the picture's other colours after them."""
        return cls(tuple(dict.fromkeys([*fixed, *sorted(picture.colours)])))

    @cached_property
    def table(self) -> bytes:
        """The ink for each colour number, as a table for ``bytes.translate``.

        A colour that no ink holds gets the nearest, so that shared dialogs suit any screen.
        """
        steady = {pen: ink for ink, pen in enumerate(self.inks) if isinstance(pen, Colour)}

        def nearest(colour: Colour) -> int:
            if colour in steady:
                return steady[colour]
            return steady[min(steady, key=lambda held: dist(held.rgb(), colour.rgb()))]

        return bytes(map(nearest, Colour)).ljust(256, b"\0")

    @cached_property
    def flashes(self) -> bool:
        return any(isinstance(pen, Flash) for pen in self.inks)

    def ink(self, pen: Pen) -> int:
        return self.inks.index(pen) if isinstance(pen, Flash) else self.table[pen]

    def colours(self, frame: int = 0) -> tuple[Colour, ...]:
        """What each ink shows during a frame."""
        phase = frame // FLASH_FRAMES % 2
        return tuple(pen[phase] if isinstance(pen, Flash) else pen for pen in self.inks)


POWER_ON = Palette(
    (Colour.NAVY, Colour.YELLOW, Colour.CYAN, Colour.RED, Colour.BLACK, Colour.GREY, Colour.WHITE),
    border=Colour.NAVY,
)
