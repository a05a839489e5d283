"""Loading from tape: stripes in the border, blocks counted, and the program's picture arriving."""

from functools import cache

import numpy as np

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.palette import Palette
from retrocluedo.machine.sprite import CLEAR, Sprite
from retrocluedo.programs import ProgramEntry
from retrocluedo.resources import asset_names
from retrocluedo.ui.flow import pause

BLOCKS = 8
"""A CPC keeps every eighth line of its picture together, so each block brings one line in eight."""
_LINES_IN_BLOCK = SCREEN.height // BLOCKS
_LINE_FRAMES = 2
_FOOT = Box(0, 188, SCREEN.width, 12)

# Real stripes flickered, which can bring on a seizure. These two colours are nearly as bright as
# each other, and the stripes roll so slowly that no place flashes even three times a second.
_STRIPE_COLOURS = Colour.SKY, Colour.OLIVE
_STRIPE_HEIGHTS = 4, 4, 8, 8, 4, 4, 4, 4, 8, 8, 8, 8
_ROLL_FRAMES = 4
_STRIPES = tuple(
    _STRIPE_COLOURS[index % 2]
    for index, height in enumerate(_STRIPE_HEIGHTS)
    for _ in range(height)
)


def load_from_tape(micro: Micro, program: ProgramEntry) -> Dialogue[None]:
    """Any key skips the rest."""
    picture = _loading_picture(program.name)
    inks = Palette.for_picture(picture, [Colour.BLACK, Colour.WHITE])
    rows = np.arange(SCREEN.height)
    arrives_at = rows % BLOCKS * _LINES_IN_BLOCK + rows // BLOCKS
    line = 0

    def draw(screen: Framebuffer) -> None:
        screen.clear(inks)
        screen.blit(picture, 0, 0)
        screen.pixels[arrives_at > line] = inks.ink(Colour.BLACK)
        rolled = -(line * _LINE_FRAMES // _ROLL_FRAMES) % len(_STRIPES)
        screen.stripes = _STRIPES[rolled:] + _STRIPES[:rolled]
        screen.fill(_FOOT, Colour.BLACK)
        news = f"Loading {program.name.upper()} block {line // _LINES_IN_BLOCK + 1}"
        screen.text(news, 4, _FOOT.y + 3, Colour.WHITE, WIDE)
        screen.part(SCREEN._replace(height=_FOOT.y))
        with screen.undescribed():
            screen.text(
                "Any key skips", _FOOT.right - 4, _FOOT.y + 3, Colour.WHITE, align=Align.RIGHT
            )

    with micro.showing(draw, [("ANY KEY", "Skip the loading")], whole=True):
        for line in range(SCREEN.height):
            if line % _LINES_IN_BLOCK == 0:
                micro.speaker.play("tape")
            if (yield from pause(micro, _LINE_FRAMES)):
                break
    micro.speaker.hush()


@cache
def _loading_picture(name: str) -> Sprite:
    """The program's own title picture, if it has one, or else its box's, enlarged."""
    if f"{name}/title.art" in asset_names(".art"):
        return art(f"{name}/title")["title"]
    box = art(f"boot/{name}")["cover"].enlarged(3)
    place = SCREEN._replace(height=_FOOT.y).centred(box.width, box.height)
    margins = (place.y, SCREEN.height - place.bottom), (place.x, SCREEN.width - place.right)
    return Sprite(np.pad(box.pixels, margins, constant_values=CLEAR))
