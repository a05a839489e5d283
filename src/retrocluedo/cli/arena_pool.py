"""Plays an arena's games on every core."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import cycle
from multiprocessing import TimeoutError as NotReady
from multiprocessing import get_context
from multiprocessing.pool import IMapIterator

from tqdm import tqdm

from retrocluedo.cli.terminal import print_message
from retrocluedo.cluedo import arena
from retrocluedo.cluedo.arena import Forfeit, Result, Table
from retrocluedo.cluedo.rules import Rules

_LONGEST_REASON = 400
_BATCH = 5  # Games sent to a core at a time.
_LONGEST_WAIT = 0.2  # Seconds. On Windows, CTRL-C is noticed only between waits.


def play_games(
    tables: Sequence[Table], games: int, seed: int, rules: Rules, *, print_to_stderr: bool
) -> list[Result]:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Every core is busy already.
    cores = min(os.cpu_count() or 1, 1 + games // _BATCH)
    with _ignoring_interrupts():
        pool = get_context("spawn").Pool(cores, _start_worker, [print_to_stderr])
    results: list[Result] = []
    with pool:
        batches = (range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH))
        played = _as_they_come(pool.imap(partial(_play, tables, seed, rules), batches))
        progress = tqdm(played, total=games, unit="game", leave=False, disable=None)
        for result, table in zip(progress, cycle(tables)):
            results.append(result)
            for forfeit in result.forfeits:
                with tqdm.external_write_mode(sys.stderr):
                    print_message(_forfeit_line(len(results), table, forfeit))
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
    return f"game {game}: {name} forfeits: {why}"


def _play(tables: Sequence[Table], seed: int, rules: Rules, numbers: range) -> list[Result]:
    return [arena.play(tables[number % len(tables)], seed, number, rules) for number in numbers]
