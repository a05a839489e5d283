"""How many solutions were still open to each player, turn by turn."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby, pairwise
from math import log, prod

from retrocluedo.cluedo.cards import CATEGORIES
from retrocluedo.cluedo.results.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Key
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.monitor import Monitor
from retrocluedo.screens.cluedo.inquest.counts import SolutionCounts
from retrocluedo.screens.cluedo.inquest.section import BOX, InquestSection, PlayerPicker
from retrocluedo.ui import Action, Control, KeyGroup, Target

_SOLUTIONS = prod(map(len, CATEGORIES))
_FIGURE = 20


class _TurnPicker(Control):
    """Its cursor is a turn, or 0 for the deal. It follows the pointer across the plots."""

    def __init__(self, turns: int, players: PlayerPicker) -> None:
        self.cursor, self.count, self._players = turns, turns + 1, players
        plot = _plot(players, 0)
        self._box = BOX._replace(x=plot.x, width=plot.width)
        self.moving = KeyGroup("Turn", "LEFT RIGHT", self._move)

    def targets(self) -> Iterable[Target]:
        for turn in range(self.count):
            label = _when(turn).capitalize()
            yield Target(Action(label, does=partial(self.go_to, turn), chosen=turn == self.cursor))

    def keyed_targets(self) -> Iterable[Target]:
        return ()

    def target_at(self, point: Point) -> Target | None:
        """A click on a plot picks both its turn and its player."""

        def pick() -> None:
            self.hover(point)
            if row := self._players.target_at(point):
                self._players.go_to(row.place)

        return Target(Action("Pick", does=pick), self._box) if self._box.holds(point) else None

    def hover(self, point: Point) -> None:
        if self._box.holds(point):
            self.cursor = (point[0] - self._box.x) * self.count // self._box.width

    def middle(self, turn: int) -> int:
        """The x of a turn's bars."""
        left, right = (self._box.width * edge // self.count for edge in (turn, turn + 1))
        return self._box.x + (left + right) // 2

    def _move(self, key: Key) -> None:
        step = 1 if key.name == "RIGHT" else -1
        self.cursor = min(max(self.cursor + step, 0), self.count - 1)


def chart_section(
    story: Story, monitor: Monitor, picker: PlayerPicker, counts: SolutionCounts
) -> InquestSection:
    turns = _TurnPicker(len(story.turns), picker)

    def heading() -> str:
        round_ = f", in round {story.turns[turns.cursor - 1].round}" if turns.cursor else ""
        return f"Solutions open {_when(turns.cursor)}{round_}"

    def remark(seat: int) -> str:
        if 1 in counts.by_seat[seat]:
            return f"sure: turn {counts.by_seat[seat].index(1)}"
        return "never sure" if counts.is_complete(seat) else "counting"

    def draw(screen: Framebuffer) -> None:
        screen.text(heading(), BOX.x, BOX.y + 1, Colour.YELLOW)
        legend = "↓ could first have known"
        screen.text(legend, BOX.right, BOX.y + 1, Colour.WHITE, align=Align.RIGHT)
        for seat, series in enumerate(counts.by_seat):
            picker.draw_name(screen, seat, remark(seat), monitor.green)
            _draw_plot(screen, _plot(picker, seat), series, turns)

    def text() -> list[str]:
        figures, plots = [], []
        for seat in story.clockwise:
            name, series = story.players[seat].name, counts.by_seat[seat]
            if turns.cursor < len(series):
                figures.append(f"{name} {series[turns.cursor]}")
                plots.append(f"{name} ({remark(seat)}) had {_changes(series)}.")
        return [f"{heading()}: {', '.join(figures) or 'still counting'}.", *plots]

    return InquestSection("Chart", [turns, picker], [turns.moving], draw, text)


def _when(turn: int) -> str:
    return f"after turn {turn}" if turn else "at the deal"


def _changes(series: list[int]) -> str:
    steps = enumerate(pairwise(series), 1)
    falls = (f"{now} {_when(turn)}" for turn, (before, now) in steps if now != before)
    return ", ".join([f"{series[0]} {_when(0)}", *falls])


def _plot(picker: PlayerPicker, seat: int) -> Box:
    box = picker.beside_name(seat)
    return box._replace(width=box.width - _FIGURE)


def _draw_plot(screen: Framebuffer, plot: Box, series: list[int], turns: _TurnPicker) -> None:
    screen.cached(_draw_bars, plot, tuple(series), turns.count)
    screen.fill(Box(turns.middle(turns.cursor), plot.y, 1, plot.height), Colour.ORANGE)
    if 1 in series:
        x = turns.middle(series.index(1))
        screen.fill(Box(x - 3, plot.bottom - 11, 7, 9), Colour.NAVY)
        screen.text("↓", x + 1, plot.bottom - 10, Colour.WHITE, align=Align.CENTRE)
    if turns.cursor < len(series):
        figure, y = str(series[turns.cursor]), plot.centred(0, 7).y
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
