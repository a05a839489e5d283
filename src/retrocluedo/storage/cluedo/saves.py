"""Unfinished games of Cluedo, a file each, and the last game that was finished."""

import zlib
from datetime import datetime
from typing import Annotated, NamedTuple
from uuid import uuid4

from msgspec import DecodeError, Meta, Struct, field, json

from retrocluedo.cluedo.events import Event, IllegalAction
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.notes import Notes
from retrocluedo.cluedo.setup import Setup
from retrocluedo.cluedo.state import Opening, Secret
from retrocluedo.cluedo.story import Story
from retrocluedo.storage.cluedo.league import LEAGUE_FILE, count_game
from retrocluedo.storage.cluedo.settings import Settings
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import MAX_BYTES, Format, unchanged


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
    openings: list[Opening] = field(default_factory=list)
    phones: bool = False
    """Whether anyone's seat was on a phone."""

    def __post_init__(self) -> None:
        seats = range(len(self.setup.players))
        if len(self.notes) != len(seats):
            raise ValueError("there is not one sheet of notes for each player")
        if self.open_secret and self.open_secret[0] not in seats:
            raise ValueError("the open secret is no player's")
        if any(opening.seat not in seats for opening in self.openings):
            raise ValueError("a secret that was opened is no player's")


class SaveFile(Struct):
    """The file. Its contents are compressed, so that a glance at it spoils nothing."""

    saved: Annotated[datetime, Meta(tz=True)]
    contents: bytes


GAME = Format("cluedo-game", SaveFile, [unchanged])  # Version 2 has quick rules and phones.
LAST_GAME_FILE = "cluedo/last-game.json"


class GameSaver:
    """Where one game is kept. It never replaces or deletes what another running copy has saved."""

    def __init__(self, folder: DataFolder, name: str = "", saved: datetime | None = None) -> None:
        self._folder = folder
        self._name, self._saved = name, saved

    def save(self, contents: SavedGame) -> None:
        file = _packed(contents)
        with self._folder.locked():
            if not self._is_unchanged_on_disk():
                self._name = f"cluedo/game-{uuid4().hex[:12]}.json"
            self._folder.save(self._name, GAME, file)
        self._saved = file.saved

    def finish(self, contents: SavedGame, story: Story) -> None:
        """It counts in the league, and is kept for its inquest until another game ends."""
        count_game(self._folder, self._name, story)
        self._folder.save(LAST_GAME_FILE, GAME, _packed(contents))
        self.delete(after=LEAGUE_FILE)

    def delete(self, after: str = "") -> None:
        with self._folder.locked():
            if self._is_unchanged_on_disk():
                self._folder.delete(self._name, after)

    @property
    def problem(self) -> str:
        """Why the game is not on disk as it stands, if it is not."""
        return self._folder.problem(self._name)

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
    games = (_load(folder, name) for name in folder.names("cluedo/game-*.json"))
    return sorted(filter(None, games), key=lambda found: found.saved, reverse=True)


def last_game(folder: DataFolder) -> Game | None:
    """The last that was played to its end."""
    found = _load(folder, LAST_GAME_FILE)
    return found.game if found and found.game.over else None


def _load(folder: DataFolder, name: str) -> ResumableGame | None:
    if not (file := folder.load(name, GAME)):
        return None
    try:
        contents = json.decode(_decompressed(file.contents), type=SavedGame)
        game = Game(contents.setup, contents.events)
    except (zlib.error, ValueError, DecodeError, RecursionError, IllegalAction) as error:
        folder.set_aside(name, f"{name}: {error}")
        return None
    return ResumableGame(GameSaver(folder, name, file.saved), file.saved, game, contents)


def _packed(contents: SavedGame) -> SaveFile:
    return SaveFile(datetime.now().astimezone(), zlib.compress(json.encode(contents)))


def _decompressed(contents: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    plain = unpacker.decompress(contents, MAX_BYTES)
    if not unpacker.eof:
        raise zlib.error(f"cut short, or larger than the limit of {MAX_BYTES:,} bytes")
    return plain
