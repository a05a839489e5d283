"""A game that is over, with nothing held back."""

from dataclasses import dataclass
from functools import cached_property

from retrocluedo.cluedo.cards import Card, Theory
from retrocluedo.cluedo.odds import open_theories
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.setup import Player
from retrocluedo.cluedo.turns import Turn
from retrocluedo.cluedo.view import View


@dataclass(frozen=True)
class Story:
    """`players`, `hands` and `views` are by seat."""

    players: tuple[Player, ...]
    clockwise: tuple[int, ...]
    murder: Theory
    hands: tuple[tuple[Card, ...], ...]
    turns: tuple[Turn, ...]
    views: tuple[View, ...]
    """All that each player had seen by the end."""
    winner: int | None
    out: frozenset[int]
    given_up: bool
    rules: Rules
    face_up: tuple[Card, ...]

    @cached_property
    def winners_chance(self) -> float:
        """The chance that their accusation was right, if every deal that fitted is as likely."""
        if self.winner is None:
            return 0
        theories = open_theories(record_of(self.views[self.winner]).evidence())
        return theories[self.murder] / sum(theories.values())
