"""``retrocluedo pad``: a page of detective notes to print, for those who like a pencil."""

import argparse
from pathlib import Path

from retrocluedo.cli.output_file import save_output
from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.errors import InputError
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.printout.notes import draw_pad
from retrocluedo.screens.paper.page import PAGE
from retrocluedo.screens.paper.pdf import pdf
from retrocluedo.work import finish

_A4 = Box(0, 0, 2480, 3500)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.png|FILE.pdf", type=Path, help="the file to write")
    parser.add_argument(
        "--american",
        action="store_true",
        help="Knife, Wrench, Lead Pipe, Mr Green and Miss Scarlet",
    )
    parser.add_argument("--orchid", action="store_true", help="Dr Orchid in place of Mrs White")


def run(args: argparse.Namespace) -> int:
    edition = Edition(args.american, args.orchid)
    match args.file.suffix.lower():
        case ".png":
            save_output(str(args.file), lambda: draw_pad(_A4, edition).png())
        case ".pdf":
            pages = [draw_pad(PAGE, edition)]
            save_output(str(args.file), lambda: finish(pdf("Detective Notes", pages)))
        case _:
            raise InputError(f"{args.file}: end the name with .png or .pdf")
    return 0
