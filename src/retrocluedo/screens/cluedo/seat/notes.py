"""Writing in the detective notes."""

from collections.abc import Iterable
from functools import partial

from retrocluedo.cluedo.cards import CARDS, Card
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, TICK, Assist, Cell
from retrocluedo.cluedo.state import Secret
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.notes_grid import GRID, NotesGrid
from retrocluedo.screens.cluedo.seat.reason import HOW_NOTES_WORK, explain
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import CARD, draw_card
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.ui import Action, Areas, Control, KeyGroup, Keys, Target, prose
from retrocluedo.ui.actions import TYPING
from retrocluedo.ui.prose import Part, Tinted

_LABELS = {Assist.BLANK: "Blank", Assist.RECORD: "Records", Assist.DEDUCE: "Deduces"}
_NEXT = {Assist.BLANK: Assist.RECORD, Assist.RECORD: Assist.DEDUCE, Assist.DEDUCE: Assist.BLANK}
_ADVICE = (
    "A letter or digit marks a card, and SPACE rubs out. TAB: record, deduce or stay blank. "
    "Three 1s in a column: that player showed one of those cards. ? on a mark asks why."
)
"""It lies outside the private panel, so nothing done within may change it."""
_CORNER = Box(GRID.x, GRID.y - 9, 50, 9)
_MARK_WORDS = {"": "blank", TICK: "tick", CROSS: "cross"}
_CLICKED = {"": TICK, TICK: CROSS, CROSS: "?"}
_SHOWN_CARD = GRID._replace(height=CARD.height + 4)
"""The same place for every card, so that a sideways glance learns nothing."""


