"""Where a referee gets its throws, and the random choices of its detectives."""

from random import Random
from typing import Protocol

from retrocluedo.cluedo.board import DIE
from retrocluedo.cluedo.events import Rolled
from retrocluedo.cluedo.game import Game


def thrown(game: Game, rng: Random) -> Rolled:
    """A throw for the seat that must act."""
    first, *others = (rng.choice(DIE) for _ in range(game.setup.rules.dice))
    return Rolled(game.actor, first + sum(others), sum(others))


class Chance(Protocol):
    def throw(self, game: Game) -> Rolled: ...

    def for_detective(self, game: Game) -> Random:
        """A generator for one event that no person chooses. It is asked for before any `throw`."""


class SequentialChance:
    """Draws on the machine's generator in the order of play, so a recording replays a game.

    Each computer's event has a seed of its own, so that later throws betray none of its thinking.
    Its throw comes from that seed too, which suits only detectives trusted not to look ahead.
    """

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._seed = 0

    def throw(self, game: Game) -> Rolled:
        return thrown(game, self._rng if game.is_human(game.turn) else Random(self._seed))

    def for_detective(self, game: Game) -> Random:
        self._seed = self._rng.getrandbits(64)
        return Random(self._seed)


class PairedChance:
    """Fixes each turn's throw in advance, so that two strategies meet the same luck.

    A detective's generator has another seed, so it can neither foresee nor sway a throw.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def throw(self, game: Game) -> Rolled:
        return thrown(game, Random(f"die {self._seed} {game.round} {game.turn}"))

    def for_detective(self, game: Game) -> Random:
        step = game.round, game.turn, game.actor, game.phase.name, game.has_moved
        return Random(f"detective {self._seed} {step}")
