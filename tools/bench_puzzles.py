"""Times the making of puzzles, their hints, and the solver.

Run it as ``python -m tools.bench_puzzles [FILE ...]``. It exits with 1 if a target is missed.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from statistics import median
from typing import TypeVar

from tqdm import tqdm

from retrocluedo.cli.arguments import whole_number
from retrocluedo.errors import InputError
from retrocluedo.sherlock.catalogue import PUZZLES, Puzzle, puzzle
from retrocluedo.sherlock.play.board import Board
from retrocluedo.sherlock.play.moves import marked
from retrocluedo.sherlock.reasoning.hints import next_hint
from retrocluedo.sherlock.reasoning.narration import Narrator
from retrocluedo.sherlock.reasoning.solver import solve
from retrocluedo.sherlock.series import Series
from retrocluedo.storage.user_files.puzzle_file import WrittenPuzzle, read_puzzles

T = TypeVar("T")

MEDIAN_MS, FRAME_MS, SOLVE_MS = 4, 20, 1000
EXPERT_MEDIAN_MS, EXPERT_MS = 40, 250
HINTED_PUZZLES = 200


def timed(name: str, call: Callable[[T], object], cases: Iterable[T]) -> list[float]:
    """Milliseconds of CPU for each case. The first also pays for any tables that it needs."""
    times = []
    for case in tqdm(cases, desc=name, leave=False, disable=None):
        start = time.thread_time()
        call(case)
        times.append((time.thread_time() - start) * 1000)
    print(f"{name:28}{len(times):8,}{median(times):10.2f}{max(times):10.2f}")
    return times


def hinted_boards(count: int) -> Iterator[tuple[Puzzle, Board]]:
    """Every board on the way through the first puzzles, each given before its hint is found."""
    for made in map(puzzle, range(count)):
        board = Board.start(made.givens)
        while not board.finished:
            yield made, board
            board = marked(board, next_hint(made, board).move)


def explain(written: WrittenPuzzle) -> None:
    Narrator(written.clues, written.names).passages(solve(written.grid, written.clues))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="puzzles to time the solver on"
    )
    parser.add_argument(
        "--first", type=whole_number(1, PUZZLES), default=PUZZLES, help="make only this many"
    )
    args = parser.parse_args()
    try:
        files = {file: read_puzzles(file) for file in args.files}
    except InputError as error:
        parser.error(str(error))
    print(f"{'milliseconds of CPU':28}{'cases':>8}{'median':>10}{'slowest':>10}")
    making = timed("make and grade a puzzle", puzzle, range(args.first))
    numbers = range(min(args.first, Series.EXPERT.length))
    expert = timed("make an expert puzzle", puzzle, map(Series.EXPERT.id, numbers))
    hinting = timed("find a hint", lambda case: next_hint(*case), hinted_boards(HINTED_PUZZLES))
    solving = [timed(f"solve {file.name}", explain, puzzles) for file, puzzles in files.items()]
    targets = {
        f"the median puzzle takes {MEDIAN_MS} ms": median(making) <= MEDIAN_MS,
        f"any puzzle or hint takes {FRAME_MS} ms": max(making + hinting) <= FRAME_MS,
        f"the median expert puzzle takes {EXPERT_MEDIAN_MS} ms": median(expert) <= EXPERT_MEDIAN_MS,
        f"any expert puzzle takes {EXPERT_MS} ms": max(expert) <= EXPERT_MS,
        f"solving takes {SOLVE_MS} ms": all(max(times) <= SOLVE_MS for times in solving),
    }
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED'}: {target} at most")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
