"""The ``--rules`` option of ``cluedo`` and ``arena``."""

import argparse

from retrocluedo.cluedo.rules import Rules


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=_rules,
        metavar="|".join(Rules),
        help="quick has two dice, starts in the rooms, and deals equal hands",
    )


def _rules(name: str) -> Rules:
    if name.lower() not in list(Rules):
        raise argparse.ArgumentTypeError(f"{name!r} is not {' or '.join(Rules)}")
    return Rules(name.lower())
