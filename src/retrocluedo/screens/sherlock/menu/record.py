"""RECORD: a player's wins and times in each series, and their streak."""

from collections import Counter
from functools import partial
from statistics import fmean

from retrocluedo.daily import streak_words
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
    Tabs,
    draw_page,
    draw_well,
    series_tabs,
)
from retrocluedo.screens.sherlock.widgets.time_chart import draw_time_chart
from retrocluedo.sherlock.catalogue.grading import GRADES
from retrocluedo.sherlock.records.players import PlayerStats
from retrocluedo.sherlock.series import Series, number_of
from retrocluedo.storage.today import now
from retrocluedo.ui import (
    Action,
    Anywhere,
    Areas,
    KeyGroup,
    Keys,
    ListRow,
    Page,
    Rows,
    Shape,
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
        self._lines: list[Action] = []
        self._list = Rows(
            lambda: self._lines, _LIST, cursor=None, draw_row=self._draw_win, sunken=True
        )
        self._show(current.player.series)

    def run(self) -> Dialogue[None]:
        chart = {
            grade: Action(
                f"Chart grade {grade}",
                str(grade),
                partial(self._chart, grade),
                shape=Shape(words=f"Grade {grade}", group="Chart"),
            )
            for grade in GRADES
        }
        chart_all = Action(
            "Chart all grades",
            "0",
            partial(self._chart, None),
            shape=Shape(words="All grades", group="Chart"),
        )
        controls = (
            Tabs(self._buttons, None),
            Areas(lambda: [(chart[each], _line(each)) for each in self._grades_to_click()]),
            Anywhere(chart_all, _TABLE),  # As by a second click on a grade.
            Keys(
                [*chart.values(), chart_all, KeyGroup("Another series", "LEFT RIGHT", self._step)]
            ),
            self._list,
        )
        return ask(
            self._micro, Page("Record", controls, self._draw, style=self._current.look.style)
        )

    def _grades_to_click(self) -> list[int]:
        """A finger's are all offered with their keys, and so stay in one order."""
        return [each for each in GRADES if each != self._grade and not self._micro.by_finger]

    def _buttons(self) -> list[tuple[Action, Box]]:
        tabs = in_a_row(series_tabs(self._series, self._show), _TABS, gap=2)
        return [*tabs, (Action("Done", "D ESC ENTER"), _DONE)]

    def _step(self, key: Key) -> None:
        order = [*Series]
        beside = order.index(self._series) + (1 if key.name == "RIGHT" else -1)
        self._show(order[beside % len(order)])

    def _show(self, series: Series) -> None:
        self._series = series
        self._times = {each: self._record.times(series, each) for each in (None, *GRADES)}
        self._bests = {each: self._record.best_time(series, each) for each in GRADES}
        self._counts = Counter(win.grade for win in self._record.wins_in(series))
        self._chart(None)

    def _chart(self, grade: int | None) -> None:
        """The chart and the list keep to that grade, or with None show them all."""
        self._grade, self._wins = grade, self._record.wins_in(self._series, grade)[::-1]
        self._lines = [
            Action(f"Puzzle {win.puzzle}, grade {win.grade}, time {time_text(win.seconds)}")
            for win in self._wins
        ]
        self._list.reveal(0)

    def _draw_win(self, screen: Framebuffer, row: ListRow) -> None:
        win, box, y = self._wins[row.place], row.box, row.box.y + 2
        screen.text(str(number_of(win.puzzle)), box.x + 27, y, Colour.WHITE, align=Align.RIGHT)
        screen.text(f"G{win.grade}", box.x + 34, y, Colour.GREY)
        screen.text(time_text(win.seconds), box.right - 2, y, Colour.YELLOW, align=Align.RIGHT)

    def _draw(self, screen: Framebuffer) -> None:
        look, style = self._current.look, self._current.look.style
        draw_page(screen, look, "RECORD", self._current.name)
        draw_well(screen, _TABLE, style)
        with screen.undescribed():
            self._draw_table(screen)
        for grade in GRADES:
            if self._counts[grade]:
                figures = zip(_COLUMNS, self._cells(grade), strict=True)
                screen.describe(", ".join(f"{name} {cell}" for name, cell in figures).capitalize())
        of = f"at grade {self._grade}" if self._grade else "at all grades"
        with screen.undescribed():
            screen.text(f"Recent times {of}", LEFT, _CHART.y - 9, style.text)
        draw_well(screen, _CHART, style)
        screen.part(Box(LEFT, _CHART.y - 10, _CHART.width, _CHART.height + 10))
        draw_time_chart(screen, _CHART.inset(4), self._times[self._grade])
        screen.text(_days(self._record), LEFT, _DONE.y + 3, style.heading)
        screen.text("Puzzles won, latest first", _LIST.x - 2, _TABLE.y, style.text)

    def _cells(self, grade: int) -> tuple[str, ...]:
        times = self._times[grade]
        figures = self._bests[grade], *((times[-1], round(fmean(times))) if times else (None, None))
        return str(grade), str(self._counts[grade]), *map(time_text, figures)

    def _draw_table(self, screen: Framebuffer) -> None:
        for heading, right in _COLUMNS.items():
            screen.text(heading, _TABLE.x + right, _TABLE.y + 3, Colour.GREY, align=Align.RIGHT)
        for grade in GRADES:
            line = _line(grade)
            pen = Colour.BLACK if grade == self._grade else Colour.WHITE
            screen.fill(line, Colour.YELLOW if grade == self._grade else Colour.BLACK)
            for cell, right in zip(self._cells(grade), _COLUMNS.values(), strict=True):
                screen.text(cell, _TABLE.x + right, line.y + 1, pen, align=Align.RIGHT)


def _line(grade: int) -> Box:
    return Box(_TABLE.x + 2, _TABLE.y + 4 + 9 * grade, _TABLE.width - 4, 9)


def _days(record: PlayerStats) -> str:
    return f"Days done: {len(record.days)}. {streak_words(record.streak(now()))}."
