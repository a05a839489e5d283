"""``retrocluedo pad``: a page of detective notes to print, for those who like a pencil."""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cli.output_file import save_output
from retrocluedo.cluedo.cards import CATEGORIES
from retrocluedo.cluedo.setup import MOST_PLAYERS
from retrocluedo.errors import InputError
from retrocluedo.machine.font import NARROW, WIDE, Font
from retrocluedo.storage.png import encode_png

PAPER, RULE, INK = range(3)
_COLOURS = [(255, 255, 255), (170, 170, 170), (0, 0, 0)]
_HEADINGS = "WHO?", "WITH WHAT?", "WHERE?"
_WIDTH, _HEIGHT = 248, 350
"""Of one sheet. Four fill a page of A4."""
_MARGIN, _NAMES, _ROW, _SCALE = 18, 86, 12, 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.png", type=Path, help="the picture to write")


def run(args: argparse.Namespace) -> int:
    if args.file.suffix.lower() != ".png":
        raise InputError(f"{args.file}: the pad is a PNG, so end the name with .png")
    page = encode_png(np.tile(_sheet(), (2, 2)), _COLOURS, _SCALE, dots_per_inch=300)
    save_output(str(args.file), lambda: page)
    return 0


def _sheet() -> NDArray[np.uint8]:
    sheet = np.full((_HEIGHT, _WIDTH), PAPER, np.uint8)
    left, right = _MARGIN, _WIDTH - _MARGIN

    def write(text: str, x: int, y: int, font: Font = NARROW) -> None:
        mask = font.mask(text)
        sheet[y : y + font.height, x : x + mask.shape[1]][mask] = INK

    write("DETECTIVE NOTES", (_WIDTH - WIDE.width("DETECTIVE NOTES")) // 2, 14, WIDE)
    top = y = 26
    rows = [("Players", NARROW)]
    for heading, cards in zip(_HEADINGS, CATEGORIES, strict=True):
        rows += [(heading, WIDE), *((card.full_name, NARROW) for card in cards)]
    for text, font in rows:
        write(text, left + 2, y + 3, font)
        y += _ROW
        sheet[y, left : right + 1] = RULE
    for x in np.linspace(left + _NAMES, right, MOST_PLAYERS + 2, dtype=int):
        sheet[top:y, x] = RULE
    return sheet
