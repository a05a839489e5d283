"""RECORD: a player's wins and times in each series, and their streak."""

from collections import Counter
from statistics import fmean

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key, Press
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.sherlock.menu.current_player import CurrentPlayer
from retrocluedo.screens.sherlock.menu.summary import time_text
from retrocluedo.screens.sherlock.widgets.page import (
    LEFT,
    RIGHT,
    draw_page,
    draw_well,
    underline_pushed,
)
from retrocluedo.screens.sherlock.widgets.scroll_list import ScrollList
from retrocluedo.screens.sherlock.widgets.time_chart import draw_time_chart
from retrocluedo.sherlock.catalogue.grading import GRADES
from retrocluedo.sherlock.records.players import PlayerStats
from retrocluedo.sherlock.series import Series, number_of
from retrocluedo.storage.today import now, today
from retrocluedo.ui.buttons import Button, Buttons

_TABLE = Box(LEFT, 40, 184, 62)
_COLUMNS = {"Grade": 27, "Won": 50, "Best": 93, "Latest": 136, "Average": 179}  # Their right edges.
_CHART = Box(LEFT, 115, _TABLE.width, 56)
_LIST = Box(_TABLE.right + 4, 50, RIGHT - _TABLE.right - 4, 0)
_DONE = Button("DONE", Box(RIGHT - 56, 176, 56, 14), ("D", "ESC"))
_KEYS: KeyHelp = (
    ("LEFT, RIGHT", "Another series"),
    ("1 to 5, 0", "Chart one grade, or all"),
    ("UP, DOWN", "Scroll the list"),
    ("ENTER, ESC", "Done"),
)


class RecordPage:
    def __init__(self, micro: Micro, current: CurrentPlayer) -> None:
        self._micro, self._current, self._record = micro, current, current.player.record
        self._buttons = Buttons([], None)
        self._show(current.player.series, None)

    def run(self) -> Dialogue[None]:
        order = [*Series]
        with self._micro.showing(self._draw, _KEYS, whole=True):
            while (button := self._buttons.handle(event := (yield))) is not _DONE:
                match event:
                    case _ if button:
                        self._show(Series(button.label.lower()), None)
                    case Key("ENTER", repeat=False):
                        return
                    case Key("LEFT" | "RIGHT" as way):
                        beside = order.index(self._series) + (1 if way == "RIGHT" else -1)
                        self._show(order[beside % len(order)], None)
                    case Key(name) if name in map(str, (0, *GRADES)):
                        self._show(self._series, int(name) or None)
                    case Press(point) if _TABLE.holds(point):
                        grade = next((each for each in GRADES if _line(each).holds(point)), None)
                        self._show(self._series, None if grade == self._grade else grade)
                    case _:
                        self._list.scroll(event)

    def _show(self, series: Series, grade: int | None) -> None:
        self._series, self._grade = series, grade
        self._wins = self._record.wins_in(series, grade)[::-1]
        self._times = {each: self._record.times(series, each) for each in (None, *GRADES)}
        self._bests = {each: self._record.best_time(series, each) for each in GRADES}
        self._counts = Counter(win.grade for win in self._record.wins_in(series))
        self._list = ScrollList(_LIST[:2], _LIST.width, 10, len(self._wins))
        tab = Box(LEFT, 21, 57, 14)
        self._buttons.buttons = [
            *(
                Button(s.label, tab.moved(59 * i, 0), pushed=s is series)
                for i, s in enumerate(Series)
            ),
            _DONE,
        ]

    def _draw(self, screen: Framebuffer) -> None:
        look, style = self._current.look, self._current.look.style
        draw_page(screen, look, "RECORD", self._current.name)
        self._buttons.draw(screen, style)
        underline_pushed(screen, self._buttons.buttons, style)
        draw_well(screen, _TABLE, style)
        self._draw_table(screen)
        of = f"at grade {self._grade}" if self._grade else "at all grades"
        screen.text(f"Recent times {of}", LEFT, _CHART.y - 9, style.text)
        draw_well(screen, _CHART, style)
        draw_time_chart(screen, _CHART.inset(4), self._times[self._grade])
        screen.text("Puzzles won, latest first", _LIST.x, _TABLE.y, style.text)
        self._list.draw(screen, style)
        for index, row in self._list.rows():
            win, y = self._wins[index], row.y + 2
            screen.text(str(number_of(win.puzzle)), row.x + 27, y, Colour.WHITE, align=Align.RIGHT)
            screen.text(f"G{win.grade}", row.x + 34, y, Colour.GREY)
            screen.text(time_text(win.seconds), row.right - 2, y, Colour.YELLOW, align=Align.RIGHT)
        screen.text(_days(self._record), LEFT, _DONE.box.y + 3, style.heading)

    def _draw_table(self, screen: Framebuffer) -> None:
        for heading, right in _COLUMNS.items():
            screen.text(heading, _TABLE.x + right, _TABLE.y + 3, Colour.GREY, align=Align.RIGHT)
        for grade in GRADES:
            times, line = self._times[grade], _line(grade)
            best = self._bests[grade]
            figures = best, *((times[-1], round(fmean(times))) if times else (None, None))
            cells = str(grade), str(self._counts[grade]), *map(time_text, figures)
            pen = Colour.BLACK if grade == self._grade else Colour.WHITE
            screen.fill(line, Colour.YELLOW if grade == self._grade else Colour.BLACK)
            for cell, right in zip(cells, _COLUMNS.values(), strict=True):
                screen.text(cell, _TABLE.x + right, line.y + 1, pen, align=Align.RIGHT)


def _line(grade: int) -> Box:
    return Box(_TABLE.x + 2, _TABLE.y + 4 + 9 * grade, _TABLE.width - 4, 9)


def _days(record: PlayerStats) -> str:
    state = "done" if today() in record.days else "waiting"
    streak, days = record.streak(now()), len(record.days)
    return f"Today's puzzle is {state}. Streak {streak}, days in all {days}."
