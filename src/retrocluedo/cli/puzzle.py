"""``retrocluedo puzzle``: numbered puzzles in words, as JSON, or as a sheet or booklet to print."""

import argparse
from collections.abc import Iterator

from retrocluedo.cli.arguments import puzzle_ids
from retrocluedo.cli.booklet_option import add_booklet, check_booklet_size
from retrocluedo.cli.output_file import save_output
from retrocluedo.cli.solution_table import solution_table
from retrocluedo.cli.terminal import print_result
from retrocluedo.errors import InputError
from retrocluedo.sherlock.catalogue import Puzzle, puzzle
from retrocluedo.sherlock.reasoning.wording import NAMES, describe, listed, spell
from retrocluedo.sherlock.series import PuzzleId, Series
from retrocluedo.storage.user_files.puzzle_file import puzzle_json
from retrocluedo.work import finish


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "numbers",
        type=puzzle_ids,
        metavar="[SERIES/]N[-M]",
        help=f"a puzzle, a range, or [4x4/]today or a date; the series are {', '.join(Series)}",
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON a puzzle")
    parser.add_argument("--solution", action="store_true", help="show the solution too")
    parser.add_argument("--png", metavar="FILE", help="draw one puzzle as a sheet to print")
    add_booklet(parser, "puzzles")


def run(args: argparse.Namespace) -> int:
    numbers: list[PuzzleId] = args.numbers
    if args.png is not None and len(numbers) > 1:
        raise InputError(f"--png draws one puzzle, not {len(numbers):,}: use --pdf for a range")
    if args.pdf is not None:
        check_booklet_size(len(numbers), "puzzles")
    # Imported late, because only drawing needs numpy.
    if args.png is not None:
        from retrocluedo.screens.sherlock.printout.sheet import sheet_png

        save_output(args.png, lambda: sheet_png(puzzle(numbers[0]), args.solution))
    if args.pdf is not None:
        from retrocluedo.screens.sherlock.printout.booklet import booklet_pdf

        save_output(args.pdf, lambda: finish(booklet_pdf([*map(puzzle, numbers)])))
    if args.json:
        for made in map(puzzle, numbers):
            print_result([puzzle_json(made)])
    elif args.png is None and args.pdf is None:
        for made in map(puzzle, numbers):
            gap = [] if made.id == numbers[0] else [""]
            print_result([*gap, *_in_words(made, args.solution)])
    return 0


def _in_words(made: Puzzle, with_solution: bool) -> Iterator[str]:
    """The clues are numbered as ``solve`` numbers them."""
    yield f"Puzzle {made.id}, grade {made.grade}"
    yield ""
    size = made.grid.width
    yield f"Put each row's blocks in order, one in each of columns 1 to {size} from the left:"
    for row in made.grid.rows:
        yield "  " + " ".join(spell((block,)) for block in made.grid.blocks[row])
    yield ""
    for number, clue in enumerate(made.clues + made.givens, 1):
        yield f"{number:3}. {spell(describe(clue))}"
    if made.lone_blocks:
        yield ""
        yield f"No clue mentions {listed([spell((b,)) for b in made.lone_blocks], 'or')}."
    if with_solution:
        yield from ("", "Solution:", *solution_table(made.solution, NAMES))
