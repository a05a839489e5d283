"""The page of the detective notes: its controls, and the pages that open over it."""

from retrocluedo.cluedo.notes.marks import Cell
from retrocluedo.cluedo.state import Secret
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.public.shortcuts import LOG
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.explaining import explain
from retrocluedo.screens.cluedo.seat.hint import show_hint
from retrocluedo.screens.cluedo.seat.notes_questions import ask_assist, ask_letter, choose_letter
from retrocluedo.screens.cluedo.seat.notes_side import FOOT, NotesSide
from retrocluedo.screens.cluedo.seat.seat_grid import SHOWN_CARD, SeatGrid
from retrocluedo.ui import CLOSE, KEYS_ONLY, Action, Areas, Control, KeyBar, KeyGroup, Keys, Shape

_FIRST_KEYS = Box(FOOT.x + 3, FOOT.y + 3, FOOT.width - 6, 8)


class NotesPage:
    def __init__(self, access: Access) -> None:
        self._access, self._seat, self._display = access, access.seat, access.display
        seat, view = access.seat, access.seat.view
        shown = view.unread_card if view.seat == view.turn else None
        self.has_shown_card = shown is not None
        self._grid = SeatGrid(access, shown, self._why)
        self._side = NotesSide(
            access.display, seat.number, self.has_shown_card, not seat.notes.help_read
        )
        self._bars = [
            KeyBar(_FIRST_KEYS.moved(0, 10 * line), keys)
            for line, keys in enumerate((self._marks, self._tools, self._pages))
        ]

    def write(self) -> Dialogue[Secret | None]:
        """Until the notes are put away, or another page is asked for in their place."""
        again = KeyGroup("Shut the notes", "N F6", self._notes_again, repeats=False)
        controls: list[Control] = [Areas(self._card), *self._bars, Keys([again]), self._grid]
        other: Secret | None = yield from self._display.ask_beside(
            self._side.draw, self._side.title, controls, self._grid.describe_card
        )
        self._seat.note_help_read()
        return other

    def _marks(self) -> list[Action]:
        marking = self._grid.marking
        return [marking.tick, marking.cross, marking.query, marking.rub_out]

    def _tools(self) -> list[Action]:
        letter = Action(
            "Write a letter",
            "SHIFT-TAB",
            self._write_letter,
            shown="Letter",
            shape=Shape(words="Letter"),
        )
        if not self._display.aided:
            return [letter]
        assist = Action(
            "Set auto-fill",
            "TAB",
            self._set_assist,
            shown="Auto-fill",
            shape=Shape(words="Auto-fill"),
        )
        return [self._grid.marking.why, assist, letter]

    def _pages(self) -> list[Action]:
        log = self._display.board.log
        shown = "Legend" if log.open else "Log"
        beside = [
            each._replace(keys="F5", shown=shown, shape=Shape())
            for each in self._display.shortcuts(LOG)
        ]
        pages = [*beside, Action("Cards", "F7", answer=Secret.CARDS)]
        if self._display.aided:
            pages.append(Action("Hint", "F9 CTRL-I", self._show_hint))
        return [*pages, Action("Done", "ENTER ESC")]

    def _card(self) -> list[tuple[Action, Box]]:
        if self._grid.card is None:
            return []
        return [
            (Action("Put the card down", does=self._put_card_down, shape=KEYS_ONLY), SHOWN_CARD)
        ]

    def _notes_again(self, key: Key) -> Action | None:
        """The key that opens the notes also shuts them. Under a shown card, it uncovers them."""
        if self._grid.card is None:
            return CLOSE
        self._put_card_down()
        return None

    def _put_card_down(self) -> None:
        self._grid.put_card_down()
        self._display.micro.new_screen()

    def _draw_left(self, screen: Framebuffer) -> None:
        """As it is beside the notes, for the pages that open over them."""
        with screen.undescribed():
            self._side.draw(screen)
        for bar in self._bars:
            bar.draw_alone(screen)

    def _why(self, cell: Cell) -> Dialogue[None]:
        reasons = self._access.notes.why(cell, self._display.name)
        page = explain(self._display, f"{cell[0].label}: why?", reasons, self._draw_left)
        return self._display.while_aided(page)

    def _show_hint(self) -> Dialogue[None]:
        self._access.log_opening(Secret.HINT)
        return show_hint(self._access, self._draw_left)

    def _set_assist(self) -> Dialogue[None]:
        question = ask_assist(self._display, self._seat.notes.assist, self._draw_left)
        if assist := (yield from self._display.while_aided(question)):
            self._seat.set_assist(assist)

    def _write_letter(self) -> Dialogue[None]:
        ask = ask_letter if self._access.at_desk else choose_letter
        if letter := (yield from ask(self._display, self._draw_left)):
            self._grid.write(letter)