class NotesPage(Control):
    """Its cursor is a cell."""

    takes_focus = True

    def __init__(self, access: Access) -> None:
        self._access, self._seat, self._display = access, access.seat, access.display
        self._grid = NotesGrid(access.seat)
        view = access.seat.view
        self._shown = view.unread_card if view.seat == view.turn else None
        self._refuter = access.display.name(view.enquiry.refuter or 0) if view.enquiry else ""
        self._card_in_view = self._shown is not None
        """While a shown card lies on the page, the cursor is hidden at that card's entry."""
        self._start = access.notes_start(CARDS[0] if self._shown is None else self._shown)
        self.cursor: Cell = self._start if self._shown is None else self._shown, ENTRY
        self._left_the_row = self._shown is None
        self._advice = "" if self._seat.notes.help_read else _ADVICE

    @property
    def has_shown_card(self) -> bool:
        return self._shown is not None

    def write(self) -> Dialogue[Secret | None]:
        """Until the notes are put away, or the cards are asked for in their place."""
        controls = panel.paper_bar(self._bar), Areas(self._areas), Keys(self._keys), self
        title = f"{brief(self._seat.name)}'s notes"
        other: Secret | None = yield from self._display.ask(
            title, controls, self._draw, self._caption
        )
        self._seat.note_help_read()
        return other

    def targets(self) -> Iterable[Target]:
        return [self._target((card, column)) for card in CARDS for column in self._grid.columns]

    def keyed_targets(self) -> Iterable[Target]:
        return ()

    def target_at(self, point: Point) -> Target | None:
        cell = self._grid.cell_at(point)
        return self._target(cell) if cell else None

    def go_to(self, place: Cell) -> None:
        self.cursor, self._card_in_view, self._left_the_row = place, False, True

    def key_groups(self) -> Iterable[KeyGroup]:
        return (
            KeyGroup("Move", " ".join(ARROWS), self._step, written="ARROWS"),
            KeyGroup("Mark it", TYPING, self._type, written="A-Z 0-9"),
        )

    def _target(self, cell: Cell) -> Target:
        card, column = cell
        whose = "" if column == ENTRY else f", {self._seat.view.players[column].name}'s column"
        mark = self._seat.mark(cell)
        note = _MARK_WORDS.get(mark, mark)
        if mark and not self._seat.notes.mark(cell):
            note += ", marked by the notes"
        action = Action(card.label + whose, does=self._click, note=note, right_click=self._rub_out)
        return Target(action, self._grid.box(cell), cell)

    def _bar(self) -> list[Action]:
        assist = self._seat.notes.assist
        change, setting = partial(self._seat.set_assist, _NEXT[assist]), _LABELS[assist]
        return [
            Action("Done", "ENTER ESC F6" if self._access.at_desk else "ENTER ESC"),
            Action("What the notes do", "TAB", change, note=setting.lower(), shown=setting),
        ]

    def _keys(self) -> list[Action | KeyGroup]:
        """F1 lists them outside the private panel, so they do not depend on any mark."""
        keys: list[Action | KeyGroup] = [
            self._help(),
            Action("Rub out", "SPACE DEL", self._rub_out, repeats=True),
            Action("Cards", "F7", answer=Secret.CARDS),
            KeyGroup("Why this mark", "?", self._type, repeats=False),
        ]
        if not self._access.at_desk:  # A phone's NOTES only opens them.
            keys.append(KeyGroup("Notes", "F6", lambda _: self._put_card_down()))
        return keys

    def _areas(self) -> list[tuple[Action, Box]]:
        if self._card_in_view:
            return [(Action("Put the card down", does=self._put_card_down), _SHOWN_CARD)]
        if self._has_reason():
            return [(Action("Why this mark", does=self._why), _CORNER)]
        return [(self._help(), _CORNER)] if self.cursor[1] == ENTRY else []

    def _help(self) -> Action:
        title = "How the notes work"
        return Action(
            title, "F8", partial(explain, self._display, title, HOW_NOTES_WORK, self._caption)
        )

    def _why(self) -> Dialogue[None]:
        reasons = self._seat.assisted.why(self.cursor, self._display.name)
        return explain(self._display, f"{self.cursor[0].label}: why?", reasons, self._caption)

    def _put_card_down(self) -> None:
        self._card_in_view = False
        self._display.micro.new_screen()

    def _has_reason(self) -> bool:
        """Whether the cursor is on a mark that the notes made."""
        shows = not self._card_in_view and not self._seat.notes.mark(self.cursor)
        return shows and self.cursor in self._seat.assisted.marks

    def _step(self, key: Key) -> None:
        (card, column), (across, down) = self.cursor, ARROWS[key.name]
        if down and not self._left_the_row:  # Or the steps from there would tell which it was.
            card, self._left_the_row = self._start, True
        columns = self._grid.columns
        column = columns[(columns.index(column) + across) % len(columns)]
        self.cursor, self._card_in_view = (CARDS[(card + down) % len(CARDS)], column), False

    def _click(self) -> Dialogue[None] | None:
        if self._has_reason():
            return self._why()
        self._seat.write_note(self.cursor, _CLICKED.get(self._seat.notes.mark(self.cursor), ""))
        return None

    def _type(self, key: Key) -> Dialogue[None] | None:
        if _is_punctuation(key.text) and self._has_reason():
            return self._why()
        if len(key.text) == 1 and key.text.isprintable():
            self._seat.write_note(self.cursor, key.text.strip())
        return None

    def _rub_out(self) -> None:
        self._seat.write_note(self.cursor, "")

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
        cursor = None if self._card_in_view else self.cursor
        self._grid.draw(screen, titles, self._display.green, cursor)
        with screen.undescribed():
            self._draw_corner(screen)
        if self._card_in_view and self._shown is not None:
            screen.describe(f"{self._refuter} shows you this card: {self._shown.label}.")
            with screen.undescribed():
                self._draw_shown_card(screen, self._shown)

    def _draw_corner(self, screen: Framebuffer) -> None:
        x, y = _CORNER.x + 2, _CORNER.y + 1
        if self._has_reason():
            screen.text(" Why", screen.text("?", x, y, Colour.RED).right, y, Colour.BLACK)
        elif (column := self.cursor[1]) != ENTRY:
            screen.text(f"{prose.shortened(self._display.name(column), 48)} →", x, y, Colour.RED)
        elif not self._card_in_view:
            screen.text(" Help", screen.text("F8", x, y, Colour.RED).right, y, Colour.BLACK)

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
