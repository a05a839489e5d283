"""The offer to go on with an unfinished game."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from retrocluedo.cluedo.setup import Player
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.cluedo.widgets import manor, panel
from retrocluedo.screens.cluedo.widgets.menu import Item, Menu
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.ui import prose
from retrocluedo.ui.dialogs import confirm
from retrocluedo.ui.flow import next_input

LAST_INQUEST = "F5", "Last game's inquest"

_PAGE = 5
_FIRST_ROW = Box(panel.INSIDE.x, 28, panel.INSIDE.width, 21)
_KEYS: KeyHelp = (
    ("↑ ↓", "Pick a game"),
    ("ENTER or Y", "Resume it"),
    ("N", "Start a new game, and keep these"),
    ("DEL", "Throw it away"),
    ("ESC", "The title menu"),
)
_BAR_KEYS = (
    ("ENTER", "Resume"),
    ("↑↓", "Pick"),
    ("N", "New game"),
    ("DEL", "Discard"),
    ("ESC", "Leave"),
)
_MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"  # The same in any locale.


class ListedGame(NamedTuple):
    """An unfinished game, without its secrets."""

    players: Sequence[Player]
    saved: datetime
    discard: Callable[[], None]


def offer_to_resume(
    micro: Micro, games: list[ListedGame], last_inquest: Callable[[], Dialogue[None]] | None
) -> Dialogue[ListedGame | bool]:
    """The game to resume, or whether to start a new one."""
    index = 0
    bar = panel.foot_keys(*_BAR_KEYS, *[LAST_INQUEST] * bool(last_inquest))

    def page() -> Menu:
        first = index - index % _PAGE
        return Menu([Item("")] * len(games[first : first + _PAGE]), _FIRST_ROW, index - first)

    def draw(screen: Framebuffer) -> None:
        manor.draw_manor(screen)
        manor.draw_players(
            screen, games[index].players, micro.monitor.green, manor.PLAYER_LIST.y + 6
        )
        panel.draw_frame(screen, "RESUME A GAME?")
        screen.text(f"Unfinished: {index + 1} of {len(games)}", _FIRST_ROW.x, 17, Colour.ORANGE)
        menu = page()
        menu.draw(screen)
        for row, saved in enumerate(games[index - menu.index :][:_PAGE]):
            _draw_game(
                screen, saved, _FIRST_ROW.moved(0, row * _FIRST_ROW.height), row == menu.index
            )
        bar.draw(screen)

    with micro.showing(draw, [*_KEYS, *[LAST_INQUEST] * bool(last_inquest)], whole=True):
        while games:
            match event := bar.translate((yield from next_input())):
                case Key("N" | "ESC" as name, repeat=False):
                    return name == "N"
                case Key("F5" | "I", repeat=False) if last_inquest:
                    yield from last_inquest()
                case Key("Y", repeat=False):
                    return games[index]
                case Key("UP" | "DOWN" as way):
                    index = (index + (1 if way == "DOWN" else -1)) % len(games)
                case Key("DEL", repeat=False):
                    if (yield from confirm(micro, "Throw this game away for good?")):
                        games.pop(index).discard()
                        index = 0
                case _:
                    menu = page()
                    chosen = menu.handle(event)
                    index += menu.index - index % _PAGE
                    if chosen is not None:
                        return games[index]
    return True


def _draw_game(screen: Framebuffer, saved: ListedGame, row: Box, picked: bool) -> None:
    when, month = saved.saved, 3 * saved.saved.month
    names = ", ".join(brief(player.name) for player in saved.players)
    date = f"{when.day} {_MONTHS[month - 3 : month]} {when.year}, {when:%H:%M}"
    pens = (Colour.BLACK, Colour.MAROON) if picked else (Colour.WHITE, Colour.GREY)
    for line, (text, pen) in enumerate(zip((names, date), pens, strict=True)):
        screen.text(prose.shortened(text, row.width - 4), row.x + 2, row.y + 2 + 9 * line, pen)
