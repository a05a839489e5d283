"""Plays an arena's games on every core."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import cycle
from multiprocessing.connection import wait
from time import monotonic

from tqdm import tqdm

from retrocluedo.cli.arena_worker import Job, Worker
from retrocluedo.cli.terminal import print_message
from retrocluedo.cluedo.arena import GameResult, Table
from retrocluedo.cluedo.rules import Rules

_GAMES_A_WORKER = 5  # Fewer are not worth a process.
_MOST_WORKERS = 60  # Windows can wait for few more.
_LONGEST_WAIT = 0.2  # Seconds. On Windows, CTRL-C is noticed only between waits.
_LONGEST_GAP = 1  # Seconds. After a longer one the computer slept, which is no detective's fault.


def play_games(
    tables: Sequence[Table],
    games: int,
    seed: int,
    rules: Rules,
    time_limit: float,
    *,
    print_to_stderr: bool,
) -> list[GameResult]:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Every core is busy already.
    jobs = (Job(tables[number % len(tables)], seed, number, rules) for number in range(games))
    results: list[GameResult] = []
    with ExitStack() as stack:
        workers = []
        for _ in range(min(os.cpu_count() or 1, 1 + games // _GAMES_A_WORKER, _MOST_WORKERS)):
            workers.append(Worker(time_limit, print_to_stderr))
            stack.callback(workers[-1].stop)
        played = _in_order(_as_they_end(workers, jobs))
        progress = tqdm(played, total=games, unit="game", leave=False, disable=None)
        for result, table in zip(progress, cycle(tables)):
            results.append(result)
            for entrant, why in result.forfeits:
                with tqdm.external_write_mode(sys.stderr):
                    print_message(f"game {len(results)}: {table[entrant].__name__} forfeits: {why}")
    return results


def _as_they_end(workers: list[Worker], jobs: Iterator[Job]) -> Iterator[tuple[int, GameResult]]:
    """Each game's number and result."""
    busy = []
    for worker, first_job in zip(workers, jobs, strict=False):
        worker.play(first_job)
        busy.append(worker)
    while busy:
        before = monotonic()
        wait([worker.connection for worker in busy], _LONGEST_WAIT)
        seconds_passed = min(monotonic() - before, _LONGEST_GAP)
        for worker in [*busy]:
            if (result := worker.result(seconds_passed)) is not None:
                yield worker.job.number, result
                if job := next(jobs, None):
                    worker.play(job)
                else:
                    busy.remove(worker)


def _in_order(numbered: Iterator[tuple[int, GameResult]]) -> Iterator[GameResult]:
    early, wanted = {}, 0
    for number, result in numbered:
        early[number] = result
        while wanted in early:
            yield early.pop(wanted)
            wanted += 1
