"""A game that is over, with nothing held back."""

from dataclasses import dataclass

from retrocluedo.cluedo.cards import Card, Theory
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
