"""What the IMAGES screens are all built from."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import NARROW, WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.image_set import EMPTY, SIDE, ImageSet
from retrocluedo.ui import prose
from retrocluedo.ui.style import Style, bevel, window

PAGE = Box(4, 3, 311, 193)
LEFT, RIGHT = PAGE.x + 8, PAGE.right - 8
UNDO_KEYS, REDO_KEYS = ("U", "CTRL-Z"), ("Y", "CTRL-Y")


def draw_page(screen: Framebuffer, look: Look, title: str, note: str = "") -> None:
    """A window on the player's background, with its title at the left and a note at the right."""
    look.clear(screen)
    window(screen, PAGE, look.style)
    heading = screen.text(title, LEFT, PAGE.y + 6, look.style.heading, WIDE)
    note = prose.shortened(note, RIGHT - heading.right - 8)
    screen.text(note, RIGHT, heading.y, look.style.text, NARROW, Align.RIGHT)


def draw_well(screen: Framebuffer, box: Box, style: Style) -> None:
    """A black hollow. Blocks need one, having an edge on their top and left only."""
    bevel(screen, box, Colour.BLACK, style, sunk=True)


def draw_marker(screen: Framebuffer, box: Box, colour: Colour = Colour.WHITE) -> None:
    """An outline round a box, lined with black so that it shows against any picture."""
    screen.outline(box.inset(-1), Colour.BLACK)
    screen.outline(box.inset(-2), colour)


def draw_possibilities(screen: Framebuffer, images: ImageSet, row: int, corner: Point) -> None:
    """A row at half size, as it stands in a square of the board."""
    for item in range(SIZE):
        down, across = divmod(item, SIZE // 2)
        x, y = corner[0] + across * SIDE // 2, corner[1] + down * SIDE // 2
        screen.blit(images.half(Block(row, item)), x, y)


def draw_row(screen: Framebuffer, images: ImageSet, row: int, corner: Point, pitch: int) -> None:
    for item in range(SIZE):
        screen.blit(images.full(Block(row, item)), corner[0] + item * pitch, corner[1])


def block_name(block: Block) -> str:
    """By its place, which stays true whatever is drawn on it."""
    return "The empty block" if block == EMPTY else f"Row {block.row + 1}, block {block.item + 1}"
