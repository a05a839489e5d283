"""Draws the board, and the rings and arrows on it."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import product

import numpy as np

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.look import legible
from retrocluedo.screens.sherlock.play.celebration import bounce
from retrocluedo.screens.sherlock.play.hint_pages import HintPage
from retrocluedo.screens.sherlock.play.scene import Scene
from retrocluedo.screens.sherlock.play.shadow import SHADOWS, ring, shadowed
from retrocluedo.screens.sherlock.play.square_art import Placing, open_square, placed_square
from retrocluedo.sherlock.aids import emptied_squares
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import SIZE, Grid, Possibilities
from retrocluedo.ui.style import bevel

_NUMERALS = Sprite.from_rows(
    [
        ".KK.KKK.KKK.K.K.KKKK.KK.",
        "..K....K...KK.K.K...K...",
        "..K..KK..KK.KKKKKKK.KKK.",
        "..K.K......K..K....KK..K",
        ".KKKKKKKKKK...K.KKK..KK.",
    ]
)
"""The column numbers, for which the font is too tall."""


def draw_board(screen: Framebuffer, scene: Scene) -> None:
    """While a hint is open, all but its clue's blocks are in shadow."""
    look, layout = scene.look, scene.layout
    bright = scene.page.clue.blocks if scene.page and scene.page.clue else ()
    bevel(screen, layout.board, look.colours.board, look.style)
    for column in range(layout.size):
        top, numeral = (
            layout.square(0, column),
            _numerals(legible(Colour.BLACK, look.colours.board))[column],
        )
        screen.blit(numeral, top.centred(numeral.width, 0).x, (top.y - 4) // 2)
        if bright:  # The grid is in shadow too, but for a line between columns.
            strip = top._replace(height=layout.square(layout.size - 1, 0).bottom - top.y)
            screen.fill(strip, SHADOWS[look.colours.board])
    for (row, column), picture in _squares(scene, bright):
        x, y, *_ = layout.square(row, column)
        screen.blit(picture, x, y - bounce(scene.cheer, row, column))
    if scene.attempt.aids.warn_empty:
        for block, column in scene.board.grid.each(emptied_squares(scene.board)):
            ring(screen, square := layout.square(block.row, column), Colour.RED)
            warning = art("sherlock/signs")["warning"]
            screen.blit(warning, *square.centred(warning.width, warning.height)[:2])


def mark_blocks(screen: Framebuffer, scene: Scene, blocks: Collection[Block]) -> None:
    """A ring round each of their pictures, which leaves the rest of the board as it is."""
    board = scene.board
    places = sum(board.grid.bits(block, board.grid.all_columns) for block in set(blocks))
    for block, column in board.grid.each(places & board.possible):
        ring(screen, picture_box(scene, block, column), scene.marker)


def draw_hint_marks(screen: Framebuffer, scene: Scene, page: HintPage) -> None:
    grid = page.board.grid
    for block, column in grid.each(page.ringed):
        if page.pointed or not page.board.placed_at(block.row, column):
            ring(screen, picture_box(scene, block, column), scene.look.colours.cursor)
    if scene.blink:
        for arrow, box in arrows(scene, page):
            screen.blit(arrow, box.x, box.y)


def arrows(scene: Scene, page: HintPage) -> Iterator[tuple[Sprite, Box]]:
    """Each stands on the first side of its picture where it covers no evidence, if there is one."""
    grid = page.board.grid
    taken = [picture_box(scene, *each) for each in grid.each(page.evidence | page.ringed)]
    for block, column in grid.each(page.pointed):
        target = picture_box(scene, block, column)
        for gap, turn in product((1, 1 + scene.layout.small), (2, 0, 1, 3)):
            arrow = _arrow(turn)
            box = target.centred(arrow.width, arrow.height)
            box = (
                box._replace(y=target.bottom + gap),
                box._replace(x=target.right + gap),
                box._replace(y=target.y - arrow.height - gap),
                box._replace(x=target.x - arrow.width - gap),
            )[turn]
            on_screen = box.x >= 0 and box.y >= 0 and box.bottom <= scene.layout.board.bottom
            if on_screen and not any(map(box.overlaps, taken)):
                yield arrow, box
                break


def picture_box(scene: Scene, block: Block, column: int) -> Box:
    """That of the block's possibility, or of whatever is placed over it."""
    layout, board = scene.layout, scene.board
    if board.placed & board.grid.square(block.row, column):
        return layout.square(block.row, column).centred(layout.large, layout.large)
    return layout.cell(block, column).box


def _squares(scene: Scene, bright: Collection[Block]) -> Iterator[tuple[tuple[int, int], Sprite]]:
    layout, board, look = scene.layout, scene.board, scene.look
    grid, before = board.grid, scene.before_supposing or scene.board
    possible, struck = _items(grid, board.possible), _items(grid, before.possible & ~board.possible)
    for row in range(grid.height):
        lit = sum(1 << block.item for block in bright if block.row == row)
        dim = ~lit if bright else 0
        for column in range(grid.width):
            square, items = grid.square(row, column), possible[row][column]
            if not board.placed & square:
                yield (
                    (row, column),
                    open_square(
                        layout,
                        look.images,
                        look.colours.squares,
                        row,
                        items,
                        dim,
                        struck[row][column],
                    ),
                )
                continue
            picture = look.images.sized(Block(row, items.bit_length() - 1), layout.large)
            placing = Placing.GIVEN if board.given & square else Placing.PLAIN
            yield (
                (row, column),
                placed_square(
                    layout,
                    shadowed(picture) if dim & items else picture,
                    look.colours.squares,
                    look.colours.board,
                    placing if before.placed & board.placed & square else Placing.SUPPOSED,
                ),
            )


@lru_cache(maxsize=8)
def _items(grid: Grid, possibilities: Possibilities) -> list[list[int]]:
    """By row and column, a mask of the items."""
    items = [[0] * grid.width for _ in range(grid.height)]
    for block, column in grid.each(possibilities):
        items[block.row][column] |= 1 << block.item
    return items


@lru_cache
def _arrow(quarter_turns: int) -> Sprite:
    return Sprite(np.rot90(art("sherlock/signs")["arrow"].pixels, quarter_turns))


@lru_cache
def _numerals(pen: Colour) -> list[Sprite]:
    strip = _NUMERALS.recoloured({Colour.BLACK: pen})
    return [Sprite(pixels) for pixels in np.hsplit(strip.pixels, SIZE)]
