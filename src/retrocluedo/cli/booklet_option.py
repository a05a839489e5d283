"""The ``--pdf`` option of ``puzzle`` and ``case``. `things` is what the booklet holds."""

import argparse

from retrocluedo.errors import InputError

MOST_IN_BOOKLET = 200


def add_booklet(parser: argparse.ArgumentParser, things: str) -> None:
    parser.add_argument(
        "--pdf",
        metavar="FILE",
        help=f"make a booklet of up to {MOST_IN_BOOKLET} {things}, with the answers at the back",
    )


def check_booklet_size(count: int, things: str) -> None:
    if count > MOST_IN_BOOKLET:
        raise InputError(
            f"--pdf holds at most {MOST_IN_BOOKLET} {things}, not {count:,}: give a shorter range"
        )
