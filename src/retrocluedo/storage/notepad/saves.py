"""The game in the notepad, and what is remembered from one game to the next."""

from typing import Annotated

from msgspec import Meta, Struct

from retrocluedo.cluedo.notepad.findings import HelpLevel
from retrocluedo.cluedo.notepad.game import NotepadGame
from retrocluedo.cluedo.notepad.table import VIEWER_NAME
from retrocluedo.cluedo.records.editions import BRITISH, Edition
from retrocluedo.cluedo.setup import MOST_PLAYERS
from retrocluedo.player_names import PlayerName
from retrocluedo.storage.formats import Format

MOST_NAMES = 7
GAME_FILE, SETTINGS_FILE = "notepad/game.json", "notepad/settings.json"


class NotepadSettings(Struct, frozen=True, forbid_unknown_fields=True):
    others: Annotated[tuple[PlayerName, ...], Meta(max_length=MOST_PLAYERS - 1)] = ()
    """The other players at the last table, from the player's left."""
    names: Annotated[tuple[PlayerName, ...], Meta(max_length=MOST_NAMES)] = ()
    """Those that have been typed, the latest first."""
    edition: Edition = BRITISH
    help: HelpLevel = HelpLevel.DEDUCE
    quiet: bool = False

    def __post_init__(self) -> None:
        if len({VIEWER_NAME, *self.others}) <= len(self.others):
            raise ValueError("a player is listed twice")


NOTEPAD_GAME = Format("notepad-game", NotepadGame)
NOTEPAD_SETTINGS = Format("notepad-settings", NotepadSettings)
