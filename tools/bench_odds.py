"""Times exact deduction: through real games, and on the hardest records that `odds` accepts.

Run it as ``python -m tools.bench_odds``. It exits with 1 if a target is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from retrocluedo.cli.arguments import whole_number
from retrocluedo.cluedo.evidence import ENVELOPE, Evidence, Has, HasOneOf
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.odds import odds, open_theories
from retrocluedo.cluedo.odds.grouped_counting import GroupedDeals
from retrocluedo.cluedo.odds.masks import Masks
from retrocluedo.cluedo.odds.record_odds import MOST_COST
from retrocluedo.cluedo.records.record import Record, record_of
from retrocluedo.cluedo.view import view_of
from retrocluedo.storage.user_files.record_file import MAX_EVENTS
from retrocluedo.storage.user_files.record_writer import record_json
from tools.sample_games import hard_record, master_detective_game, numbered_pack, played_game

MEDIAN_MS, WORST_MS = 5, 100
RECORD_SECONDS, RECORD_MB = 5, 1000

# The most owners, the longest lists of hands, and mixtures of the two.
HARD_TABLES = [(3, 3, 3, 3, 3, 3), (9, 9), (6, 6, 6), (5, 5, 4, 4), (10, 4, 1, 1, 1, 1)]


def positions(game: Game) -> Iterator[Evidence]:
    """What each seat knew at the deal and after each suggestion."""
    for seat in game.seats:
        record = record_of(view_of(game, seat))
        for seen in range(len(record.events) + 1):
            yield replace(record, events=record.events[:seen]).evidence()


def time_records(rng: Random) -> bool:
    print(f"retrocluedo odds on {MAX_EVENTS:,} events (target {RECORD_SECONDS} s, {RECORD_MB} MB)")
    met = True
    for sizes in HARD_TABLES:
        for contradictory in (False, True):
            answer, seconds, megabytes = _run_odds(hard_record(sizes, contradictory, rng))
            met &= seconds <= RECORD_SECONDS and megabytes <= RECORD_MB
            print(f"  hands {sizes!s:20}{seconds:6.2f} s{megabytes:6.0f} MB  {answer}")
    return met


def time_wide_records(rng: Random) -> bool:
    """For each table, the widest record that is still answered, true and untrue."""
    print("The same with 30 cards, as wide as is answered")
    met = True
    for seats, known in (2, True), (4, False), (9, True), (10, False):
        for contradictory in (False, True):
            record = _widest(seats, known, contradictory, rng)
            answer, seconds, megabytes = _run_odds(record)
            met &= seconds <= RECORD_SECONDS and megabytes <= RECORD_MB
            print(f"  {seats:2} players{seconds:6.2f} s{megabytes:6.0f} MB  {answer}")
    return met


def _widest(seats: int, known: bool, contradictory: bool, rng: Random) -> Record:
    """As `hard_record` is, but with cards placed, first of all, until it is narrow enough."""
    pack = numbered_pack(10, 8, 12)
    cards, sizes = range(len(pack.labels)), [len(range(s, pack.dealt, seats)) for s in range(seats)]
    spare = [card for card in cards if card not in (0, 10, 18, 28, 29)]
    clauses = range(MAX_EVENTS - len(cards))
    events = [HasOneOf(n % seats, tuple(rng.sample(cards, 31 - max(sizes)))) for n in clauses]
    if contradictory:
        events += [HasOneOf(owner, (28, 29)) for owner in (0, 1, ENVELOPE)]
    record = Record(
        tuple("ABCDEFGHIJ"[:seats]), tuple(sizes if known else [None] * seats), pack=pack
    )
    for placed in range(len(spare)):
        held = [Has(n % seats, (card,)) for n, card in enumerate(spare[:placed])]
        # Long clauses are met by any card that is placed, so they leave those out.
        rest = [
            HasOneOf(e.owner, tuple(c for c in e.cards if c not in spare[:placed])) for e in events
        ]
        record = replace(record, events=(*held, *rest))
        if _cost(record) <= MOST_COST:
            break
    return record


def _cost(record: Record) -> int:
    masks = Masks(record.sizes, record.facts, record.pack)
    return GroupedDeals(masks).cost if masks.settle() else 0


def count_refusals(games: int, rng: Random) -> None:
    print(f"Positions refused, of each in the first 40 suggestions of {games} games with 30 cards")
    for seats in 3, 6, 10:
        records = [master_detective_game(seats, 40, rng) for _ in range(games)]
        positions = (replace(r, events=r.events[:seen]) for r in records for seen in range(41))
        wide = [_cost(position) > MOST_COST for position in positions]
        print(f"  {seats:2} players: {sum(wide)} of {len(wide)}")


def time_games(games: int, seats: int, rng: Random) -> bool:
    seen = [evidence for _ in range(games) for evidence in positions(played_game(seats, rng))]
    print(f"{len(seen):,} positions from {games} games of {seats}", end=" ")
    print(f"(target for odds: median {MEDIAN_MS} ms, worst {WORST_MS} ms)")
    times = _time_calls("odds", odds, seen)
    _time_calls("open_theories", open_theories, seen)
    return median(times) <= MEDIAN_MS and max(times) <= WORST_MS


def _time_calls(name: str, call: Callable[[Evidence], object], seen: list[Evidence]) -> list[float]:
    times = []
    for evidence in seen:
        start = time.thread_time()
        call(evidence)
        times.append((time.thread_time() - start) * 1000)
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    print(
        f"  {name:18} median {median(times):5.2f}  mean {sum(times) / len(times):5.2f}"
        f"  p99 {p99:5.1f}  worst {max(times):5.1f} ms of CPU"
    )
    return times


def _run_odds(record: Record) -> tuple[str, float, float]:
    """The command's answer, its seconds from start to exit, and its peak memory in MB."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "record.json")
        file.write_text(record_json(record), encoding="utf-8")
        command = [sys.executable, "-m", "retrocluedo", "odds", "--json", str(file)]
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            result = json.load(process.stdout)
            usage = os.wait4(process.pid, 0)[2]
        seconds = time.perf_counter() - start
    answer = f"{result['deals']:,} deals" if result["deals"] else f"untrue at {result['event']}"
    return answer, seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(1, 10_000), default=20)
    parser.add_argument("--seats", type=whole_number(2, 6), default=6)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    # Records go first, since a child's peak memory starts from its parent's.
    met = [time_records(Random(args.seed)), time_wide_records(Random(args.seed))]
    met.append(time_games(args.games, args.seats, Random(args.seed)))
    count_refusals(args.games, Random(args.seed))
    print("Every target is met." if all(met) else "A target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
