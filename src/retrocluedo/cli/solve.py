"""``retrocluedo solve``: each puzzle in a file, step by step."""

import argparse
import json
import sys
from collections.abc import Iterator

from tqdm import tqdm

from retrocluedo.cli.solution_table import solution_table
from retrocluedo.cli.terminal import print_answer, print_result
from retrocluedo.errors import InputError
from retrocluedo.sherlock.reasoning.narration import Narrator
from retrocluedo.sherlock.reasoning.search import TooHardError
from retrocluedo.sherlock.reasoning.solver import MAX_TRIALS, Answer, Solvability, solve
from retrocluedo.sherlock.reasoning.wording import describe, spell
from retrocluedo.storage.user_files.puzzle_file import WrittenPuzzle, read_puzzles

_EXAMPLE = """a puzzle, where a block is its name or [row, item], and all counts start at 0:
  {"items": [["Ann", "Bob", "Cy"], ["cat", "dog", "eel"]],
   "clues": [["at", "Bob", 0], ["same", "Ann", "eel"], ["between", "cat", "Cy", "eel"]]}

the kinds of clue, by what follows the kind:
  A           at_an_end
  A, column   at, not_at
  A, [...]    among
  A, B        same, not_same, next_to, not_next_to, left_of, right_of,
              directly_left_of, directly_right_of
  A, B, n     apart
  A, B, C     between (side by side), not_between, somewhere_between, either
  CLUE        not
  CLUE, ...   any_of, exactly_one, one_false

Without "items" or "size": [rows, columns], the board is 6 by 6.
If no clue speaks of position or order, the first row stands as listed."""
_REFUSAL = f"too hard: not settled within the limit of {MAX_TRIALS:,} trials"
_REFUSED: dict[str, object] = {"status": "refused", "solution": None, "steps": []}
_PROGRESS_DELAY = 1  # Seconds.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLE
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("file", metavar="FILE", help="one JSON puzzle or one a line; - is stdin")
    parser.add_argument("--json", action="store_true", help="print a line of JSON a puzzle")


def run(args: argparse.Namespace) -> int:
    puzzles = read_puzzles(args.file)
    status, refused = 0, []
    # It shows only on a terminal, and only for a long job.
    with tqdm(
        unit=" trials", unit_scale=True, delay=_PROGRESS_DELAY, leave=False, disable=None
    ) as progress:
        for count, puzzle in enumerate(puzzles):
            progress.set_description_str(f"Puzzle {count + 1:,} of {len(puzzles):,}", refresh=False)
            try:
                answer = solve(puzzle.grid, puzzle.clues, MAX_TRIALS, progress.update)
                if answer.status is not Solvability.UNIQUE:
                    status = 1
                if args.json:
                    lines = [json.dumps(_summary(puzzle, answer))]
                else:
                    lines = [*_report(puzzle, answer)]
            except TooHardError:
                refused.append(puzzle.place)
                lines = [json.dumps(_REFUSED) if args.json else _REFUSAL]
            if sys.stdout.isatty() and progress.format_dict["elapsed"] >= _PROGRESS_DELAY:
                progress.clear()
            if args.json:
                print_result(lines)
            else:
                print_answer(count, puzzle.place, lines)
    if refused:
        others = f", nor were {len(refused) - 1} more" if len(refused) > 1 else ""
        raise InputError(f"{refused[0]}: {_REFUSAL}{others}")
    return status


def _summary(puzzle: WrittenPuzzle, answer: Answer) -> dict[str, object]:
    narrator = Narrator(puzzle.clues, puzzle.names)
    summary: dict[str, object] = {
        "status": answer.status,
        "solution": answer.solutions[0] if answer.status is Solvability.UNIQUE else None,
        "steps": [" ".join(map(str.lstrip, lines)) for lines in narrator.passages(answer)],
    }
    if count := answer.counted:
        summary["solutions"] = answer.solutions
        summary["count"] = count.solutions if count.exact else None
        if not count.exact:
            summary["at_least"] = count.solutions
    elif answer.status is Solvability.NONE:
        summary["conflict"] = [narrator.number(clue) - 1 for clue in answer.conflict]
    return summary


def _report(puzzle: WrittenPuzzle, answer: Answer) -> Iterator[str]:
    narrator = Narrator(puzzle.clues, puzzle.names)
    if answer.status is Solvability.NONE:
        yield f"no solution: {narrator.conflict(answer.conflict)}"
        yield ""
        for clue in answer.conflict:
            yield f"  Clue {narrator.number(clue)}: {spell(describe(clue), puzzle.names)}"
        if advice := narrator.advice(answer):
            yield from ("", advice)
    elif count := answer.counted:
        yield f"several solutions: {'' if count.exact else 'at least '}{count.solutions:,}"
    else:
        yield "one solution"
    yield ""
    for number, (first, *rest) in enumerate(narrator.passages(answer), 1):
        yield f"{number:3}. {first}"
        yield from (f"     {line}" for line in rest)
    titles = ["Solution"] if answer.status is Solvability.UNIQUE else ["One solution", "Another"]
    for title, solution in zip(titles, answer.solutions, strict=False):
        yield from ("", f"{title}:", *solution_table(solution, puzzle.names))
