"""The offer to go on with an unfinished game."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from retrocluedo.cluedo.setup import Player
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.widgets import manor, panel
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.ui import KEYS_ONLY, Action, KeyGroup, Keys, ListRow, Page, Rows, Shape, ask, prose
from retrocluedo.ui.dialogs import confirm

_ROW_HEIGHT = 21
_LIST = Box(panel.INSIDE.x, 28, panel.INSIDE.width, 5 * _ROW_HEIGHT)


class ListedGame(NamedTuple):
    """An unfinished game, without its secrets."""

    players: Sequence[Player]
    saved: datetime
    discard: Callable[[], None]

    @property
    def names(self) -> str:
        return ", ".join(brief(player.name) for player in self.players)

    @property
    def date(self) -> str:
        return f"{self.saved.day} {self.saved:%b %Y, %H:%M}"

    def action(self, verb: str, words: str) -> Action:
        """For a finger, a game's buttons share a row."""
        which = f"{self.names}, saved {self.date}"
        return Action(f"{verb} {which}", shape=Shape(words=words, group=which))


class NewGame:
    """The players would rather start afresh."""


def offer_to_resume(
    micro: Micro, games: list[ListedGame], last_inquest: Action | None
) -> Dialogue[ListedGame | NewGame | None]:
    """None is to leave."""

    def discard(game: ListedGame) -> Dialogue[NewGame | None]:
        rows.go_to(games.index(game))
        if (yield from confirm(micro, "Throw this game away for good?")):
            games.remove(game)
            game.discard()
            rows.go_to(0)
        return None if games else NewGame()

    def resumes() -> list[Action]:
        return [
            game.action("Resume", f"Resume {game.names}\n{game.date}")._replace(answer=game)
            for game in games
        ]

    def discards() -> list[Action]:
        return [
            game.action("Discard", "Discard")._replace(does=partial(discard, game))
            for game in games
        ]

    def draw_row(screen: Framebuffer, row: ListRow) -> None:
        game, box = games[row.place], row.box
        if row.at_cursor:
            screen.fill(box, Colour.YELLOW)
        names_pen = Colour.BLACK if row.at_cursor else Colour.WHITE
        screen.text(prose.shortened(game.names, box.width - 4), box.x + 2, box.y + 2, names_pen)
        screen.text(
            game.date, box.x + 2, box.y + 11, Colour.MAROON if row.at_cursor else Colour.GREY
        )

    def draw(screen: Framebuffer) -> None:
        manor.draw_manor(screen)
        panel.draw_frame(screen, "RESUME A GAME?")
        screen.part(manor.HOUSE)
        if screen.by_finger:  # It has no cursor, and each button names its own players.
            return
        screen.text(f"Unfinished: {rows.cursor + 1} of {len(games)}", _LIST.x, 17, Colour.ORANGE)
        manor.draw_players(screen, games[rows.cursor].players, micro.monitor.green)

    rows = Rows(resumes, _LIST, _ROW_HEIGHT, draw_row=draw_row)
    bar = panel.foot_bar(
        KeyGroup("Resume", "ENTER SPACE Y", None),
        rows.moving,
        Action("New game", "N", answer=NewGame()),
        Action("Discard", "DEL", lambda: discard(games[rows.cursor]), shape=KEYS_ONLY),
        Action("Leave", "ESC"),
        *([last_inquest._replace(keys="F5 I")] if last_inquest else []),
    )
    return ask(micro, Page("Resume a game?", [rows, bar, Keys(discards)], draw))
