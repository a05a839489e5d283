"""``retrocluedo sherlock [N]``: straight into Sherlock, or into one of its puzzles."""

import argparse
from functools import partial

from retrocluedo.cli import play
from retrocluedo.cli.arguments import whole_number
from retrocluedo.screens.boot.games import sherlock
from retrocluedo.sherlock.catalogue import PUZZLES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    number = whole_number(0, PUZZLES - 1)
    parser.add_argument("number", nargs="?", type=number, metavar="N", help="the puzzle to play")
    play.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    command = "sherlock" if args.number is None else f"sherlock {args.number}"
    return play.run(args, partial(sherlock, number=args.number), command)
