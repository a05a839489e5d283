"""Writing in the detective notes."""

from retrocluedo.cluedo.cards import CARDS, Card
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, TICK, Assist, Cell
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, Dialogue, Key, MouseButton, Press
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.notes_grid import GRID, NotesGrid
from retrocluedo.screens.cluedo.seat.reason import show_reason
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import CARD, draw_card
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.ui import prose
from retrocluedo.ui.flow import next_input
from retrocluedo.ui.prose import Part, Tinted

_KEYS: KeyHelp = (
    ("ARROWS", "Move to an entry, or to a player's column"),
    ("A-Z, 0-9", "Mark it"),
    ("SPACE", "Rub it out"),
    ("CLICK", "Tick, cross, query; right click rubs out"),
    ("TAB", "Notes that record, deduce or stay blank"),
    ("?", "Why the notes made this mark"),
    ("F7", "Your cards"),
    ("ENTER, ESC", "Put the notes away"),
)
_LABELS = {Assist.BLANK: "Blank", Assist.RECORD: "Records", Assist.DEDUCE: "Deduces"}
_BARS = {
    assist: panel.foot_keys(("ENTER", "Done"), ("TAB", label)) for assist, label in _LABELS.items()
}
_NEXT = {Assist.BLANK: Assist.RECORD, Assist.RECORD: Assist.DEDUCE, Assist.DEDUCE: Assist.BLANK}
_ADVICE = (
    "A letter or digit marks a card, and SPACE rubs out. TAB: record, deduce or stay blank. "
    "Like numbers: one of those was shown. ? on a mark asks why."
)
"""It lies outside the private panel, so nothing done within may change it."""
_CORNER = Box(GRID.x, GRID.y - 9, 50, 9)
_CLICKED = {"": TICK, TICK: CROSS, CROSS: "?"}
_SHOWN_CARD = GRID._replace(height=CARD.height + 4)
"""The same place for every card, so that a sideways glance learns nothing."""


class NotesPage:
    def __init__(self, access: Access) -> None:
        self._access, self._seat, self._display = access, access.seat, access.display
        self._grid = NotesGrid(access.seat)
        view = access.seat.view
        self._shown = view.unread_card if view.seat == view.turn else None
        self._refuter = access.display.name(view.enquiry.refuter or 0) if view.enquiry else ""
        self._card_in_view = self._shown is not None
        """While a shown card lies on the page, the cursor is hidden at that card's entry."""
        self._start = access.notes_start(CARDS[0] if self._shown is None else self._shown)
        self._cursor: Cell = self._start if self._shown is None else self._shown, ENTRY
        self._left_the_row = self._shown is None
        self._advice = "" if self._seat.notes.help_read else _ADVICE

    @property
    def has_shown_card(self) -> bool:
        return self._shown is not None

    def write(self) -> Dialogue[bool]:
        """Until the notes are put away. True if the player asked for their cards in their place."""
        notes = self._seat.notes
        with self._display.showing(self._draw, _KEYS, caption=self._caption):
            while True:
                match _BARS[notes.assist].translate((yield from next_input())):
                    case Key("F6") if not self._access.at_desk:  # A phone's NOTES only opens them.
                        self._card_in_view = False
                        self._display.micro.new_screen()
                    case Key("ENTER" | "ESC" | "F6" | "F7" as name, repeat=False):
                        self._seat.note_help_read()
                        return name == "F7"
                    case Key("TAB", repeat=False):
                        self._seat.set_assist(_NEXT[notes.assist])
                    case Key(name) if name in ARROWS:
                        self._step(*ARROWS[name])
                    case Key("SPACE" | "DEL"):
                        self._mark("")
                    case Key(text=text) if _is_punctuation(text) and self._has_reason():
                        yield from show_reason(self._access, self._cursor, self._caption)
                    case Key(text=text) if len(text) == 1 and text.isprintable():
                        self._mark(text.strip())
                    case Press() as press if self._click(press):
                        yield from show_reason(self._access, self._cursor, self._caption)

    def _has_reason(self) -> bool:
        """Whether the cursor is on a mark that the notes made."""
        shows = not self._card_in_view and not self._seat.notes.mark(self._cursor)
        return shows and self._cursor in self._seat.assisted.marks

    def _step(self, across: int, down: int) -> None:
        card, column = self._cursor
        if down and not self._left_the_row:  # Or the steps from there would tell which it was.
            card, self._left_the_row = self._start, True
        columns = self._grid.columns
        column = columns[(columns.index(column) + across) % len(columns)]
        self._cursor, self._card_in_view = (CARDS[(card + down) % len(CARDS)], column), False

    def _click(self, press: Press) -> bool:
        """Whether it asks for a reason."""
        left = press.button is MouseButton.LEFT
        if self._card_in_view and _SHOWN_CARD.holds(press.point):
            self._card_in_view = False
            self._display.micro.new_screen()
        elif cell := self._grid.cell_at(press.point):
            self._cursor, self._card_in_view, self._left_the_row = cell, False, True
            if left and self._seat.notes.assist is Assist.DEDUCE and self._has_reason():
                return True
            self._mark(_CLICKED.get(self._seat.notes.mark(cell), "") if left else "")
        return _CORNER.holds(press.point) and self._has_reason()

    def _mark(self, mark: str) -> None:
        self._seat.write_note(self._cursor, mark)

    def _caption(self) -> list[Part]:
        advice = Tinted(f"\n{self._advice}", Colour.YELLOW)
        display = self._display
        news = display.suggestion_caption() if self.has_shown_card else display.turn_caption()
        return [*news, *([advice] if self._advice else [])]

    def _draw(self, screen: Framebuffer) -> None:
        name = brief(self._seat.name)
        titles = f"{name}'s notes", name
        if self._shown is not None:
            titles = f"{self._refuter}: {self._shown.label}", self._shown.label
        cursor = None if self._card_in_view else self._cursor
        self._grid.draw(screen, titles, self._display.green, cursor)
        if self._has_reason():
            end = screen.text("?", _CORNER.x + 2, _CORNER.y + 1, Colour.RED).right
            screen.text(" Why", end, _CORNER.y + 1, Colour.BLACK)
        elif (column := self._cursor[1]) != ENTRY:
            heading = f"{prose.shortened(self._display.name(column), 48)} →"
            screen.text(heading, GRID.x + 2, GRID.y - 8, Colour.RED)
        panel.draw_keys_on_paper(screen, _BARS[self._seat.notes.assist])
        if self._card_in_view and self._shown is not None:
            self._draw_shown_card(screen, self._shown)

    def _draw_shown_card(self, screen: Framebuffer, card: Card) -> None:
        box = _SHOWN_CARD
        screen.fill(box, Colour.NAVY)
        draw_card(screen, card, box.x + 2, box.y + 2)
        words = Box(box.x + 66, box.y + 10, box.width - 68, 30)
        refuter = Tinted(prose.shortened(self._refuter, words.width), Colour.YELLOW)
        panel.say(screen, [refuter, "\nshows you\nthis card."], words)
        mark = prose.shortened(self._seat.mark((card, ENTRY)), 8)
        note = (
            f"Marked {mark}" if mark else "Type a mark" if self._access.at_desk else "Tap for notes"
        )
        screen.text(note, words.x, box.y + 50, Colour.ORANGE)


def _is_punctuation(text: str) -> bool:
    """Any of it stands for ?, since a window cannot always tell what SHIFT makes of a key."""
    return bool(text.strip()) and text.isprintable() and not text.isalnum()
