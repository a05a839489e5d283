"""RECORD: a player's wins and times in each series, and their streak."""

from collections import Counter
from functools import partial
from statistics import fmean

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.menu.current_player import CurrentPlayer
from retrocluedo.screens.sherlock.menu.summary import time_text
from retrocluedo.screens.sherlock.widgets.page import (
    LEFT,
    RIGHT,
    draw_page,
    draw_well,
    underline_chosen,
)
from retrocluedo.screens.sherlock.widgets.time_chart import draw_time_chart
from retrocluedo.sherlock.catalogue.grading import GRADES
from retrocluedo.sherlock.records.players import PlayerStats
from retrocluedo.sherlock.series import Series, number_of
from retrocluedo.storage.today import now, today
from retrocluedo.ui import (
    Action,
    Areas,
    Buttons,
    KeyGroup,
    Keys,
    ListRow,
    Page,
    Rows,
    ask,
    in_a_row,
)

_TABLE = Box(LEFT, 40, 184, 62)
_COLUMNS = {"Grade": 27, "Won": 50, "Best": 93, "Latest": 136, "Average": 179}  # Their right edges.
_CHART = Box(LEFT, 115, _TABLE.width, 56)
_LIST = Box(_TABLE.right + 6, 52, RIGHT - _TABLE.right - 8, 110)
_TABS = Box(LEFT, 21, 293, 14)
_DONE = Box(RIGHT - 56, 176, 56, 14)


class RecordPage:
    def __init__(self, micro: Micro, current: CurrentPlayer) -> None:
        self._micro, self._current, self._record = micro, current, current.player.record
        self._tabs = Buttons(self._placed, None)
        self._show(current.player.series, None)

    def run(self) -> Dialogue[None]:
        grades = [
            (Action(f"Chart grade {grade}", str(grade), partial(self._chart, grade)), _line(grade))
            for grade in GRADES
        ]
        keys = Keys(
            [
                Action("Chart all grades", "0", partial(self._chart, None)),
                KeyGroup("Another series", "LEFT RIGHT", self._step),
            ]
        )
        fixed = self._tabs, Areas(grades), keys
        style = self._current.look.style
        return ask(
            self._micro, Page("Record", lambda: [*fixed, self._list], self._draw, style=style)
        )

    def _placed(self) -> list[tuple[Action, Box]]:
        tabs = [
            Action(
                s.label, does=partial(self._show, s, None), shown=s.label, chosen=s is self._series
            )
            for s in Series
        ]
        return [*in_a_row(tabs, _TABS, gap=2), (Action("Done", "D ESC ENTER"), _DONE)]

    def _step(self, key: Key) -> None:
        order = [*Series]
        beside = order.index(self._series) + (1 if key.name == "RIGHT" else -1)
        self._show(order[beside % len(order)], None)

    def _chart(self, grade: int | None) -> None:
        """The grade that is charted already gives way to them all."""
        self._show(self._series, None if grade == self._grade else grade)

    def _show(self, series: Series, grade: int | None) -> None:
        self._series, self._grade = series, grade
        self._wins = self._record.wins_in(series, grade)[::-1]
        self._times = {each: self._record.times(series, each) for each in (None, *GRADES)}
        self._bests = {each: self._record.best_time(series, each) for each in GRADES}
        self._counts = Counter(win.grade for win in self._record.wins_in(series))
        lines = [
            Action(f"Puzzle {win.puzzle}, grade {win.grade}, time {time_text(win.seconds)}")
            for win in self._wins
        ]
        self._list = Rows(lines, _LIST, cursor=None, draw_row=self._draw_win, sunken=True)

    def _draw_win(self, screen: Framebuffer, row: ListRow) -> None:
        win, box, y = self._wins[row.place], row.box, row.box.y + 2
        screen.text(str(number_of(win.puzzle)), box.x + 27, y, Colour.WHITE, align=Align.RIGHT)
        screen.text(f"G{win.grade}", box.x + 34, y, Colour.GREY)
        screen.text(time_text(win.seconds), box.right - 2, y, Colour.YELLOW, align=Align.RIGHT)

    def _draw(self, screen: Framebuffer) -> None:
        look, style = self._current.look, self._current.look.style
        draw_page(screen, look, "RECORD", self._current.name)
        underline_chosen(screen, self._tabs, style)
        draw_well(screen, _TABLE, style)
        self._draw_table(screen)
        of = f"at grade {self._grade}" if self._grade else "at all grades"
        screen.text(f"Recent times {of}", LEFT, _CHART.y - 9, style.text)
        draw_well(screen, _CHART, style)
        draw_time_chart(screen, _CHART.inset(4), self._times[self._grade])
        screen.text(_days(self._record), LEFT, _DONE.y + 3, style.heading)
        screen.text("Puzzles won, latest first", _LIST.x - 2, _TABLE.y, style.text)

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
