"""Unfinished games of Cluedo, a file each, and the last table of players."""

import zlib
from datetime import datetime
from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from retrocluedo.cluedo.events import Event, IllegalAction
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.notes import Notes
from retrocluedo.cluedo.setup import Player, Setup, check_players
from retrocluedo.errors import InputError
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import MAX_BYTES, Format

SPEEDS = range(10)


class Settings(Struct):
    green: bool = False
    sound: bool = True
    speed: Annotated[int, Meta(ge=SPEEDS[0], le=SPEEDS[-1])] = 3
    results_wait: bool = True
    """Whether the result of each suggestion waits for a key."""


class Secret(StrEnum):
    """What a player can choose to open. The rules know when a card is to be shown or read."""

    NOTES = "notes"
    CARDS = "cards"
    ACCUSATION = "accusation"


class Contents(Struct):
    """All of a game in progress."""

    setup: Setup
    events: list[Event]
    notes: list[Notes]
    """By seat."""
    settings: Settings
    open_secret: tuple[int, Secret] | None = None
    """The seat that was looking at something, and at what."""

    def __post_init__(self) -> None:
        seats = range(len(self.setup.players))
        if len(self.notes) != len(seats):
            raise ValueError("there is not one sheet of notes for each player")
        if self.open_secret and self.open_secret[0] not in seats:
            raise ValueError("the open secret is no player's")


class Sealed(Struct):
    """The file. Its contents are compressed, so that a glance at it spoils nothing."""

    players: list[str]
    saved: Annotated[datetime, Meta(tz=False)]
    contents: bytes


class LastTable(Struct):
    players: tuple[Player, ...]
    settings: Settings

    def __post_init__(self) -> None:
        try:
            check_players(self.players)
        except IllegalAction as error:
            raise ValueError(str(error)) from error


class SavedGame(NamedTuple):
    file: str
    saved: datetime
    game: Game
    contents: Contents


# A change to `Contents` is a new version of both, so that an older release leaves the file alone.
SEALED = Format("cluedo-game", Sealed)
CONTENTS = Format("cluedo-game-contents", Contents)
LAST_TABLE = Format("cluedo-table", LastTable)
LAST_TABLE_FILE = "cluedo/table.json"


def save_game(folder: DataFolder, file: str | None, contents: Contents) -> str:
    """Save in `file`, or with None in a new one. Gives the file's name."""
    names = [player.name for player in contents.setup.players]
    sealed = Sealed(names, datetime.now(), zlib.compress(CONTENTS.encode(contents)))
    if file is None:
        with folder.locked():
            file = folder.unused_name("cluedo/game", ".json")
            folder.save(file, SEALED, sealed)
    else:
        folder.save(file, SEALED, sealed)
    return file


def saved_games(folder: DataFolder) -> list[SavedGame]:
    """The games that can be resumed, the latest first."""
    games = []
    for file in folder.names("cluedo/game-*.json"):
        if sealed := folder.load(file, SEALED):
            try:
                contents = CONTENTS.decode(_unsealed(sealed.contents), file)
                game = Game(contents.setup, contents.events)
            except InputError as error:
                folder.set_aside(file, str(error))
            except (zlib.error, IllegalAction) as error:
                folder.set_aside(file, f"{file}: {error}")
            else:
                games.append(SavedGame(file, sealed.saved, game, contents))
    return sorted(games, key=lambda found: found.saved, reverse=True)


def _unsealed(contents: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    plain = unpacker.decompress(contents, MAX_BYTES)
    if not unpacker.eof:
        raise zlib.error(f"cut short, or larger than the limit of {MAX_BYTES:,} bytes")
    return plain
