"""The league table."""

from collections.abc import Sequence

from retrocluedo.cluedo.results.league import RANKS, Standing
from retrocluedo.cluedo.results.story import Story
from retrocluedo.cluedo.rules import Rules
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Event, Key, Press
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.inquest.page import BOX, Page
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.ui import prose

_COLUMNS = {"Games": 166, "Won": 191, "Wrong": 224, "Fastest": 266, "Beaten": 313}
"""The right edge of each."""
_ROWS, _ROW = 11, Box(BOX.x, BOX.y + 12, BOX.width, 11)
_NOTE = Box(BOX.x, BOX.bottom - 30, BOX.width, 30)


class LeaguePage(Page):
    title = "LEAGUE"
    keys = (("UP", "Higher"), ("DOWN", "Lower"))

    def __init__(self, story: Story, standings: Sequence[Standing]) -> None:
        super().__init__(story)
        self._standings = standings
        names = {player.name for player in story.players}
        self._picked = next((i for i, each in enumerate(standings) if each.name in names), 0)

    @property
    def _shown(self) -> range:
        first = self._picked // _ROWS * _ROWS
        return range(first, min(first + _ROWS, len(self._standings)))

    def handle(self, event: Event, seat: int) -> int:
        match event:
            case Key("UP" | "DOWN" as way) if self._standings:
                self._picked = (self._picked + (1 if way == "DOWN" else -1)) % len(self._standings)
            case Press(point):
                clicked = (index for index in self._shown if self._row(index).holds(point))
                self._picked = next(clicked, self._picked)
        return seat

    def draw(self, screen: Framebuffer, green: bool, seat: int) -> None:
        if not self._standings:
            prose.write(screen, BOX, "Finish a game to join the league.", Colour.WHITE)
            return
        screen.text("Name", BOX.x + 3, BOX.y + 1, Colour.YELLOW)
        screen.text("Rank", BOX.x + 68, BOX.y + 1, Colour.YELLOW)
        for heading, right in _COLUMNS.items():
            screen.text(heading, right, BOX.y + 1, Colour.YELLOW, align=Align.RIGHT)
        for index in self._shown:
            standing, row = self._standings[index], self._row(index)
            screen.fill(row, Colour.NAVY)
            if index == self._picked:
                screen.outline(row, Colour.YELLOW)
            screen.text(brief(standing.name), row.x + 3, row.y + 2, Colour.WHITE)
            screen.text(standing.rank.title, row.x + 68, row.y + 2, Colour.IVORY)
            for figure, right in zip(_figures(standing), _COLUMNS.values(), strict=True):
                screen.text(figure, right, row.y + 2, Colour.WHITE, align=Align.RIGHT)
        note = "Fastest: fewest rounds to a win, classic/quick. Beaten: computers' levels.\n"
        prose.write(screen, _NOTE, note + _next_rank(self._standings[self._picked]), Colour.GREY)

    def _row(self, index: int) -> Box:
        return _ROW.moved(0, (index % _ROWS) * (_ROW.height + 1) - 1)


def _figures(standing: Standing) -> list[str]:
    fastest = "/".join(str(standing.fastest.get(rules, "-")) for rules in Rules)
    beaten = " ".join(map(str, sorted(standing.beaten))) or "-"
    return [*map(str, (standing.games, standing.wins, standing.wrong_accusations)), fastest, beaten]


def _next_rank(standing: Standing) -> str:
    if standing.rank is RANKS[-1]:
        return f"{brief(standing.name)} can rise no higher."
    rank = RANKS[RANKS.index(standing.rank) + 1]
    wins = rank.wins - standing.wins
    needs = [f"{wins} more win{'s' * (wins > 1)}"] * (wins > 0)
    needs += [f"a win against level {rank.level}"] * (rank.level > max(standing.beaten, default=0))
    return f"To be {rank.title}, {brief(standing.name)} needs {' and '.join(needs)}."
