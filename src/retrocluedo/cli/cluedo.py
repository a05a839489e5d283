"""``retrocluedo cluedo``: straight into Computer Cluedo."""

import argparse
from functools import partial

from retrocluedo.cli import play
from retrocluedo.screens.boot.games import cluedo

add_arguments = play.add_arguments


def run(args: argparse.Namespace) -> int:
    return play.run(args, partial(cluedo, titles=False), "cluedo")
