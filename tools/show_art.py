"""Render an art file to a PNG contact sheet, in colour above and in green below.

python -m tools.show_art cluedo/portraits out.png [--only NAME ...] [--scale 4]
"""

import argparse
from collections.abc import Iterable

import numpy as np
from PIL import Image

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.sprite import CLEAR, Sprite

GAP = 2
GROUND = (70, 80, 90)  # No CPC colour, so that clear pixels stand out.


def contact_sheet(sprites: Iterable[Sprite], width: int = 400) -> Image.Image:
    places, x, y, bottom = [], GAP, GAP, 0
    for sprite in sprites:
        if x > GAP and x + sprite.width > width:
            x, y = GAP, bottom
        places.append((sprite, x, y))
        x += sprite.width + GAP
        bottom = max(bottom, y + sprite.height + GAP)
    right = max(x + sprite.width for sprite, x, _ in places) + GAP
    sheet = np.full((bottom, right), CLEAR, np.uint8)
    for sprite, x, y in places:
        sheet[y : y + sprite.height, x : x + sprite.width] = sprite.pixels
    monitors = [[*(colour.rgb(green) for colour in Colour), GROUND] for green in (False, True)]
    return Image.fromarray(np.vstack([np.array(rgb, np.uint8)[sheet] for rgb in monitors]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("art", help="a file under assets/, without .art")
    parser.add_argument("png")
    parser.add_argument("--only", nargs="+", metavar="NAME")
    parser.add_argument("--scale", type=int, default=4)
    args = parser.parse_args()
    sprites = art(args.art)
    sheet = contact_sheet((sprites[name] for name in args.only or sprites), 1600 // args.scale)
    size = sheet.width * args.scale, sheet.height * args.scale
    sheet.resize(size, Image.Resampling.NEAREST).save(args.png)


if __name__ == "__main__":
    main()
