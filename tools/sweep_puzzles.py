"""Checks every promise of a series on all its puzzles, and prints its statistics.

Run it as ``python -m tools.sweep_puzzles [SERIES...]``. It exits with 1 if a promise is broken.
"""

import argparse
import hashlib
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from multiprocessing import Pool
from statistics import mean, median
from typing import NamedTuple

from tqdm import tqdm

from retrocluedo.cli.arguments import whole_number
from retrocluedo.sherlock.catalogue import RECIPES, Puzzle, puzzle
from retrocluedo.sherlock.catalogue.grading import GRADES
from retrocluedo.sherlock.clues import PICTURED_KINDS, Kind
from retrocluedo.sherlock.deducer import Deducer, Rule
from retrocluedo.sherlock.grid import STANDARD
from retrocluedo.sherlock.play.board import Board
from retrocluedo.sherlock.play.moves import marked
from retrocluedo.sherlock.reasoning.hints import WhatIfHint, next_hint
from retrocluedo.sherlock.series import PUZZLES, PuzzleId, Series
from retrocluedo.storage.user_files.puzzle_file import puzzle_json
from tools import puzzle_oracle

# The SHA-256 of what `retrocluedo puzzle --json` prints for a whole series. None may ever change.
DIGESTS = {
    Series.THREE: "31333f9c4ec04c4a290e942228e77888e084c6b24d3e6d757459fd2e23a00b7b",
    Series.FOUR: "8c72dd8000d7222c763f1dfaa75f3ca8f2cd322f4c9b794d648ddd425e906421",
    Series.FIVE: "f3e776bb07f4eb62993f82d43a3038b7369bc16ec7f136d87ada0f7f5df9cfe9",
    Series.CLASSIC: "9ec6fde91ab02c231c1011ece3a2b98a475d8e1c23ab709d92d025c3756d35b4",
    Series.EXPERT: "976d0f08b98ff5cb1c0f27ee670d8e4390e305a790f4d4a5c79b8021b3f166b4",
}
LONGEST_CHAIN = 10


class Findings(NamedTuple):
    line: str
    solution: bytes
    grade: int
    givens: int
    lone_blocks: int
    horizontal: int
    vertical: int
    kinds: Counter[Kind]
    hints: int
    chains: list[int]
    """The steps of each what-if among the hints."""
    faults: list[str]


def examine(made: Puzzle) -> Findings:
    line = puzzle_json(made)
    written = json.loads(line)
    vertical = sum(clue.kind.vertical for clue in made.clues)
    horizontal = len(made.clues) - vertical
    mentioned = {block for clue in made.givens + made.clues for block in clue.blocks}
    hints, chains = _follow_hints(made)
    grid, recipe, expert = made.grid, RECIPES[made.series], made.series is Series.EXPERT
    lone = sorted({*grid.blocks} - mentioned) if grid is STANDARD else []
    solutions = puzzle_oracle.solutions(written["clues"], grid.height, grid.width)
    promises = {
        "has one solution": solutions == [written["solution"]],
        "is solved by hints": hints is not None,
        "needs every clue": expert or not _has_spare_clue(made),
        "needs a what-if only if expert": hints is None or bool(chains) == expert,
        "has only short what-ifs": max(chains, default=0) <= LONGEST_CHAIN,
        "repeats no block in a clue": all(len({*c.blocks}) == len(c.blocks) for c in made.clues),
        "has 0 to 3 givens": len(made.givens) <= 3,
        "lists its lone blocks": list(made.lone_blocks) == lone,
        "fits its horizontal slots": horizontal <= recipe.most_horizontal,
        "fits its vertical slots": vertical + len(made.lone_blocks) <= recipe.most_vertical,
    }
    return Findings(
        line,
        bytes(item for row in made.solution for item in row),
        made.grade,
        len(made.givens),
        len(made.lone_blocks),
        horizontal,
        vertical,
        Counter(clue.kind for clue in made.clues),
        hints or 0,
        chains,
        [f"puzzle {made.id} {promise}" for promise, kept in promises.items() if not kept],
    )


def _follow_hints(made: Puzzle) -> tuple[int | None, list[int]]:
    """How many hints it takes, or None if they do not lead to the solution; and the what-ifs."""
    board, count, chains = Board.start(made.givens, made.grid), 0, []
    while not board.finished:
        try:
            hint = next_hint(made, board)
        except ValueError:
            return None, chains
        if (after := marked(board, hint.move)) == board:
            return None, chains
        if isinstance(hint, WhatIfHint):
            chains.append(len(hint.steps))
        board, count = after, count + 1
    return count if board.agrees_with(made.solution) else None, chains


