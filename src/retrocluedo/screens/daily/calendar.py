"""The calendar: which days are done, the streak, and the selected day's puzzles."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any

from retrocluedo.daily import FIRST_DAY, DailyRecord, long_date, streak_words
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.layers import Draw
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.daily.month import Month
from retrocluedo.storage.today import now, today
from retrocluedo.ui import Action, Buttons, Page, Style, ask, prose
from retrocluedo.ui.controls.tiles import Tiles

_MONTH = Box(11, 42, 182, 131)
_EARLIER = Box(_MONTH.x + 1, 23, 24, 14)
_LATER = _EARLIER._replace(x=_MONTH.right - 25)
_DAY = Box(201, 26, 106, 144)
_PUZZLE = _DAY._replace(y=53, height=30)
_DONE = Box(_DAY.right - 70, 175, 70, 14)
_RULE = "You can play any day that you missed. It still counts for your streak."


class CalendarPage:
    def __init__(
        self,
        style: Style,
        backdrop: Draw,
        record: Callable[[], DailyRecord],
        puzzles: Callable[[date], Sequence[Action]],
    ) -> None:
        """The `backdrop` draws an empty page. `puzzles` gives one or two actions for a day."""
        self._style, self._backdrop, self._record, self._puzzles = style, backdrop, record, puzzles
        self._month = Month(_MONTH, today(), lambda day: day in record().days, self._to_puzzles)
        self._tiles = Tiles(self._placed_puzzles)
        controls = self._month, self._tiles, Buttons(self._other_buttons, None)
        self._page = Page("Calendar", controls, self._draw, style=style, each_frame=self._new_day)

    def run(self, micro: Micro) -> Dialogue[Any]:
        """The answer of one of the puzzles' actions, or None."""
        return ask(micro, self._page)

    def _new_day(self) -> None:
        self._month.today = max(today(), self._month.cursor)

    def _to_puzzles(self) -> None:
        self._page.focus, self._tiles.cursor = self._tiles, 0

    def _placed_puzzles(self) -> list[tuple[Action, Box]]:
        actions = self._puzzles(self._month.cursor)
        return [(action, _PUZZLE.moved(0, 35 * row)) for row, action in enumerate(actions)]

    def _other_buttons(self) -> list[tuple[Action, Box]]:
        month, buttons = self._month, []
        if month.cursor.replace(day=1) > FIRST_DAY:
            earlier = Action("Month before", "PAGEUP", partial(month.turn, -1), shown="←")
            buttons.append((earlier, _EARLIER))
        if month.cursor < month.today.replace(day=1):
            later = Action("Month after", "PAGEDOWN", partial(month.turn, 1), shown="→")
            buttons.append((later, _LATER))
        return [*buttons, (Action("Done", "D ESC CTRL-C"), _DONE)]

    def _draw(self, screen: Framebuffer) -> None:
        style, day, record = self._style, self._month.cursor, self._record()
        self._backdrop(screen)
        middle = _MONTH.centred(0, 0).x
        screen.describe(f"{long_date(day)}.")
        with screen.undescribed():
            screen.text(f"{day:%B %Y}", middle, _EARLIER.y + 3, style.text, WIDE, Align.CENTRE)
            name = "Today" if day == self._month.today else f"{day:%A}"
            words = f"{name}\n{day.day} {day:%B}"
            prose.write(screen, _DAY, words, style.heading, font=WIDE, align=Align.CENTRE, pitch=11)
        rule = _DAY._replace(y=127, height=40)
        prose.write(screen, rule, _RULE, style.text, align=Align.CENTRE, pitch=9)
        tally = f"{streak_words(record.streak(now()))}. Days done in all: {len(record.days)}."
        screen.text(tally, _MONTH.x + 1, _DONE.y + 4, style.heading)
