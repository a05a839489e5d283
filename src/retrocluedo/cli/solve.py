"""``retrocluedo solve``: each puzzle in a file, step by step."""

import argparse
import json
from collections.abc import Iterator

from retrocluedo.cli.solution_table import solution_table
from retrocluedo.errors import InputError
from retrocluedo.sherlock.narration import Narrator
from retrocluedo.sherlock.search import TooHardError
from retrocluedo.sherlock.solver import MAX_TRIALS, Answer, Status, solve
from retrocluedo.sherlock.wording import describe, spell
from retrocluedo.storage.sherlock.puzzle_file import WrittenPuzzle, read_puzzles

_EXAMPLE = """a puzzle, where a block is [row, item] and all counts start at 0:
  {"items": [["Ann", "Bob", "Cy"], ["cat", "dog", "eel"]],
   "clues": [["at", [0, 1], 0], ["same", [0, 0], [1, 2]], ["between", [1, 0], [0, 2], [1, 2]]]}
not_same, next_to, not_next_to and left_of are written like same, and not_between like between.
Without "items" or "size": [rows, columns], the board is 6 by 6."""
_REFUSAL = f"too hard: not settled within the limit of {MAX_TRIALS:,} trials"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLE
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("file", metavar="FILE", help="one JSON puzzle or one a line; - is stdin")
    parser.add_argument("--json", action="store_true", help="print a line of JSON a puzzle")


def run(args: argparse.Namespace) -> int:
    status = 0
    refused = []
    for count, puzzle in enumerate(read_puzzles(args.file)):
        try:
            answer = solve(puzzle.grid, puzzle.clues, MAX_TRIALS)
        except TooHardError:
            refused.append(puzzle.place)
            summary: dict[str, object] = {"status": "refused", "solution": None, "steps": []}
            print(json.dumps(summary) if args.json else _heading(count, puzzle) + _REFUSAL)
            continue
        if args.json:
            print(json.dumps(_summary(puzzle, answer)))
        else:
            print(_heading(count, puzzle) + "\n".join(_report(puzzle, answer)))
        if answer.status is not Status.UNIQUE:
            status = 1
    if refused:
        others = f", nor were {len(refused) - 1} more" if refused[1:] else ""
        raise InputError(f"{refused[0]}: {_REFUSAL}{others}")
    return status


def _heading(count: int, puzzle: WrittenPuzzle) -> str:
    return "\n" * bool(count) + f"{puzzle.place}: "


def _summary(puzzle: WrittenPuzzle, answer: Answer) -> dict[str, object]:
    narrator = Narrator(puzzle.clues, puzzle.names)
    summary: dict[str, object] = {
        "status": answer.status,
        "solution": answer.solutions[0] if answer.status is Status.UNIQUE else None,
        "steps": [" ".join(map(str.lstrip, lines)) for lines in narrator.passages(answer)],
    }
    if answer.status is Status.SEVERAL:
        summary["solutions"] = answer.solutions
    elif answer.status is Status.NONE:
        summary["conflict"] = [narrator.number(clue) - 1 for clue in answer.conflict]
    return summary


def _report(puzzle: WrittenPuzzle, answer: Answer) -> Iterator[str]:
    narrator = Narrator(puzzle.clues, puzzle.names)
    if answer.status is Status.NONE:
        yield f"no solution: {narrator.conflict(answer.conflict)}\n"
        for clue in answer.conflict:
            yield f"  Clue {narrator.number(clue)}: {spell(describe(clue), puzzle.names)}"
    else:
        yield "one solution" if answer.status is Status.UNIQUE else "several solutions"
    yield ""
    for number, (first, *rest) in enumerate(narrator.passages(answer), 1):
        yield f"{number:3}. {first}"
        yield from (f"     {line}" for line in rest)
    titles = ["Solution"] if answer.status is Status.UNIQUE else ["One solution", "Another"]
    for title, solution in zip(titles, answer.solutions, strict=False):
        yield f"\n{title}:\n{solution_table(solution, puzzle.names)}"
