"""The grid of a seat's notes, on which a card that has just been shown may lie."""

from collections.abc import Callable

from retrocluedo.cluedo.cards import CARDS, Card
from retrocluedo.cluedo.notes.marks import Cell
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, Key
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.notes_side import column_heads
from retrocluedo.screens.cluedo.widgets.notes_grid import NotesGrid
from retrocluedo.screens.cluedo.widgets.pictures import CARD, draw_card
from retrocluedo.ui import Style, Target, prose

SHOWN_CARD = Box(254, 98, 64, 100)
"""Over no card's name, and in one place for every card, so that a glance learns nothing."""
_CARD_PICTURE = CARD.moved(SHOWN_CARD.x + 2, SHOWN_CARD.bottom - CARD.height - 2)


class SeatGrid(NotesGrid):
    """While a shown card lies on the grid, the cursor is hidden at that card's row."""

    def __init__(self, access: Access, card: Card | None, why: Callable[[Cell], object]) -> None:
        display, enquiry = access.display, access.seat.view.enquiry
        self._start = access.notes_start(CARDS[0] if card is None else card)
        super().__init__(
            lambda: access.notes,
            lambda: column_heads(display.view, display.green),
            access.seat.write_note,
            why,
            self._start if card is None else card,
        )
        self._micro = access.micro
        self.card = card
        """None once it is put down."""
        self.shows_cursor = card is None
        self._on_its_row = card is not None
        self._refuter = display.name(enquiry.refuter or 0) if enquiry else ""

    def put_card_down(self) -> None:
        self.card, self.shows_cursor = None, True

    def write(self, mark: str) -> None:
        self.put_card_down()
        super().write(mark)

    def go_to(self, place: Point) -> None:
        self.put_card_down()
        if place[1] != self.cursor[1]:
            self._on_its_row = False
        super().go_to(place)

    def describe_card(self, screen: Framebuffer) -> None:
        if self.card is not None:
            screen.describe(f"{self._refuter} shows you this card: {self.card.label}.")
            screen.part(_CARD_PICTURE)

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        super().draw(screen, style, focused, held)
        if self.card is not None:
            box = SHOWN_CARD
            screen.fill(box, Colour.NAVY)
            words = prose.Tinted(self._refuter, Colour.YELLOW), "\nshows you"
            prose.write(screen, box.inset(1, 3), words, Colour.WHITE, align=Align.CENTRE, pitch=9)
            draw_card(screen, self.card, _CARD_PICTURE.x, _CARD_PICTURE.y)

    def _click(self) -> object:
        """A finger only picks the box. It has the marks as buttons, and may have missed."""
        if not self._micro.by_finger or self._notes().is_automatic(self.cell):
            return super()._click()
        return None

    def _move(self, key: Key) -> object:
        """Steps up and down count from elsewhere, or they would tell which card was shown."""
        if self._on_its_row and ARROWS[key.name][1]:
            self.cursor, self._on_its_row = (self.cursor[0], self._start), False
        return super()._move(key)
