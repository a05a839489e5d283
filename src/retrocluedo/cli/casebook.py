"""``retrocluedo casebook [N | today]``: the Casebook's menu, or straight into a case."""

import argparse
from datetime import date
from functools import partial

from retrocluedo.cli import play
from retrocluedo.cli.arguments import refusing
from retrocluedo.screens.boot.games import casebook
from retrocluedo.screens.casebook.address import parse_case


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "case", nargs="?", type=_case, metavar="N", help="a case's number, or today, or a date"
    )
    play.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    command = "casebook" if args.case is None else f"casebook {args.case}"
    return play.run(args, partial(casebook, case=args.case), command)


def _case(text: str) -> int | date:
    with refusing("case", text):
        return parse_case(text)
