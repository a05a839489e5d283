"""Rows of blocks as the menus draw them, and what they call a block."""

from collections.abc import Iterable

from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.sherlock.image_set import EMPTY, SIDE, ImageSet


def draw_possibilities(
    screen: Framebuffer,
    images: ImageSet,
    row: int,
    corner: Point,
    items: Iterable[int] = range(SIZE),
) -> None:
    """A row at half size, as it stands in a square of the board."""
    for item in items:
        down, across = divmod(item, SIZE // 2)
        x, y = corner[0] + across * SIDE // 2, corner[1] + down * SIDE // 2
        screen.blit(images.half(Block(row, item)), x, y)


def draw_square(
    screen: Framebuffer, square: Box, look: Look, row: int, items: int | Iterable[int]
) -> None:
    """A square of the board, with one item placed in it or with some still possible."""
    if isinstance(items, int):
        screen.fill(square, look.colours.squares)
        screen.blit_centred(look.images.full(Block(row, items)), square)
    else:
        screen.tile(square, look.images.half(EMPTY))
        draw_possibilities(screen, look.images, row, square[:2], items)


def draw_row(screen: Framebuffer, images: ImageSet, row: int, corner: Point, pitch: int) -> None:
    for item in range(SIZE):
        screen.blit(images.full(Block(row, item)), corner[0] + item * pitch, corner[1])


def draw_set(screen: Framebuffer, images: ImageSet, well: Box, pitch: int) -> None:
    for row in range(SIZE):
        draw_row(screen, images, row, (well.x + 4, well.y + 4 + row * pitch), pitch)


def block_name(block: Block) -> str:
    """By its place, which stays true whatever is drawn on it."""
    if block == EMPTY:
        return "The empty block"
    return f"Row\N{NO-BREAK SPACE}{block.row + 1}, block\N{NO-BREAK SPACE}{block.item + 1}"
