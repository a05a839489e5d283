"""Picks the command, runs it, and turns what goes wrong into one line and an exit status."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from retrocluedo import __version__
from retrocluedo.cli.terminal import print_message
from retrocluedo.errors import InputError

# Each is a module here with add_arguments(parser) and run(args) -> exit status. Only the one
# asked for is imported, so that none pays for another's start-up.
COMMANDS = {
    "cluedo": "play Computer Cluedo",
    "sherlock": "play Sherlock, or with a number that puzzle",
    "casebook": "play the Casebook, or with a number that case",
    "notepad": "keep notes for a game of Cluedo on a real board",
    "puzzle": "print numbered Sherlock puzzles",
    "solve": "solve puzzles from a file, step by step",
    "odds": "work out the exact chances in a Cluedo record",
    "arena": "play computer detectives against each other",
    "case": "print numbered cases from the Casebook",
    "pad": "make a page of Cluedo's detective notes, to print",
}
BAD_USAGE = 2
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, without the program's name, and return its exit status."""
    if sys.stdout is None:  # As when started from a desktop icon.
        sys.stdout = io.StringIO()
    if sys.stderr is None:  # Or else print would send errors to stdout.
        sys.stderr = io.StringIO()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # A terminal has its own encoding, which a name may not suit.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except InputError as error:
        return _complain(str(error))
    except SystemExit:  # How argparse ends --help and --version.
        return 0
    except OSError as error:
        # Python flushes stdout once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return 0
        return _complain(f"{error.filename or 'stdout'}: {error.strerror}")
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or as_windows_says


def _complain(message: str) -> int:
    print_message(message)
    return BAD_USAGE


def _run(words: list[str]) -> int:
    if words and not words[0].startswith("-"):
        name = words.pop(0)
        if name not in COMMANDS:
            raise InputError(f"no command {name!r}: choose from {', '.join(COMMANDS)}")
        parser = Parser(prog=f"retrocluedo {name}", description=COMMANDS[name])
    else:
        name = "play"
        listing = "".join(f"\n  {command:10}{what}" for command, what in COMMANDS.items())
        parser = Parser(
            prog="retrocluedo",
            usage="%(prog)s [COMMAND] [OPTIONS]",
            description="Power on the micro, or run a command.",
            epilog=f"commands, each with its own --help:{listing}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    command = import_module(f"retrocluedo.cli.{name}")
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(words))
    return status
