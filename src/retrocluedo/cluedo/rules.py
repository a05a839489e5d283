"""The two sets of rules."""

from enum import StrEnum
from itertools import product

from retrocluedo.cluedo.board import DIE

Faces = tuple[int, ...]
"""What each die shows."""


class Rules(StrEnum):
    CLASSIC = "classic"
    QUICK = "quick"
    """Two dice, each piece starting in a room, and equal hands with the rest face up."""

    @property
    def dice(self) -> int:
        return 2 if self is Rules.QUICK else 1

    @property
    def throws(self) -> tuple[int, ...]:
        """The total of each way that the dice can fall."""
        return tuple(map(sum, product(DIE, repeat=self.dice)))
