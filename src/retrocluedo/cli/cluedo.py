"""``retrocluedo cluedo``: straight into Computer Cluedo."""

import argparse
from functools import partial

from retrocluedo.cli import play
from retrocluedo.cli.rules_option import add_rules
from retrocluedo.errors import InputError
from retrocluedo.host.phones.addresses import Endpoint, parse_endpoint
from retrocluedo.screens.boot.games import cluedo


def add_arguments(parser: argparse.ArgumentParser) -> None:
    play.add_arguments(parser)
    add_rules(parser)
    parser.add_argument(
        "--phones",
        nargs="?",
        const="",
        type=_endpoint,
        metavar="ADDRESS[:PORT]",
        help="invite each person's phone, on the home network; port 0 is any free one",
    )


def run(args: argparse.Namespace) -> int:
    command = "cluedo" + (f" --rules {args.rules}" if args.rules else "")
    return play.run(args, partial(cluedo, titles=False, rules=args.rules), command, args.phones)


def _endpoint(text: str) -> Endpoint:
    try:
        return parse_endpoint(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
