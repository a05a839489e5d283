"""One page, in printer's dots that are black or white, so that no printer has a grey to dither."""

from PIL import Image, ImageDraw

from retrocluedo.machine.font import NARROW, Font
from retrocluedo.machine.framebuffer import Align
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.printout.line_art import drawing
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.reasoning.wording import NAMES, Sentence

DOTS_PER_INCH = 300
PAGE = Box(0, 0, 2480, 3300)
"""As wide as A4 and as tall as US Letter, so that it fits both without shrinking."""
BODY = PAGE.inset(130)
TEXT_SCALE = 4
TEXT_HEIGHT = NARROW.height * TEXT_SCALE

_BLACK, _WHITE = 0, 255


class Paper:
    def __init__(self) -> None:
        self.image = Image.new("1", (PAGE.width, PAGE.height), _WHITE)
        self.texts: list[tuple[str, Box]] = []
        self.drawings: list[tuple[str, Box]] = []
        """What has been put on the page and where, so that it can be read back."""

    def fill(self, box: Box) -> None:
        self.image.paste(_BLACK, (box.x, box.y, box.right, box.bottom))

    def outline(self, box: Box, thickness: int, radius: int = 0) -> None:
        """Boxes that touch share their edge."""
        x, y, width, height = box.moved(-(thickness // 2), -(thickness // 2))
        corners = x, y, x + width + thickness - 1, y + height + thickness - 1
        ImageDraw.Draw(self.image).rounded_rectangle(corners, radius, None, _BLACK, thickness)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        align: Align = Align.LEFT,
        font: Font = NARROW,
        scale: int = TEXT_SCALE,
    ) -> Box:
        strokes = Image.fromarray(font.mask(text).repeat(scale, 0).repeat(scale, 1))
        box = Box(x - strokes.width * align // 2, y, *strokes.size)
        self.image.paste(_BLACK, (box.x, box.y), strokes)
        self.texts.append((text, box))
        return box

    def draw(self, name: str, x: int, y: int, side: int) -> None:
        ink, cover, across, down = drawing(name, side)
        box = Box(x + across, y + down, *ink.size)
        self.image.paste(_WHITE, (box.x, box.y), cover)
        self.image.paste(_BLACK, (box.x, box.y), ink)
        self.drawings.append((name, box))

    def block(self, block: Block, cell: Box, side: int) -> None:
        at = cell.centred(side, side)
        self.draw(NAMES[block.row][block.item], at.x, at.y, side)

    def sentence(self, parts: Sentence, x: int, middle: int, side: int) -> int:
        """One line, with each block as its picture. Returns the x at which it ends."""
        for part in parts:
            if isinstance(part, str):
                x = self.text(part, x, middle - 3 * TEXT_SCALE).right
            else:
                self.block(part, Box(x, middle, side + TEXT_SCALE, 0), side)
                x += side + 2 * TEXT_SCALE
        return x
