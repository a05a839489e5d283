"""``retrocluedo arena``: a series of games between detectives, on every core."""

import argparse
import json
import os
import signal
from collections.abc import Sequence
from functools import partial
from itertools import cycle
from multiprocessing import get_context
from random import Random

from tqdm import tqdm

from retrocluedo.cli.arguments import whole_number
from retrocluedo.cluedo.arena import CONFIDENCE, Result, Table, Tally, interval, play, tally
from retrocluedo.cluedo.detectives import DETECTIVES
from retrocluedo.cluedo.setup import FEWEST_PLAYERS, MOST_PLAYERS
from retrocluedo.machine.micro import MAX_SEED

MOST_GAMES = 1_000_000
_BATCH = 5  # Games sent to a core at a time.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "table",
        metavar="LEVELS",
        type=_table,
        help="a level for each seat, as in 3,2,2: 1 novice, 2 intermediate, 3 experienced",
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
    parser.add_argument("--json", action="store_true", help="print the tally as one line of JSON")


def run(args: argparse.Namespace) -> int:
    seed = Random().getrandbits(32) if args.seed is None else args.seed
    total = tally(series([args.table], args.games, seed), len(args.table))
    print(json.dumps(total._asdict()) if args.json else _report(args.table, total, seed))
    return 0


def series(tables: Sequence[Table], games: int, seed: int) -> list[Result]:
    """Play games at each table in rotation. The results do not depend on the number of cores."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Every core is busy already.
    cores = min(os.cpu_count() or 1, 1 + games // _BATCH)
    # Workers inherit this deafness, so CTRL-C gets no traceback from them, even as they start.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = get_context("spawn").Pool(cores)
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
    with pool:
        results = pool.imap(partial(_play, seed), zip(range(games), cycle(tables)), _BATCH)
        return list(tqdm(results, total=games, unit="game", leave=False, disable=None))


def share(wins: int, games: int) -> str:
    """The share of games won, with its confidence interval."""
    low, high = interval(wins, games)
    return f"{wins / games:6.1%}  ({low:.1%} to {high:.1%})"


def _play(seed: int, fixture: tuple[int, Table]) -> Result:
    number, table = fixture
    return play(table, seed, number)


def _table(text: str) -> Table:
    known = {str(level): detective for level, detective in DETECTIVES.items()}
    levels = [level.strip() for level in text.split(",")]
    for level in levels:
        if level not in known:
            raise argparse.ArgumentTypeError(f"{level!r} is not a level: use {', '.join(known)}")
    if not FEWEST_PLAYERS <= len(levels) <= MOST_PLAYERS:
        raise argparse.ArgumentTypeError(
            f"a table has {FEWEST_PLAYERS} to {MOST_PLAYERS} seats, not {len(levels)}"
        )
    return [known[level] for level in levels]


def _report(table: Table, total: Tally, seed: int) -> str:
    levels = {detective: level for level, detective in DETECTIVES.items()}
    rows = [
        f"{levels[detective]} {detective.__name__:13}{wins:9,}  {share(wins, total.games)}"
        for detective, wins in zip(table, total.wins, strict=True)
    ]
    return "\n".join(
        [
            f"{'Level':15}{'Wins':>9}   Share  ({CONFIDENCE:.0%} interval)",
            *rows,
            "",
            f"Games {total.games:,}, unfinished {total.unfinished:,},"
            f" median rounds {total.median_rounds}, seed {seed}",
        ]
    )
