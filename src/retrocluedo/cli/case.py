"""``retrocluedo case``: the Casebook's cases in words, as JSON, or as a booklet to print."""

import argparse
from collections.abc import Iterator
from datetime import date

from retrocluedo.cli.arguments import number_range, refusing
from retrocluedo.cli.booklet_option import add_booklet, check_booklet_size
from retrocluedo.cli.output_file import save_output
from retrocluedo.cli.terminal import print_result
from retrocluedo.cluedo.cases.catalogue import CASES, Case, case, of_the_day
from retrocluedo.cluedo.cases.lines import line_words, table_words, theory_words
from retrocluedo.cluedo.cases.proof import proving
from retrocluedo.screens.casebook.address import parse_case
from retrocluedo.storage.user_files.case_file import case_json
from retrocluedo.work import finish


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "numbers",
        type=_case_numbers,
        metavar="N[-M]",
        help=f"a case from 0 to {CASES - 1}, a range, today or a date",
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON a case")
    parser.add_argument("--solution", action="store_true", help="show the murder and its proof")
    add_booklet(parser, "cases")


def run(args: argparse.Namespace) -> int:
    numbers: range = args.numbers
    if args.pdf is not None:
        check_booklet_size(len(numbers), "cases")
        from retrocluedo.screens.cluedo.printout.booklet import casebook_pdf  # Slow to import.

        save_output(args.pdf, lambda: finish(casebook_pdf([*map(case, numbers)])))
    if args.json:
        for made in map(case, numbers):
            print_result([case_json(made)])
    elif args.pdf is None:
        for made in map(case, numbers):
            gap = [] if made.number == numbers[0] else [""]
            print_result([*gap, *_in_words(made, args.solution)])
    return 0


def _case_numbers(text: str) -> range:
    """An argparse type for ``N[-M]``, or a day."""
    with refusing("case", text):
        return number_range(text, _case_number)


def _case_number(text: str) -> int:
    named = parse_case(text)
    return of_the_day(named) if isinstance(named, date) else named


def _in_words(made: Case, with_solution: bool) -> Iterator[str]:
    yield from (f"Case {made.number}, grade {made.grade}", "", *table_words(made), "")
    for number, line in enumerate(made.lines, 1):
        yield f"{number:3}. {line_words(line)}"
    yield from ("", "Who did it, with what, and where?")
    if with_solution:
        yield from ("", f"Solution: {theory_words(made.murder)}.")
        for number, step in enumerate(finish(proving(made)), 1):
            yield f"{number:3}. {step.cited}"
