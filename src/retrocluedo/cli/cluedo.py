"""``retrocluedo cluedo``: straight into Computer Cluedo."""

import argparse
from functools import partial

from retrocluedo.cli import play
from retrocluedo.cli.rules_option import add_rules
from retrocluedo.screens.boot.games import cluedo


def add_arguments(parser: argparse.ArgumentParser) -> None:
    play.add_arguments(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    command = "cluedo" + (f" --rules {args.rules}" if args.rules else "")
    return play.run(args, partial(cluedo, titles=False, rules=args.rules), command)
