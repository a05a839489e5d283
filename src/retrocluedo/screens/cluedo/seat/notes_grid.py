"""The page of detective notes, as drawn."""

from dataclasses import dataclass
from typing import NamedTuple

from retrocluedo.cluedo.cards import CARDS, ROOMS, WEAPONS, Card
from retrocluedo.cluedo.notes.assisted import AssistedNotes
from retrocluedo.cluedo.notes.marks import ENTRY, TICK, Cell
from retrocluedo.cluedo.seat import Seat
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import NARROW
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import piece
from retrocluedo.ui import prose

ROW = 8
GRID = Box(194, 21, 124, ROW * len(CARDS))
_LABELS = 60
_TITLE_Y = 3


@dataclass(frozen=True)
class NotesGrid:
    seat: Seat

    @property
    def columns(self) -> tuple[int, ...]:
        return ENTRY, *self.seat.view.clockwise

    def box(self, cell: Cell) -> Box:
        card, column = cell
        width = min(14, (GRID.width - _LABELS) // len(self.columns))
        right = GRID.right - width * (len(self.columns) - 1 - self.columns.index(column))
        return Box(right - width, GRID.y + ROW * card, width, ROW)

    def cell_at(self, point: Point) -> Cell | None:
        """A card's name counts as its entry."""
        if not GRID.holds(point):
            return None
        card = CARDS[(point[1] - GRID.y) // ROW]
        return card, next((c for c in self.columns if self.box((card, c)).holds(point)), ENTRY)

    def draw(
        self, screen: Framebuffer, titles: tuple[str, str], green: bool, cursor: Cell | None = None
    ) -> None:
        """The whole private panel, but for its keys. The second title is for want of room."""
        view, assisted = self.seat.view, self.seat.assisted
        page = _NotesPicture(
            columns=self.columns,
            heads=tuple(self.box((CARDS[0], column)).moved(0, -ROW - 1) for column in self.columns),
            players=tuple(
                (piece(view.players[seat].character, green), view.hand_sizes[seat])
                for seat in view.clockwise
            ),
            assisted=assisted,
            written=tuple(tuple(self.seat.notes.marks.get(card, {}).items()) for card in CARDS),
        )
        lit = frozenset(map(self.box, assisted.shown_with(cursor) if cursor else ()))
        with screen.undescribed():  # The cells are controls.
            screen.cached(_draw_page, page, lit, cursor[0] if cursor else None)
        room = page.heads[1].x - GRID.x - 2
        title = titles[NARROW.width(titles[0]) > room]
        screen.text(prose.shortened(title, room), GRID.x + 2, _TITLE_Y, Colour.YELLOW)
        if cursor:
            screen.fill(self.box(cursor).moved(0, -1)._replace(height=ROW + 1), Colour.NAVY)
            with screen.undescribed():
                _draw_row(screen, page, cursor[0], cursor)


class _NotesPicture(NamedTuple):
    """All that the page shows, in a form that a drawing can be cached by."""

    columns: tuple[int, ...]
    heads: tuple[Box, ...]
    players: tuple[tuple[Sprite, int], ...]
    """Each one's piece and number of cards."""
    assisted: AssistedNotes
    written: tuple[tuple[tuple[int, str], ...], ...]
    """By card, the player's own marks with their columns."""


def _draw_page(
    screen: Framebuffer, page: _NotesPicture, lit: frozenset[Box], but: Card | None
) -> None:
    """All but the cursor's row."""
    panel.draw_private_frame(screen, "")
    screen.fill(Box(GRID.x, GRID.y + ROW * WEAPONS[0], GRID.width, ROW * 6), Colour.WHITE)
    for card in CARDS:
        if (shade := _shade(page, card)) is not None:
            screen.fill(Box(GRID.x, GRID.y + ROW * card, GRID.width, ROW), shade)
    for box in lit:
        screen.fill(box, Colour.ORANGE)
    for row in 0, WEAPONS[0], ROOMS[0], len(CARDS):
        screen.fill(Box(GRID.x, GRID.y + ROW * row - 1, GRID.width, 1), Colour.ORANGE)
    for head in page.heads:
        screen.fill(Box(head.x, head.y, 1, GRID.bottom - head.y), Colour.ORANGE)
    for head, (sprite, size) in zip(page.heads[1:], page.players, strict=True):
        screen.blit(sprite, head.centred(7, 0).x, head.y)
        x = head.x + head.width // 2 + 1
        screen.text(str(size), x, _TITLE_Y, Colour.WHITE, align=Align.CENTRE)
    for card in CARDS:
        if card is not but:
            _draw_row(screen, page, card, None)


def _shade(page: _NotesPicture, card: Card) -> Colour | None:
    """What the notes can prove comes before what the player has written."""
    if (guilty := page.assisted.guilty(card)) is not None:
        return Colour.MAROON if guilty else Colour.PINK
    written = dict(page.written[card])
    cleared = written.get(ENTRY, "?") not in "?!" or TICK in written.values()
    return Colour.PINK if cleared else None


def _draw_row(screen: Framebuffer, page: _NotesPicture, card: Card, cursor: Cell | None) -> None:
    """`cursor` is given if it is on this row."""
    y, guilty = GRID.y + ROW * card, page.assisted.guilty(card)
    pen = Colour.YELLOW if guilty else Colour.MAROON if cursor else Colour.BLACK
    label = screen.text(card.label, GRID.x + 2, y, pen)
    if cursor:
        screen.fill(Box(label.right, y + 3, page.heads[0].x - label.right, 1), Colour.ORANGE)
    own = dict(page.written[card])
    for column, head in zip(page.columns, page.heads, strict=True):
        written = own.get(column)
        if mark := written or page.assisted.marks.get((card, column)):
            pen = Colour.BLACK if written else Colour.MAROON
            pen = Colour.WHITE if guilty or (card, column) == cursor else pen
            x = head.x + head.width // 2 + 1
            screen.text(prose.shortened(mark, 8), x, y, pen, align=Align.CENTRE)


def draw_pinned(screen: Framebuffer, seat: Seat, green: bool) -> None:
    player = seat.view.players[seat.view.turn]
    NotesGrid(seat).draw(screen, (panel.turn_title(player), player.name), green)
