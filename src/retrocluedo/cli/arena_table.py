"""Reads who is to play in an arena: levels, and users' own detectives."""

import argparse
import inspect
import pickle
import pkgutil
import sys
from pathlib import Path

from retrocluedo.cli.terminal import stdout_to_stderr
from retrocluedo.cluedo.arena import Table
from retrocluedo.cluedo.detectives import DETECTIVES, Detective
from retrocluedo.cluedo.setup import FEWEST_PLAYERS, MOST_PLAYERS


def table_named(text: str) -> Table:
    table = [_detective(name.strip()) for name in text.split(",")]
    if not FEWEST_PLAYERS <= len(table) <= MOST_PLAYERS:
        raise argparse.ArgumentTypeError(
            f"a table has {FEWEST_PLAYERS} to {MOST_PLAYERS} seats, not {len(table)}"
        )
    return table


def _detective(name: str) -> type[Detective]:
    levels = {str(level): detective for level, detective in DETECTIVES.items()}
    if name in levels:
        return levels[name]
    if ":" not in name:
        choices = f"{', '.join(levels)} or module:Class"
        raise argparse.ArgumentTypeError(f"{name!r} is not a level: use {choices}")
    # As under ``python -m``, so that the installed command finds the same modules.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        with stdout_to_stderr():
            found = pkgutil.resolve_name(name.replace(".py:", ":"))
    except (Exception, SystemExit) as error:  # Importing runs the user's code.
        cause = f"{type(error).__name__}: {error}"
        raise argparse.ArgumentTypeError(f"cannot load {name!r}: {cause}") from error
    if not (isinstance(found, type) and issubclass(found, Detective)):
        raise argparse.ArgumentTypeError(f"{name!r} is not a subclass of Detective")
    if inspect.isabstract(found):
        missing = " and ".join(sorted(found.__abstractmethods__))
        raise argparse.ArgumentTypeError(f"{name!r} must define {missing}")
    try:
        pickle.dumps(found)  # This is how it reaches the other cores.
    except (pickle.PicklingError, AttributeError) as error:
        raise argparse.ArgumentTypeError(f"{name!r} must be defined at the top level") from error
    return found
