"""``retrocluedo arena``: a series of games between detectives, on every core."""

import argparse
import inspect
import json
import os
import pickle
import pkgutil
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from itertools import cycle
from multiprocessing import TimeoutError as NotReady
from multiprocessing import get_context
from multiprocessing.pool import IMapIterator
from pathlib import Path
from random import Random

from tqdm import tqdm

from retrocluedo.cli.arguments import whole_number
from retrocluedo.cluedo import arena
from retrocluedo.cluedo.arena import CONFIDENCE, Forfeit, Result, Table, Tally
from retrocluedo.cluedo.detectives import DETECTIVES, Detective
from retrocluedo.cluedo.setup import FEWEST_PLAYERS, MOST_PLAYERS
from retrocluedo.machine.micro import MAX_SEED
from retrocluedo.storage.json_records import printable

MOST_GAMES = 1_000_000
_LONGEST_REASON = 400
_BATCH = 5  # Games sent to a core at a time.
_LONGEST_WAIT = 0.2  # Seconds. On Windows, CTRL-C is noticed only between waits.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "table",
        metavar="LEVELS",
        type=_table,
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
    parser.add_argument("--json", action="store_true", help="print the tally as one line of JSON")


def run(args: argparse.Namespace) -> int:
    seed = Random().getrandbits(32) if args.seed is None else args.seed
    seats = len(args.table)
    results = _play_games([args.table], args.games, seed, print_to_stderr=True)
    total = arena.tally(results, seats)
    if args.json:
        more = {
            "out": arena.times_out(results, seats),
            "suggestions_per_turn": round(arena.suggestions_per_turn(results), 3),
        }
        print(json.dumps(total._asdict() | more))
    else:
        print(_report(args.table, total, seed))
    return 0


def series(tables: Sequence[Table], games: int, seed: int) -> list[Result]:
    """Play games at each table in rotation. The results do not depend on the number of cores.

    Each forfeit is explained in a line on stderr.
    """
    return _play_games(tables, games, seed, print_to_stderr=False)


def _play_games(
    tables: Sequence[Table], games: int, seed: int, *, print_to_stderr: bool
) -> list[Result]:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Every core is busy already.
    cores = min(os.cpu_count() or 1, 1 + games // _BATCH)
    with _ignoring_interrupts():
        pool = get_context("spawn").Pool(cores, _start_worker, [print_to_stderr])
    results: list[Result] = []
    with pool:
        batches = (range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH))
        played = _as_they_come(pool.imap(partial(_play, tables, seed), batches))
        progress = tqdm(played, total=games, unit="game", leave=False, disable=None)
        for result, table in zip(progress, cycle(tables)):
            results.append(result)
            for forfeit in result.forfeits:
                tqdm.write(_forfeit_line(len(results), table, forfeit), file=sys.stderr)
    return results


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """Workers inherit this, so CTRL-C gets no traceback from them, even as they start."""
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    _ignore_console_interrupts(True)
    try:
        yield
    finally:
        _ignore_console_interrupts(False)
        signal.signal(signal.SIGINT, on_interrupt)


def _ignore_console_interrupts(ignore: bool) -> None:
    """On Windows this is what a new process inherits, and an ignored signal is not."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, ignore)


def _start_worker(print_to_stderr: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # One that replaces another inherits nothing.
    if print_to_stderr:  # What a detective prints is not part of the result.
        sys.stdout = sys.stderr


def _as_they_come(batches: "IMapIterator[list[Result]]") -> Iterator[Result]:
    with suppress(StopIteration):
        while True:
            with suppress(NotReady):
                yield from batches.next(_LONGEST_WAIT)


def _forfeit_line(game: int, table: Table, forfeit: Forfeit) -> str:
    why = forfeit.why
    if len(why) > _LONGEST_REASON:
        why = f"{why[: _LONGEST_REASON // 2]}...{why[-_LONGEST_REASON // 2 :]}"
    name = table[forfeit.entrant].__name__
    return printable(f"retrocluedo: game {game}: {name} forfeits: {why}")


def share(wins: int, games: int) -> str:
    """The share of games won, with its confidence interval."""
    low, high = arena.interval(wins, games)
    return f"{wins / games:6.1%}  ({low:.1%} to {high:.1%})"


def _play(tables: Sequence[Table], seed: int, numbers: range) -> list[Result]:
    return [arena.play(tables[number % len(tables)], seed, number) for number in numbers]


def _table(text: str) -> Table:
    table = [_detective(name.strip()) for name in text.split(",")]
    if not FEWEST_PLAYERS <= len(table) <= MOST_PLAYERS:
        raise argparse.ArgumentTypeError(
            f"a table has {FEWEST_PLAYERS} to {MOST_PLAYERS} seats, not {len(table)}"
        )
    return table


def _detective(name: str) -> type[Detective]:
    levels = {str(level): detective for level, detective in DETECTIVES.items()}
    if name in levels:
        return levels[name]
    if ":" not in name:
        choices = f"{', '.join(levels)} or module:Class"
        raise argparse.ArgumentTypeError(f"{name!r} is not a level: use {choices}")
    # As under ``python -m``, so that the installed command finds the same modules.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        with redirect_stdout(sys.stderr):
            found = pkgutil.resolve_name(name.replace(".py:", ":"))
    except (Exception, SystemExit) as error:  # Importing runs the user's code.
        cause = f"{type(error).__name__}: {error}"
        raise argparse.ArgumentTypeError(f"cannot load {name!r}: {cause}") from error
    if not (isinstance(found, type) and issubclass(found, Detective)):
        raise argparse.ArgumentTypeError(f"{name!r} is not a subclass of Detective")
    if inspect.isabstract(found):
        missing = " and ".join(sorted(found.__abstractmethods__))
        raise argparse.ArgumentTypeError(f"{name!r} must define {missing}")
    try:
        pickle.dumps(found)  # This is how it reaches the other cores.
    except (pickle.PicklingError, AttributeError) as error:
        raise argparse.ArgumentTypeError(f"{name!r} must be defined at the top level") from error
    return found


def _report(table: Table, total: Tally, seed: int) -> str:
    levels = {detective: level for level, detective in DETECTIVES.items()}
    names = [f"{levels.get(detective, '-')} {detective.__name__}" for detective in table]
    width = max(15, *map(len, names))
    rows = [
        f"{name:{width}}{wins:9,}  {share(wins, total.games)}"
        for name, wins in zip(names, total.wins, strict=True)
    ]
    return "\n".join(
        [
            f"{'Level':{width}}{'Wins':>9}   Share  ({CONFIDENCE:.0%} interval)",
            *rows,
            "",
            f"Games {total.games:,}, unfinished {total.unfinished:,},"
            f" median rounds {total.median_rounds}, seed {seed}",
        ]
    )
