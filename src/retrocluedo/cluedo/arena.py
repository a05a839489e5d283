"""Whole games between detectives, and the tally of who won."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, median_high
from traceback import extract_tb
from typing import NamedTuple

from msgspec import Struct

from retrocluedo.cluedo.chance import PairedChance
from retrocluedo.cluedo.detectives import STAND_IN, Detective
from retrocluedo.cluedo.events import GameEvent, IllegalAction
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.referee import Referee
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.setup import Player, deal, draw_characters, roll_for_dealer
from retrocluedo.cluedo.turns import turns_of

MOST_ROUNDS = 200
LONGEST_REASON = 400
CONFIDENCE = 0.95
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)  # Standard errors to either side.

Table = Sequence[type[Detective]]
"""Those who play one game. An *entrant* is an index into it, wherever that detective is seated."""


class Forfeit(NamedTuple):
    entrant: int
    why: str


class Failed(Struct, frozen=True, tag="failed"):
    """The detective that had to act did not, and forfeits."""

    why: str


LogEntry = GameEvent | Failed


class GameResult(NamedTuple):
    winner: int | None
    """An entrant, or None if the game was unfinished."""
    rounds: int
    out: frozenset[int]
    """The entrants who were put out, by a wrong accusation or a forfeit."""
    turns: int
    suggestions: int
    forfeits: tuple[Forfeit, ...] = ()


class Match:
    """One numbered game of a series. Its seating, deal and throws do not depend on who plays."""

    def __init__(self, table: Table, seed: int, number: int, rules: Rules = Rules.CLASSIC) -> None:
        rng = Random(f"{seed} {number}")
        self.entrants = rng.sample(range(len(table)), len(table))  # By seat.
        players = [Player(c.label, c, STAND_IN) for c in draw_characters(rng)[: len(table)]]
        self._game = game = Game(deal(players, roll_for_dealer(len(table), rng)[0], rng, rules))
        detectives = [table[entrant] for entrant in self.entrants]
        self.referee = Referee(game, PairedChance(rng.getrandbits(64)), detectives=detectives)
        self._forfeits: list[Forfeit] = []

    def replay(self, entries: Iterable[LogEntry]) -> None:
        """Take the game up from the log of an earlier `play` that was cut short."""
        for entry in entries:
            if not isinstance(entry, Failed):
                self._game.apply(entry)
            elif not self.referee.over:
                self._forfeit(entry)

    def play(self, log: Callable[[LogEntry], None] = lambda entry: None) -> GameResult:
        """`log` is told the outcome of each decision."""
        referee = self.referee
        while not referee.over and referee.round <= MOST_ROUNDS:
            try:
                referee.advance()
            except (Exception, SystemExit) as error:  # A user's detective may do anything.
                log(failed := Failed(_shortened(_explained(error))))
                self._forfeit(failed)
            else:
                log(self._game.events[-1])
        view = referee.view(None)
        winner = referee.story().winner if referee.over else None
        return GameResult(
            winner=None if winner is None else self.entrants[winner],
            rounds=min(referee.round, MOST_ROUNDS),
            out=frozenset(self.entrants[seat] for seat in view.out),
            turns=len(turns_of(view)),
            suggestions=len(view.enquiries),
            forfeits=tuple(self._forfeits),
        )

    def _forfeit(self, failed: Failed) -> None:
        self._forfeits.append(Forfeit(self.entrants[self.referee.actor], failed.why))
        self.referee.forfeit()


def _explained(error: BaseException) -> str:
    if isinstance(error, IllegalAction):
        return f"it acted illegally: {error}"
    frame = extract_tb(error.__traceback__)[-1]
    return f"it raised {error!r} at {frame.filename} line {frame.lineno}"


def _shortened(why: str) -> str:
    half = LONGEST_REASON // 2
    return why if len(why) <= LONGEST_REASON else f"{why[:half]}...{why[-half:]}"


def play(table: Table, seed: int, number: int, rules: Rules = Rules.CLASSIC) -> GameResult:
    return Match(table, seed, number, rules).play()


class Tally(NamedTuple):
    games: int
    wins: list[int]
    """By entrant."""
    unfinished: int
    median_rounds: int
    out: list[int]
    """By entrant, the games in which they were put out."""
    suggestions_per_turn: float
    """To three places."""


def tally(results: Iterable[GameResult], seats: int) -> Tally:
    games = [*results]
    winners = [game.winner for game in games]
    suggestions, turns = sum(game.suggestions for game in games), sum(game.turns for game in games)
    return Tally(
        games=len(games),
        wins=[winners.count(entrant) for entrant in range(seats)],
        unfinished=winners.count(None),
        median_rounds=median_high(game.rounds for game in games),
        out=[sum(entrant in game.out for game in games) for entrant in range(seats)],
        suggestions_per_turn=round(suggestions / turns, 3),
    )


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's confidence interval for the share of games won."""
    centre = wins + Z * Z / 2
    reach = Z * sqrt(wins * (games - wins) / games + Z * Z / 4)
    total = games + Z * Z
    return max(0, (centre - reach) / total), min(1, (centre + reach) / total)
