"""A game's settings, and the last table of players."""

from typing import Annotated

from msgspec import Meta, Struct

from retrocluedo.cluedo.events import IllegalAction
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.setup import Player, check_players
from retrocluedo.storage.formats import Format, unchanged

SPEEDS = range(10)


class Settings(Struct):
    green: bool = False
    sound: bool = True
    speed: Annotated[int, Meta(ge=SPEEDS[0], le=SPEEDS[-1])] = 3
    results_wait: bool = True
    """Whether the result of each suggestion waits for a key."""


class LastTable(Struct):
    players: tuple[Player, ...]
    settings: Settings
    rules: Rules = Rules.CLASSIC

    def __post_init__(self) -> None:
        try:
            check_players(self.players)
        except IllegalAction as error:
            raise ValueError(str(error)) from error


LAST_TABLE = Format("cluedo-table", LastTable, [unchanged])  # Version 2 has quick rules.
LAST_TABLE_FILE = "cluedo/table.json"
