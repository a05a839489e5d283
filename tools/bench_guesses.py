"""Measures level 3 against rivals with people's habits: its wins, and how sound its guesses are.

Run it as ``python -m tools.bench_guesses [RIVAL...]``. It exits with 1 if a target is missed.
"""

import argparse
import os
import sys
from functools import partial
from multiprocessing import get_context
from typing import ClassVar, NamedTuple

from retrocluedo.cli.arena import share
from retrocluedo.cli.arguments import whole_number
from retrocluedo.cluedo.arena import GameResult, Match, Table
from retrocluedo.cluedo.cards import Theory
from retrocluedo.cluedo.detectives import Experienced, Intermediate
from tools.rivals import HELD_OUT, TUNED_AGAINST

MOST_OUT = 0.1
CONFIDENT, LEAST_RIGHT = 0.9, 0.85
LEAST_WINS = {3: 0.6, 6: 0.35}  # By seats, against level 2.


class Rated(Experienced):
    """Level 3, with a note of each accusation that it rated highly but had not proved."""

    confident: ClassVar[list[int]] = []
    """The seats that made one, in the game being played."""

    def accusation(self) -> Theory | None:
        theory = super().accusation()
        rated = theory and self.beliefs and self.beliefs.murders.get(theory, 0) >= CONFIDENT
        if rated and any(len(cards) > 1 for cards in self.candidates()):
            self.confident.append(self.seat)
        return theory


RIVALS = {rival.__name__: rival for rival in (Intermediate, *TUNED_AGAINST, *HELD_OUT)}
RIVALS["Experienced"] = Rated


class Outcome(NamedTuple):
    result: GameResult
    confident: list[int]
    """The entrants who made a confident guess."""


def _play(table: Table, seed: int, number: int) -> Outcome:
    Rated.confident.clear()
    match = Match(table, seed, number)
    return Outcome(match.play(), [match.entrants[seat] for seat in Rated.confident])


def report(name: str, table: Table, outcomes: list[Outcome]) -> bool:
    """Whether the targets are met. Against its own kind, every seat counts."""
    ours = {entrant for entrant, kind in enumerate(table) if kind is Rated}
    results, seatings = [outcome.result for outcome in outcomes], len(outcomes) * len(ours)
    wins = sum(result.winner in ours for result in results)
    out = sum(len(result.out & ours) for result in results) / seatings
    right = [result.winner == entrant for result, confident in outcomes for entrant in confident]
    print(
        f"{len(table) - 1} {name:13} wins {share(wins, seatings)}  out {out:5.1%}"
        f"  confident guesses right {sum(right)} of {len(right)}"
        f"  most rounds {max(result.rounds for result in results)}",
        flush=True,
    )
    strong = table[-1] is not Intermediate or wins / seatings >= LEAST_WINS[len(table)]
    return strong and out <= MOST_OUT and sum(right) >= LEAST_RIGHT * len(right)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", choices=[[], *RIVALS], metavar="RIVAL")
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=2000)
    parser.add_argument("--seed", type=int, default=1985)
    args = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    met = True
    with get_context("spawn").Pool() as pool:
        for name in args.rivals or RIVALS:
            for seats in LEAST_WINS:
                table = [Rated] + [RIVALS[name]] * (seats - 1)
                outcomes = pool.map(partial(_play, table, args.seed), range(args.games), 20)
                met &= report(name, table, outcomes)
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
