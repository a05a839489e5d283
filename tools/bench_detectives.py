"""Measures the detectives: their strength, their speed, and what their ideas and advice are worth.

Run it as ``python -m tools.bench_detectives PART``. It exits with 1 if a target is missed.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles, stdev

from retrocluedo.cli.arena import series, share
from retrocluedo.cli.arguments import whole_number
from retrocluedo.cluedo.arena import Table, Z, interval, play, tally
from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.detectives import DETECTIVES, Experienced, Intermediate, Novice
from retrocluedo.cluedo.detectives.beliefs import Beliefs
from retrocluedo.cluedo.events import PlayerAction, TurnEnded
from retrocluedo.cluedo.setup import FEWEST_PLAYERS, MOST_PLAYERS
from retrocluedo.cluedo.state import Phase
from tools.notepad_players import WithAdvice, WithMarks

P99_MS = 20
TURN_MEDIAN_MS, TURN_P99_MS = 20, 200  # Of each turn's slowest decision.


class WithoutOpponentModel(Experienced):
    """reading rivals"""

    @cached_property
    def beliefs(self) -> Beliefs | None:
        beliefs = super().beliefs
        return beliefs and replace(beliefs, log_likelihood=0)


class WithoutGuessing(Experienced):
    """risking an accusation"""

    def should_guess(self, chance: float, chance_of_another_turn: float) -> bool:
        return False


class WithoutRoomChoice(Experienced):
    """choosing rooms"""

    def cost(self, place: Place) -> float:
        return Intermediate.cost(self, place)


class WithoutSuggestionChoice(Experienced):
    """choosing suggestions"""

    suggestion = Intermediate.suggestion


class WithoutBluffing(Experienced):
    """naming its own cards"""

    bluff = 0


class WithoutCallingAway(Experienced):
    """calling rivals away"""

    call_away = 0


# A table, and either the least share of games for its first entrant or the most median rounds.
TABLES: list[tuple[Table, float | None, int | None]] = [
    ([Intermediate] + [Novice] * 2, 0.55, None),
    ([Intermediate] * 6, None, 7),
    ([Novice] * 6, None, 12),
    ([Experienced] + [Novice] * 2, None, None),
]


def tables(games: int, seed: int) -> Iterator[bool]:
    for table, least_share, most_rounds in TABLES:
        results = series([table], games, seed)
        total = tally(results, len(table))
        name = f"{table[0].__name__} against {len(table) - 1} {table[1].__name__}"
        print(
            f"{name:36}{share(total.wins[0], games)}  median rounds {total.median_rounds:2}"
            f"  unfinished {total.unfinished}  out {total.out[0] / games:.1%}",
            flush=True,
        )
        yield least_share is None or total.wins[0] / games >= least_share
        yield most_rounds is None or total.median_rounds <= most_rounds


def ideas(games: int, seed: int, seats: int) -> Iterator[bool]:
    """Play the same deals and throws with each idea left out, and compare game by game."""

    def wins(detective: type[Experienced]) -> list[bool]:
        table = [detective] + [Intermediate] * (seats - 1)
        return [result.winner == 0 for result in series([table], games, seed)]

    whole = wins(Experienced)
    print(f"Level 3 against {seats - 1} of level 2 wins {share(sum(whole), games)}", flush=True)
    for lacking in (
        WithoutOpponentModel,
        WithoutGuessing,
        WithoutRoomChoice,
        WithoutSuggestionChoice,
        WithoutBluffing,
        WithoutCallingAway,
    ):
        lost = [100 * (a - b) for a, b in zip(whole, wins(lacking), strict=True)]
        doubt = Z * stdev(lost) / sqrt(games)
        print(f"  {lacking.__doc__:24}{fmean(lost):+5.1f} +/- {doubt:.1f} points", flush=True)
        yield fmean(lost) + doubt > 0


def notepad(games: int, seed: int) -> Iterator[bool]:
    """What the notepad's marks and advice are worth. The advice must beat level 2's fair share."""
    for seats in 3, MOST_PLAYERS:
        print(f"Against {seats - 1} of level 2, whose own share is {1 / seats:.1%}", flush=True)
        for player in WithMarks, WithAdvice:
            results = series([[player] + [Intermediate] * (seats - 1)], games, seed)
            total = tally(results, seats)
            print(f"  {player.__name__:12}{share(total.wins[0], games)}", flush=True)
            yield not (total.unfinished or any(result.forfeits for result in results))
            yield player is WithMarks or interval(total.wins[0], games)[0] > 1 / seats


def mixed(games: int, seed: int) -> Iterator[bool]:
    """Tables of any size and levels. None may forfeit, or leave a game unfinished."""
    rng = Random(seed)
    sizes = (rng.randint(FEWEST_PLAYERS, MOST_PLAYERS) for _ in range(games))
    results = series([rng.choices([*DETECTIVES.values()], k=size) for size in sizes], games, seed)
    unfinished = sum(result.winner is None for result in results)
    longest = max(result.rounds for result in results)
    forfeits = sum(len(result.forfeits) for result in results)
    print(f"{games:,} mixed games, {unfinished} unfinished, {forfeits} forfeits,", end=" ")
    print(f"the longest of {longest} rounds")
    yield not (unfinished or forfeits)


def speed(games: int, seed: int, seats: int) -> Iterator[bool]:
    """Most of a turn's decisions reuse its first, so the slowest of each turn is shown as well."""
    decisions: list[float] = []
    turns: dict[tuple[int, int], float] = {}

    class Timed(Experienced):
        def act(self) -> PlayerAction:
            start = time.thread_time()
            event = super().act()
            decisions.append((time.thread_time() - start) * 1000)
            if self.view.phase is not Phase.REFUTE:
                turn = number, sum(type(seen) is TurnEnded for seen in self.view.events)
                turns[turn] = max(turns.get(turn, 0), decisions[-1])
            return event

    for number in range(games):
        play([Timed] * seats, seed, number)
    print(f"{seats} of level 3, in ms of CPU (target: p99 {P99_MS} over all decisions)")
    for name, times in (("decisions", decisions), ("turns' slowest", [*turns.values()])):
        middle, p99 = median(times), quantiles(times, n=100, method="inclusive")[-1]
        figures = f"median {middle:4.1f}  p99 {p99:4.1f}  worst {max(times):.1f}"
        print(f"{len(times):8,} {name:15} {figures}")
        if times is decisions:
            yield p99 <= P99_MS
        else:
            yield middle <= TURN_MEDIAN_MS and p99 <= TURN_P99_MS


def main() -> int:
    usual_games = {"tables": 2000, "ideas": 2000, "notepad": 2000, "mixed": 10_000, "speed": 50}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=usual_games)
    parser.add_argument("--games", type=whole_number(2, 1_000_000))
    parser.add_argument("--seats", type=whole_number(2, 6), help="for ideas and speed")
    parser.add_argument("--seed", type=int, default=1985)
    args = parser.parse_args()
    parts = {
        "tables": tables,
        "ideas": partial(ideas, seats=args.seats or 3),
        "notepad": notepad,
        "mixed": mixed,
        "speed": partial(speed, seats=args.seats or MOST_PLAYERS),
    }
    met = all([*parts[args.part](args.games or usual_games[args.part], args.seed)])
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
