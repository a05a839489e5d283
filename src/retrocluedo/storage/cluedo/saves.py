"""Unfinished games of Cluedo, a file each."""

import zlib
from datetime import datetime
from typing import Annotated, NamedTuple
from uuid import uuid4

from msgspec import DecodeError, Meta, Struct, json

from retrocluedo.cluedo.events import Event, IllegalAction
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.notes import Notes
from retrocluedo.cluedo.referee import Referee
from retrocluedo.cluedo.setup import Setup
from retrocluedo.cluedo.state import Secret
from retrocluedo.storage.cluedo.settings import Settings
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import MAX_BYTES, Format


class SavedGame(Struct):
    """All of a game in progress.

    It is replayed on loading, so a change of rules that refuses an old game needs a migration.
    """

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


class SaveFile(Struct):
    """The file. Its contents are compressed, so that a glance at it spoils nothing."""

    saved: Annotated[datetime, Meta(tz=True)]
    contents: bytes


GAME = Format("cluedo-game", SaveFile)


class GameSaver:
    """Where one game is kept. It never replaces or deletes what another running copy has saved."""

    def __init__(self, folder: DataFolder, name: str = "", saved: datetime | None = None) -> None:
        self._folder = folder
        self._name, self._saved = name, saved

    def save_or_delete(self, referee: Referee, settings: Settings) -> None:
        """A game that is over has nothing to resume, so its file is deleted."""
        if referee.over:
            self.delete()
        else:
            self.save(SavedGame(settings=settings, **referee.snapshot()._asdict()))

    def save(self, contents: SavedGame) -> None:
        now = datetime.now().astimezone()
        with self._folder.locked():
            if not self._is_unchanged_on_disk():
                self._name = f"cluedo/game-{uuid4().hex[:12]}.json"
            self._folder.save(self._name, GAME, SaveFile(now, zlib.compress(json.encode(contents))))
        self._saved = now

    def delete(self) -> None:
        with self._folder.locked():
            if self._is_unchanged_on_disk():
                self._folder.delete(self._name)

    def _is_unchanged_on_disk(self) -> bool:
        stored = self._folder.load(self._name, GAME) if self._name else None
        return stored is not None and stored.saved == self._saved


class ResumableGame(NamedTuple):
    saver: GameSaver
    saved: datetime
    game: Game
    contents: SavedGame


def saved_games(folder: DataFolder) -> list[ResumableGame]:
    """The games that can be resumed, the latest first."""
    games = []
    for name in folder.names("cluedo/game-*.json"):
        if file := folder.load(name, GAME):
            try:
                contents = json.decode(_decompressed(file.contents), type=SavedGame)
                game = Game(contents.setup, contents.events)
            except (zlib.error, ValueError, DecodeError, RecursionError, IllegalAction) as error:
                folder.set_aside(name, f"{name}: {error}")
            else:
                saver = GameSaver(folder, name, file.saved)
                games.append(ResumableGame(saver, file.saved, game, contents))
    return sorted(games, key=lambda found: found.saved, reverse=True)


def _decompressed(contents: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    plain = unpacker.decompress(contents, MAX_BYTES)
    if not unpacker.eof:
        raise zlib.error(f"cut short, or larger than the limit of {MAX_BYTES:,} bytes")
    return plain