def _has_spare_clue(made: Puzzle) -> bool:
    grid = made.grid
    rules = [Rule(grid, clue) for clue in made.givens + made.clues]
    deducer, position = Deducer(grid), grid.split(grid.everything)
    for index, rule in enumerate(rules):
        if rule.clue.kind is not Kind.AT:
            trial = position.copy()
            deducer.push(rules[index + 1 :], trial)
            deducer.pop(rules[index + 1 :])
            if grid.join(trial) == grid.pack(made.solution):
                return True
        deducer.push([rule], position)
    return False


def digest(lines: Sequence[str]) -> str:
    return hashlib.sha256("".join(f"{line}\n" for line in lines).encode()).hexdigest()


def broken_promises(found: Sequence[Findings], series: Series = Series.CLASSIC) -> Iterator[str]:
    for one in found:
        yield from one.faults
    clues, puzzles = _kind_counts(found)
    grades = Counter(one.grade for one in found)
    horizontal = [kind for kind in PICTURED_KINDS if not kind.vertical]
    least = 0.25 if series is Series.CLASSIC else 0.2
    promises = {
        # The smallest boards have too few solutions to go round.
        "every solution is distinct": series.grid.width < 5 or _distinct(found) == len(found),
        f"each kind is in {least:.0%} of puzzles": min(puzzles[k] for k in PICTURED_KINDS)
        >= least * len(found),
        "no kind is over 35% of clues": max(clues.values()) <= 0.35 * clues.total(),
        "each grade holds a tenth": min(grades[grade] for grade in GRADES) >= len(found) / 10,
    }
    if series is Series.CLASSIC:
        commonest = max(horizontal, key=clues.__getitem__)
        promises["next_to is the commonest across"] = commonest is Kind.NEXT_TO
    if len(found) == series.length:
        promises["the digest is unchanged"] = digest([one.line for one in found]) == DIGESTS[series]
    yield from (promise for promise, kept in promises.items() if not kept)


def _distinct(found: Sequence[Findings]) -> int:
    return len({one.solution for one in found})


def _kind_counts(found: Sequence[Findings]) -> tuple[Counter[Kind], Counter[Kind]]:
    """For each kind, how many clues it has, and how many puzzles."""
    clues = Counter(kind for one in found for kind in one.kinds.elements())
    return clues, Counter(kind for one in found for kind in one.kinds)


def print_statistics(found: Sequence[Findings]) -> None:
    counts: dict[str, Callable[[Findings], int]] = {
        "horizontal clues": lambda one: one.horizontal,
        "vertical clues": lambda one: one.vertical,
        "lone blocks": lambda one: one.lone_blocks,
        "given blocks": lambda one: one.givens,
        "hints to finish": lambda one: one.hints,
    }
    print(f"{len(found):,} puzzles    least  median  most")
    for name, count in counts.items():
        values = [count(one) for one in found]
        print(f"{name:18}{min(values):5}{median(values):8.0f}{max(values):6}")
    print("\nkind         of all clues  in puzzles")
    clues, puzzles = _kind_counts(found)
    for kind in PICTURED_KINDS:
        print(f"{kind:12}{clues[kind] / clues.total():13.1%}{puzzles[kind] / len(found):12.1%}")
    print("\ngrade  puzzles  mean clues  mean givens  mean hints  longest gap  mean what-ifs")
    for grade in sorted({one.grade for one in found}):
        numbers = [number for number, one in enumerate(found) if one.grade == grade]
        these = [found[number] for number in numbers]
        gap = max(b - a for a, b in pairwise([*numbers, numbers[0] + len(found)]))
        print(
            f"{grade:5}{len(these) / len(found):9.1%}"
            f"{mean(one.horizontal + one.vertical for one in these):12.1f}"
            f"{mean(one.givens for one in these):13.1f}"
            f"{mean(one.hints for one in these):12.1f}{gap:13}"
            f"{mean(len(one.chains) for one in these):15.1f}"
        )
    if chains := Counter(steps for one in found for steps in one.chains):
        print(f"\nwhat-ifs by their steps: {dict(sorted(chains.items()))}")
    print(f"\ndigest {digest([one.line for one in found])}")


def _examine_number(number: PuzzleId) -> Findings:
    return examine(puzzle(number))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--first", type=whole_number(1, PUZZLES), default=PUZZLES, help="sweep only this many"
    )
    parser.add_argument("series", nargs="*", type=Series, help="all of them, if none is named")
    args, broken = parser.parse_args(), []
    for series in args.series or Series:
        numbers = [series.id(number) for number in range(min(args.first, series.length))]
        with Pool() as pool:
            results = pool.imap(_examine_number, numbers, chunksize=32)
            found = list(tqdm(results, total=len(numbers), unit="puzzle", disable=None))
        print(f"\n{series}")
        print_statistics(found)
        broken += [f"{series}: {promise}" for promise in broken_promises(found, series)]
    print("\n".join(f"NOT TRUE: {promise}" for promise in broken) or "Every promise is kept.")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
