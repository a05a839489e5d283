"""The detective notes as drawn: who, with what and where, each under a band of headings."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Card
from retrocluedo.cluedo.notes.assisted import GUILTY
from retrocluedo.cluedo.notes.detective_notes import DetectiveNotes
from retrocluedo.cluedo.notes.marks import ENTRY, Cell
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import NARROW
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import PANEL
from retrocluedo.ui import prose

ENTRY_HEADING = "OK"
PAPER, INNOCENT, MURDER_CARD, WRONG = Colour.IVORY, Colour.PINK, Colour.YELLOW, Colour.RED
BAND = Colour.NAVY
_CURSOR, _POINTED_OUT = Colour.SKY, Colour.NAVY

_PAGE = PANEL.inset(2)
_ROW, _BAND_HEIGHT = 8, 9
_NAMES, _NARROWEST_ENTRY, _WIDEST_COLUMN = 58, 12, 16
_WIDEST_MARK = 10  # Two digits.
_GROUPS = "WHO?", "WITH WHAT?", "WHERE?"


class _DrawnMark(NamedTuple):
    sign: str
    pen: Colour
    ground: Colour | None


class _DrawnRow(NamedTuple):
    """All that a row shows, in a form that a drawing can be cached by."""

    label: str
    ground: Colour
    marks: tuple[_DrawnMark, ...]


@cache
def row_box(card: Card) -> Box:
    bands_above = sum(cards[0] <= card for cards in CATEGORIES)
    return _PAGE._replace(y=_PAGE.y + bands_above * _BAND_HEIGHT + card * _ROW, height=_ROW)


def card_at(point: Point) -> Card | None:
    return next((card for card in CARDS if row_box(card).holds(point)), None)


@cache
def cell_box(columns: int, place: Point) -> Box:
    """`place` counts columns and rows from 0."""
    column, row = place
    width = min(_WIDEST_COLUMN, (_PAGE.width - _NAMES - _NARROWEST_ENTRY) // (columns - 1))
    right = _PAGE.right - width * (columns - 1 - column)
    if column == 0:
        width = max(width, _NARROWEST_ENTRY)
    return row_box(CARDS[row])._replace(x=right - width, width=width)


def draw_notes(
    screen: Framebuffer,
    notes: DetectiveNotes,
    heads: Sequence[Sprite],
    cursor: Cell | None = None,
    pointed_out: Iterable[Cell] = (),
) -> None:
    """The whole private panel. `heads` are by seat."""
    lit, place = dict.fromkeys(pointed_out, _POINTED_OUT), None
    if cursor:
        lit |= dict.fromkeys(notes.filled_in.shown_with(cursor), Colour.ORANGE)
        lit[cursor] = Colour.WHITE
        place = notes.columns.index(cursor[1]), cursor[0]
    clockwise = tuple(heads[seat] for seat in notes.record.clockwise)
    rows = tuple(_row(notes, card, lit) for card in CARDS)
    with screen.undescribed():
        screen.cached(_draw_page, clockwise, rows, place)


def row_ground(notes: DetectiveNotes, card: Card) -> Colour:
    if notes.is_guilty(card):
        return MURDER_CARD
    return INNOCENT if notes.is_innocent(card) else PAPER


def _row(notes: DetectiveNotes, card: Card, lit: dict[Cell, Colour]) -> _DrawnRow:
    marks = tuple(_mark(notes, (card, column), lit) for column in notes.columns)
    return _DrawnRow(notes.record.pack.labels[card], row_ground(notes, card), marks)


def _mark(notes: DetectiveNotes, cell: Cell, lit: dict[Cell, Colour]) -> _DrawnMark:
    sign = prose.shortened(notes.mark(cell), _WIDEST_MARK)
    if notes.is_wrong(cell):
        return _DrawnMark(sign, Colour.WHITE, WRONG)
    if sign == GUILTY and cell[1] == ENTRY and notes.is_guilty(cell[0]):
        return _DrawnMark(sign, MURDER_CARD, Colour.BLACK)
    if lit.get(cell) is _POINTED_OUT:
        return _DrawnMark(sign, Colour.WHITE, _POINTED_OUT)
    pen = Colour.MAROON if notes.is_automatic(cell) else Colour.BLACK
    return _DrawnMark(sign, pen, lit.get(cell))


def _draw_page(
    screen: Framebuffer,
    heads: tuple[Sprite, ...],
    rows: tuple[_DrawnRow, ...],
    cursor: Point | None,
) -> None:
    panel.draw_private_frame(screen, "", PAPER)
    _draw_bands(screen, heads)
    _draw_rows(screen, rows, cursor)


def _draw_bands(screen: Framebuffer, heads: tuple[Sprite, ...]) -> None:
    for group, cards in zip(_GROUPS, CATEGORIES, strict=True):
        y = row_box(cards[0]).y - _BAND_HEIGHT
        screen.fill(_PAGE._replace(y=y + 1, height=_BAND_HEIGHT - 1), BAND)
        screen.text(group, _PAGE.x + 1, y + 2, Colour.YELLOW)
        entry, *others = (cell_box(len(heads) + 1, (i, 0)) for i in range(len(heads) + 1))
        screen.text(ENTRY_HEADING, _middle(entry), y + 2, Colour.WHITE, align=Align.CENTRE)
        for head, box in zip(heads, others, strict=True):
            screen.blit(head, _middle(box) - 4, y + 1)


def _draw_rows(screen: Framebuffer, rows: tuple[_DrawnRow, ...], cursor: Point | None) -> None:
    """From the bottom up, since the tail of a letter hangs into the row below."""
    for card in reversed(CARDS):
        box, row = row_box(card), rows[card]
        cells = [cell_box(len(row.marks), (column, card)) for column in range(len(row.marks))]
        screen.fill(box, row.ground)
        for mark, cell in zip(row.marks, cells, strict=True):
            if mark.ground is not None:
                screen.fill(cell, mark.ground)
            screen.fill(cell._replace(width=1), Colour.GREY)
        pen = Colour.BLACK
        if cursor and cursor[1] == card:
            pen = Colour.WHITE
            screen.fill(Box(box.x, box.y, cells[0].x - box.x, box.height + 1), _CURSOR)
            x, y, width, height = cells[cursor[0]]
            screen.outline(Box(x, y, width + 1, height + 1), Colour.BLACK)
        screen.text(row.label, box.x + 1, box.y + 1, pen)
        for mark, cell in zip(row.marks, cells, strict=True):
            if mark.sign:
                _draw_mark(screen, mark, cell)


def _draw_mark(screen: Framebuffer, mark: _DrawnMark, cell: Box) -> None:
    """A letter with a tail is raised, to stay within its cell."""
    has_tail = NARROW.mask(mark.sign)[-1].any()
    y = cell.y if has_tail else cell.y + 1
    screen.text(mark.sign, _middle(cell), y, mark.pen, align=Align.CENTRE)


def _middle(cell: Box) -> int:
    """Of what is right of its rule."""
    return cell.x + cell.width // 2 + 1
