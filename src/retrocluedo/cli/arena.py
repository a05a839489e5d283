"""``retrocluedo arena``: a series of games between detectives."""

import argparse
import json
from collections.abc import Sequence
from random import Random

from retrocluedo.cli.arena_pool import play_games
from retrocluedo.cli.arena_table import table_named
from retrocluedo.cli.arguments import whole_number
from retrocluedo.cli.rules_option import add_rules
from retrocluedo.cli.terminal import print_result
from retrocluedo.cluedo import arena
from retrocluedo.cluedo.arena import CONFIDENCE, GameResult, Table, Tally
from retrocluedo.cluedo.detectives import DETECTIVES
from retrocluedo.cluedo.rules import Rules
from retrocluedo.machine.micro import MAX_SEED

MOST_GAMES = 1_000_000
TIME_LIMIT = 10
"""Seconds for one decision: hundreds of times what level 3 needs."""
LONGEST_TIME_LIMIT = 24 * 60 * 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "table",
        metavar="LEVELS",
        type=table_named,
        help="who takes each seat, as in 3,2,2: 1 novice, 2 intermediate, 3 experienced,"
        " or module:Class for a Detective of your own",
    )
    parser.add_argument(
        "--games",
        metavar="N",
        type=whole_number(1, MOST_GAMES),
        default=600,
        help="how many games to play (default: %(default)s)",
    )
    parser.add_argument(
        "--seed", metavar="N", type=whole_number(0, MAX_SEED), help="replay the same series"
    )
    add_rules(parser)
    parser.add_argument(
        "--time-limit",
        metavar="SECONDS",
        type=whole_number(1, LONGEST_TIME_LIMIT),
        default=TIME_LIMIT,
        help="a detective that takes longer over a decision forfeits (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print the tally as one line of JSON")


def run(args: argparse.Namespace) -> int:
    seed = Random().getrandbits(32) if args.seed is None else args.seed
    rules = args.rules or Rules.CLASSIC
    results = play_games(
        [args.table], args.games, seed, rules, args.time_limit, print_to_stderr=True
    )
    total = arena.tally(results, len(args.table))
    print_result([json.dumps(total._asdict())] if args.json else _report(args.table, total, seed))
    return 0


def series(
    tables: Sequence[Table],
    games: int,
    seed: int,
    rules: Rules = Rules.CLASSIC,
    time_limit: float = TIME_LIMIT,
) -> list[GameResult]:
    """Play games at each table in rotation. The results do not depend on the number of cores.

    A decision may take `time_limit` seconds. Each forfeit is explained in a line on stderr.
    """
    return play_games(tables, games, seed, rules, time_limit, print_to_stderr=False)


def share(wins: int, games: int) -> str:
    """The share of games won, with its confidence interval."""
    low, high = arena.interval(wins, games)
    return f"{wins / games:6.1%}  ({low:.1%} to {high:.1%})"


def _report(table: Table, total: Tally, seed: int) -> list[str]:
    levels = {detective: level for level, detective in DETECTIVES.items()}
    names = [f"{levels.get(detective, '-')} {detective.__name__}" for detective in table]
    width = max(15, *map(len, names))
    rows = [
        f"{name:{width}}{wins:9,}  {share(wins, total.games)}"
        for name, wins in zip(names, total.wins, strict=True)
    ]
    return [
        f"{'Level':{width}}{'Wins':>9}   Share  ({CONFIDENCE:.0%} interval)",
        *rows,
        "",
        f"Games {total.games:,}, unfinished {total.unfinished:,},"
        f" median rounds {total.median_rounds}, seed {seed}",
    ]
