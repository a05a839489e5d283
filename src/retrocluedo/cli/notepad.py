"""``retrocluedo notepad [FILE]``: the notepad for a game on a real board."""

import argparse
import shlex
from functools import partial

from retrocluedo.cli import play
from retrocluedo.screens.boot.games import run_program
from retrocluedo.storage.notepad import records


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a record to open, as odds reads")
    play.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.file is None:
        return play.run(args, partial(run_program, "notepad"), "notepad")
    program = partial(run_program, "notepad", records=records.read(args.file))
    return play.run(args, program, f"notepad {shlex.quote(args.file)}")
