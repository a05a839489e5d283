"""Detective notes on paper: a row for each card, and a column for each player."""

from collections.abc import Sequence

from retrocluedo.cluedo.cards import CARDS, CATEGORIES
from retrocluedo.cluedo.records.editions import BRITISH, Edition
from retrocluedo.cluedo.setup import MOST_PLAYERS
from retrocluedo.machine.font import NARROW, WIDE
from retrocluedo.machine.framebuffer import Align
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.paper.page import Paper

_HEADINGS = "WHO?", "WITH WHAT?", "WHERE?"
_ROWS = 1 + len(_HEADINGS) + len(CARDS)
_SCALE, _NAMES_WIDTH, _INDENT = 5, 440, 12
_PAD_MARGIN, _PAD_TITLE = 90, 64


def draw_notes(paper: Paper, area: Box, columns: Sequence[str], edition: Edition = BRITISH) -> None:
    """`columns` are their headings, which may be empty."""
    height, width = area.height // _ROWS, (area.width - _NAMES_WIDTH) // len(columns)
    lefts = [area.right - width * count for count in range(len(columns), 0, -1)]
    drop = (height - NARROW.height * _SCALE) // 2 + _SCALE
    rows = [("" if any(columns) else "Players", NARROW)]
    for heading, cards in zip(_HEADINGS, CATEGORIES, strict=True):
        rows += [(heading, WIDE), *((edition.full_name(card), NARROW) for card in cards)]
    for row, (text, font) in enumerate(rows):
        y = area.y + row * height
        paper.text(text, area.x + _INDENT, y + drop, font=font, scale=_SCALE)
        if font is NARROW:
            paper.outline(Box(area.x, y, area.width, height), 2)
            for x in lefts:
                paper.fill(Box(x - 1, y, 2, height))
    for x, heading in zip(lefts, columns, strict=True):
        paper.text(heading, x + width // 2, area.y + drop, Align.CENTRE, scale=_SCALE)


def draw_pad(size: Box, edition: Edition) -> Paper:
    """Four blank sheets to a page."""
    paper, width, height = Paper(size), size.width // 2, size.height // 2
    for x in 0, width:
        for y in 0, height:
            sheet = Box(x, y, width, height).inset(_PAD_MARGIN)
            paper.text("DETECTIVE NOTES", x + width // 2, sheet.y, Align.CENTRE, WIDE, _SCALE)
            grid = Box(sheet.x, sheet.y + _PAD_TITLE, sheet.width, sheet.height - _PAD_TITLE)
            draw_notes(paper, grid, [""] * (MOST_PLAYERS + 1), edition)
    return paper
