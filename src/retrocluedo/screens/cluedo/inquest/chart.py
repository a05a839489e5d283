"""How many solutions were still open to each player, turn by turn."""

from itertools import groupby
from math import log, prod

from retrocluedo.cluedo.cards import CATEGORIES
from retrocluedo.cluedo.results.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Event, Key, Move, Press
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.inquest.counts import SolutionCounts
from retrocluedo.screens.cluedo.inquest.page import BOX, PlayerRowsPage

_SOLUTIONS = prod(map(len, CATEGORIES))
_FIGURE = 20


class ChartPage(PlayerRowsPage):
    title = "CHART"
    keys = (("←→", "Turn"), ("↑↓", "Player"), ("S", "Save their record"))

    def __init__(self, story: Story, counts: SolutionCounts) -> None:
        super().__init__(story)
        self._rounds = [turn.round for turn in story.turns]
        self._turn = self._last = len(self._rounds)
        self._counts = counts

    def handle(self, event: Event, seat: int) -> int:
        plot = self._plot(seat)
        match event:
            case Key("LEFT" | "RIGHT" as way):
                self._turn = min(max(self._turn + (1 if way == "RIGHT" else -1), 0), self._last)
            case Move((x, _) as point) | Press((x, _) as point) if BOX.holds(point):
                if plot.x <= x < plot.right:
                    self._turn = (x - plot.x) * (self._last + 1) // plot.width
        return super().handle(event, seat)

    def draw(self, screen: Framebuffer, green: bool, seat: int) -> None:
        when = "at the deal"
        if self._turn:
            when = f"after turn {self._turn}, in round {self._rounds[self._turn - 1]}"
        screen.text(f"Solutions open {when}", BOX.x, BOX.y + 1, Colour.YELLOW)
        screen.text(
            "↓ could first have known", BOX.right, BOX.y + 1, Colour.WHITE, align=Align.RIGHT
        )
        for other, counts in enumerate(self._counts.by_seat):
            if 1 in counts:
                remark = f"sure: turn {counts.index(1)}"
            else:
                remark = "never sure" if self._counts.is_complete(other) else "counting"
            self.draw_name(screen, other, remark, green, other == seat)
            self._draw_counts(screen, self._plot(other), counts)

    def _plot(self, seat: int) -> Box:
        box = self.beside_name(seat)
        return box._replace(width=box.width - _FIGURE)

    def _draw_counts(self, screen: Framebuffer, plot: Box, counts: list[int]) -> None:
        def left(turn: int) -> int:
            return plot.x + plot.width * turn // (self._last + 1)

        screen.cached(_draw_bars, plot, tuple(counts), self._last + 1)
        middle = (left(self._turn) + left(self._turn + 1)) // 2
        screen.fill(Box(middle, plot.y, 1, plot.height), Colour.ORANGE)
        if 1 in counts:
            sure = counts.index(1)
            x = (left(sure) + left(sure + 1)) // 2
            screen.fill(Box(x - 3, plot.bottom - 11, 7, 9), Colour.NAVY)
            screen.text("↓", x + 1, plot.bottom - 10, Colour.WHITE, align=Align.CENTRE)
        if self._turn < len(counts):
            figure, y = str(counts[self._turn]), plot.centred(0, 7).y
            screen.text(figure, plot.right + _FIGURE - 1, y, Colour.WHITE, align=Align.RIGHT)


def _draw_bars(screen: Framebuffer, plot: Box, counts: tuple[int, ...], turns: int) -> None:
    turn = 0
    for count, run in groupby(counts):
        # On a scale of logarithms, since halving the field is as good a step at any size.
        height = 1 + round((plot.height - 1) * log(count) / log(_SOLUTIONS))
        start, turn = turn, turn + len([*run])
        left, right = (plot.x + plot.width * edge // turns for edge in (start, turn))
        bar = Box(left, plot.bottom - height, right - left, height)
        screen.fill(bar, Colour.SKY)
        screen.fill(bar._replace(height=1), Colour.WHITE)
