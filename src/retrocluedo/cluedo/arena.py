"""Whole games between detectives, and the tally of who won."""

from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, median_high
from typing import NamedTuple

from retrocluedo.cluedo.detectives import STAND_IN, next_event
from retrocluedo.cluedo.detectives.detective import Detective
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.setup import Player, deal, draw_characters, roll_for_dealer

MOST_ROUNDS = 200
CONFIDENCE = 0.95
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)  # Standard errors to either side.

Table = Sequence[type[Detective]]


class Result(NamedTuple):
    winner: int | None
    """An index into the table, or None if the game was unfinished."""
    rounds: int


class Match:
    """One numbered game of a series. Its seating and deal do not depend on who plays."""

    def __init__(self, table: Table, seed: int, number: int) -> None:
        rng = Random(f"{seed} {number}")
        self.entrants = rng.sample(range(len(table)), len(table))  # By seat.
        self.detectives = [table[entrant] for entrant in self.entrants]
        players = [Player(c.label, c, STAND_IN) for c in draw_characters(rng)[: len(table)]]
        self.game = Game(deal(players, roll_for_dealer(len(table), rng)[0], rng))
        self._luck = rng.getrandbits(64)

    def play(self) -> Result:
        game = self.game
        while not game.over and game.round <= MOST_ROUNDS:
            game.apply(next_event(game, self._chance(), self.detectives))
        winner = None if game.winner is None else self.entrants[game.winner]
        return Result(winner, min(game.round, MOST_ROUNDS))

    def _chance(self) -> Random:
        """Each step of each turn has its own luck, so two strategies meet the same throws."""
        game = self.game
        step = game.round, game.turn, game.actor, game.phase.value, game.has_moved
        return Random(self._luck << 40 | int.from_bytes(bytes(step)))


def play(table: Table, seed: int, number: int) -> Result:
    return Match(table, seed, number).play()


class Tally(NamedTuple):
    games: int
    wins: list[int]
    unfinished: int
    median_rounds: int


def tally(results: Iterable[Result], seats: int) -> Tally:
    winners, rounds = zip(*results, strict=True)
    wins = [winners.count(entrant) for entrant in range(seats)]
    return Tally(len(winners), wins, winners.count(None), median_high(rounds))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's confidence interval for the share of games won."""
    centre, reach = wins + Z * Z / 2, Z * sqrt(wins * (games - wins) / games + Z * Z / 4)
    return max(0, (centre - reach) / (games + Z * Z)), min(1, (centre + reach) / (games + Z * Z))
