"""A corner of the play screen, in which every part that can be coloured appears."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.widgets.blocks import draw_square
from retrocluedo.screens.sherlock.widgets.clue_art import HEADROOM, clue_sprite
from retrocluedo.screens.sherlock.widgets.page import draw_well
from retrocluedo.sherlock.clues import Block, Clue, Kind
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.sherlock.image_set import SIDE
from retrocluedo.storage.sherlock.scheme import PLAIN
from retrocluedo.ui.controls.buttons import draw_button
from retrocluedo.ui.style import bevel

_PLACED = {(0, 1): 0, (1, 3): 3, (2, 0): 4}  # The item in each row and column.
_CLUES = (
    Clue(Kind.NEXT_TO, (Block(3, 0), Block(0, 2))),
    Clue(Kind.LEFT_OF, (Block(5, 0), Block(1, 1))),
    Clue(Kind.BETWEEN, (Block(2, 1), Block(4, 2), Block(3, 1))),
    Clue(Kind.NOT_NEXT_TO, (Block(1, 4), Block(5, 3))),
)


def draw_preview(screen: Framebuffer, box: Box, look: Look) -> None:
    screen.cached(_draw, box, look)


def _draw(screen: Framebuffer, box: Box, look: Look) -> None:
    style, colours = look.style, look.colours
    draw_well(screen, box, style)
    screen.tile(box.inset(1), look.wallpaper)
    if look.scheme.pattern == PLAIN:  # Or the pattern's colour would not be seen.
        foot = box.inset(1)._replace(y=box.bottom - 5, height=4)
        screen.tile(foot, look.with_pattern((0xCC, 0xCC, 0x33, 0x33) * 2).wallpaper)
    board = Box(box.x + 8, box.y + 6, 106, 56)
    bevel(screen, board, colours.board, style)
    for row in range(3):
        left = {*range(SIZE)} - {_PLACED.get((row, column)) for column in range(4)}
        for column in range(4):
            square = Box(board.x + 2 + 26 * column, board.y + 2 + 18 * row, 24, SIDE)
            draw_square(screen, square, look, row, _PLACED.get((row, column), left))
    screen.outline(Box(board.x + 27, board.y + 1, 26, 18), colours.cursor)
    for index, clue in enumerate(_CLUES):
        place = Box(board.right + 12, board.y + 3 + 24 * index, 3 * SIDE, SIDE)
        screen.fill(place.inset(-1), Colour.BLACK)
        screen.blit(clue_sprite(clue, look.images), place.x, place.y - HEADROOM)
    panel = Box(board.x, board.bottom, board.width, 38)
    bevel(screen, panel, style.panel, style)
    screen.text("00:04:21", panel.right - 3, panel.y + 3, style.heading, WIDE, Align.RIGHT)
    screen.text("Puzzle 221", panel.x + 4, panel.y + 12, style.text)
    for index, label in enumerate(("UNDO", "REDO", "MENU")):
        draw_button(screen, Box(panel.x + 3 + 34 * index, panel.y + 23, 32, 12), label, style)
