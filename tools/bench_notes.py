"""How much of what exact odds proves the notes can explain, and how quickly.

It also times the notepad's marks for each entry, and its search for the entries that conflict.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import mean, median, quantiles
from time import process_time

from retrocluedo.cluedo.notepad.conflict import ConflictSearch
from retrocluedo.cluedo.notes.assisted import AssistedNotes
from retrocluedo.cluedo.notes.deduction import certainties, deduced, recorded
from retrocluedo.cluedo.notes.marks import Assist, Cell
from retrocluedo.cluedo.odds.record_odds import record_odds
from retrocluedo.cluedo.records.record import Record, record_of
from retrocluedo.cluedo.view import view_of
from tools.cluedo_desk import assisted_notes
from tools.sample_games import hard_record, long_game, played_game, views_in_play, with_wrong_entry

GAMES = 200
NOTEPAD_GAMES, WRONG_ENTRIES = 100, 5
LONG_GAMES, ROUNDS = 10, (17, 170, 1700)


def explain_real_games() -> None:
    beyond_recording = explained = 0
    seconds = []
    for record in map(record_of, views_in_play(GAMES)):
        start = process_time()
        steps = deduced(record)
        seconds.append(process_time() - start)
        plain = len(recorded(record))
        beyond_recording += len(certainties(record)) - plain
        explained += len(steps) - plain
    print(f"{len(seconds):,} positions from {GAMES} games")
    print(f"{explained / beyond_recording:.1%} of {beyond_recording:,} marks beyond recording")
    print(f"{1000 * median(seconds):.1f} ms median, {1000 * max(seconds):.0f} ms at worst")


def time_long_games() -> None:
    print(f"Games of six, in ms of CPU, the mean of {LONG_GAMES}")
    print(f"{'rounds':>8}{'all marks':>12}{'slowest reason':>17}")
    for rounds in ROUNDS:
        marking, explaining = [], []
        for seed in range(LONG_GAMES):
            view = view_of(long_game(6, rounds, Random(seed)), 0)
            start = process_time()
            notes = assisted_notes(view, Assist.DEDUCE)
            marking.append(process_time() - start)
            explaining.append(max(_seconds_to_explain(notes, cell) for cell in notes.marks))
        print(f"{rounds:8,}{1000 * mean(marking):12.1f}{1000 * mean(explaining):17.1f}", flush=True)


def _seconds_to_explain(notes: AssistedNotes, cell: Cell) -> float:
    start = process_time()
    notes.why(cell, str)
    return process_time() - start


def time_entries(games: list[Record]) -> None:
    seconds = []
    for record in (position for game in games for position in _after_each_entry(game)):
        start = process_time()
        AssistedNotes(record, Assist.DEDUCE, (), complete=True)
        seconds.append(process_time() - start)
    print(f"Counting and deducing for {len(seconds):,} entries of {len(games)} games of six")
    print(f"  {_spread(seconds)}")


def time_planted_conflicts(games: list[Record], rng: Random) -> None:
    wrong = [with_wrong_entry(game, rng)[0] for game in games for _ in range(WRONG_ENTRIES)]
    untrue = [record for record in wrong if not record_odds(record).deals]
    print(f"Of {len(wrong)} wrong entries in those games, {len(untrue)} make a conflict")
    _time_conflicts("when it first shows", [*map(_as_far_as_the_conflict, untrue)])
    _time_conflicts("at the game's end", untrue)


def time_long_conflicts(rng: Random) -> None:
    print("Conflicts among 1,000 events")
    games = [record_of(view_of(long_game(6, 167, rng), 0)) for _ in range(LONG_GAMES)]
    wrong = [with_wrong_entry(replace(game, events=game.events[:1000]), rng)[0] for game in games]
    _time_conflicts("a wrong entry", [each for each in wrong if not record_odds(each).deals])
    hard = [hard_record(sizes, True, rng) for sizes in ((3,) * 6, (6, 6, 6), (9, 9))]
    _time_conflicts("made to be hard", [replace(r, events=r.events[-1000:]) for r in hard])


def _time_conflicts(name: str, records: list[Record]) -> None:
    seconds, longest_step, proved = [], 0.0, 0
    for record in records:
        start = paused = process_time()
        search = ConflictSearch(record)
        for _ in search.conflict():
            longest_step, paused = max(longest_step, process_time() - paused), process_time()
        seconds.append(process_time() - start)
        proved += search.proved_smallest
    print(f"  {name}: {proved} of {len(records)} proved smallest, {_spread(seconds)}")
    print(f"    at most {1000 * longest_step:.1f} ms between pauses", flush=True)


def _after_each_entry(record: Record) -> Iterator[Record]:
    for entries in range(len(record.events) + 1):
        yield replace(record, events=record.events[:entries])


def _as_far_as_the_conflict(record: Record) -> Record:
    return next(each for each in _after_each_entry(record) if not record_odds(each).deals)


def _spread(seconds: list[float]) -> str:
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    middle, high, worst = (1000 * each for each in (median(seconds), p95, max(seconds)))
    return f"{middle:.1f} ms of CPU median, {high:.1f} at p95, {worst:.0f} at worst"


def main() -> None:
    explain_real_games()
    time_long_games()
    games = [record_of(view_of(played_game(6, Random(n)), n % 6)) for n in range(NOTEPAD_GAMES)]
    time_entries(games)
    time_planted_conflicts(games, Random(1))
    time_long_conflicts(Random(1))


if __name__ == "__main__":
    main()
