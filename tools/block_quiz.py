"""Write sheets of Sherlock's blocks, shuffled and uncaptioned, for a fresh viewer to name.

python -m tools.block_quiz FOLDER [--seed N]

Give the viewer the four sheets and names.txt. The answers are in FOLDER/key/.
"""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.widgets.clue_art import clue_sprite
from retrocluedo.sherlock.clues import Block, Clue, Kind
from retrocluedo.sherlock.grid import SIZE, STANDARD
from retrocluedo.sherlock.reasoning.wording import NAMES
from retrocluedo.storage.sherlock.image_set import EMPTY, SIDE, built_in

CELL = 160
LABEL = 28
GROUND = (40, 40, 40)  # No CPC colour, so that a block's dark edges show.


def half(block: Block) -> Sprite:
    return built_in().half(block).enlarged(12)


def negated(block: Block) -> Sprite:
    """The middle of a NOT NEXT TO clue between black blocks, as far out as the sign reaches."""
    images = built_in().replacing({EMPTY: bytes(SIDE * SIDE)})
    clue = clue_sprite(Clue(Kind.NOT_NEXT_TO, (EMPTY, block)), images)
    return Sprite(clue.pixels[:, SIDE - 5 : 5 - SIDE]).enlarged(6)


def sheet(pictures: Sequence[Sprite], green: bool) -> Image.Image:
    """Each picture stands under its number."""
    inks = np.array([*(colour.rgb(green) for colour in Colour), GROUND], np.uint8)
    page = Image.new("RGB", (SIZE * CELL, SIZE * CELL), GROUND)
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(18)
    for index, picture in enumerate(pictures):
        x, y = index % SIZE * CELL + CELL // 2, index // SIZE * CELL + LABEL
        pen.text((x, y - 4), str(index + 1), "white", font, anchor="ms")
        page.paste(Image.fromarray(inks[picture.pixels]), (x - picture.width // 2, y))
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    args = parser.parse_args()
    chance = random.Random(args.seed)
    (args.folder / "key").mkdir(parents=True, exist_ok=True)
    (args.folder / "names.txt").write_text("".join(", ".join(row) + "\n" for row in NAMES))
    for kind, draw in (("half", half), ("not", negated)):
        for monitor in ("green", "colour"):
            blocks = chance.sample(STANDARD.blocks, len(STANDARD.blocks))
            page = sheet([draw(block) for block in blocks], monitor == "green")
            page.save(args.folder / f"{kind}_{monitor}.png")
            answers = (f"{n}: {NAMES[row][item]}\n" for n, (row, item) in enumerate(blocks, 1))
            (args.folder / "key" / f"{kind}_{monitor}.txt").write_text("".join(answers))


if __name__ == "__main__":
    main()
