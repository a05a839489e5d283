"""``retrocluedo sherlock [[SERIES/]N | today]``: straight into Sherlock, or into a puzzle."""

import argparse
from functools import partial

from retrocluedo.cli import play
from retrocluedo.cli.arguments import puzzle_id
from retrocluedo.screens.boot.games import sherlock
from retrocluedo.sherlock.catalogue import of_the_day
from retrocluedo.sherlock.series import PuzzleId, Series
from retrocluedo.storage.today import today


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "number",
        nargs="?",
        type=_puzzle,
        metavar="[SERIES/]N",
        help=f"the puzzle to play, or today for the day's; the series are {', '.join(Series)}",
    )
    play.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    command = "sherlock" if args.number is None else f"sherlock {args.number}"
    return play.run(args, partial(sherlock, number=args.number), command)


def _puzzle(text: str) -> PuzzleId:
    if text.strip().lower() == "today":
        return of_the_day(today())
    return puzzle_id(text)
