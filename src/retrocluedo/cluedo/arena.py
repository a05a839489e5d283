"""Whole games between detectives, and the tally of who won."""

from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, median_high
from traceback import extract_tb
from typing import NamedTuple

from retrocluedo.cluedo.chance import PairedChance
from retrocluedo.cluedo.detectives import STAND_IN, Detective
from retrocluedo.cluedo.events import IllegalAction
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.referee import Referee
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.setup import Player, deal, draw_characters, roll_for_dealer
from retrocluedo.cluedo.turns import turns_of

MOST_ROUNDS = 200
CONFIDENCE = 0.95
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)  # Standard errors to either side.

Table = Sequence[type[Detective]]
"""Those who play one game. An *entrant* is an index into it, wherever that detective is seated."""


class Forfeit(NamedTuple):
    entrant: int
    why: str


class Result(NamedTuple):
    winner: int | None
    """An entrant, or None if the game was unfinished."""
    rounds: int
    out: frozenset[int] = frozenset()
    """The entrants who were put out, by a wrong accusation or a forfeit."""
    turns: int = 0
    suggestions: int = 0
    forfeits: tuple[Forfeit, ...] = ()


class Match:
    """One numbered game of a series. Its seating, deal and throws do not depend on who plays."""

    def __init__(self, table: Table, seed: int, number: int, rules: Rules = Rules.CLASSIC) -> None:
        rng = Random(f"{seed} {number}")
        self.entrants = rng.sample(range(len(table)), len(table))  # By seat.
        players = [Player(c.label, c, STAND_IN) for c in draw_characters(rng)[: len(table)]]
        game = Game(deal(players, roll_for_dealer(len(table), rng)[0], rng, rules))
        detectives = [table[entrant] for entrant in self.entrants]
        self.referee = Referee(game, PairedChance(rng.getrandbits(64)), detectives=detectives)

    def play(self) -> Result:
        referee, forfeits = self.referee, []
        while not referee.over and referee.round <= MOST_ROUNDS:
            try:
                referee.advance()
            except (Exception, SystemExit) as error:  # A user's detective may do anything.
                forfeits.append(Forfeit(self.entrants[referee.actor], _explained(error)))
                referee.forfeit()
        view = referee.view(None)
        winner = referee.story().winner if referee.over else None
        return Result(
            winner=None if winner is None else self.entrants[winner],
            rounds=min(referee.round, MOST_ROUNDS),
            out=frozenset(self.entrants[seat] for seat in view.out),
            turns=len(turns_of(view)),
            suggestions=len(view.enquiries),
            forfeits=tuple(forfeits),
        )


def _explained(error: BaseException) -> str:
    if isinstance(error, IllegalAction):
        return f"it acted illegally: {error}"
    frame = extract_tb(error.__traceback__)[-1]
    return f"it raised {error!r} at {frame.filename} line {frame.lineno}"


def play(table: Table, seed: int, number: int, rules: Rules = Rules.CLASSIC) -> Result:
    return Match(table, seed, number, rules).play()


class Tally(NamedTuple):
    games: int
    wins: list[int]
    unfinished: int
    median_rounds: int


def tally(results: Iterable[Result], seats: int) -> Tally:
    winners, rounds = zip(*((result.winner, result.rounds) for result in results), strict=True)
    wins = [winners.count(entrant) for entrant in range(seats)]
    return Tally(len(winners), wins, winners.count(None), median_high(rounds))


def times_out(results: Sequence[Result], seats: int) -> list[int]:
    """By entrant, the games in which they were put out."""
    return [sum(entrant in result.out for result in results) for entrant in range(seats)]


def suggestions_per_turn(results: Sequence[Result]) -> float:
    return sum(result.suggestions for result in results) / sum(result.turns for result in results)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's confidence interval for the share of games won."""
    centre, reach = wins + Z * Z / 2, Z * sqrt(wins * (games - wins) / games + Z * Z / 4)
    return max(0, (centre - reach) / (games + Z * Z)), min(1, (centre + reach) / (games + Z * Z))
