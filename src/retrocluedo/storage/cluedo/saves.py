"""Unfinished games of Cluedo, a file each, and the last game that was finished."""

import zlib
from datetime import datetime
from typing import Annotated, NamedTuple
from uuid import uuid4

from msgspec import DecodeError, Meta, Struct, convert, field, json, structs, to_builtins

from retrocluedo.cluedo.events import GameEvent, IllegalAction
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, TICK, Notes
from retrocluedo.cluedo.results.story import Story
from retrocluedo.cluedo.setup import Setup
from retrocluedo.cluedo.state import Opening, Secret
from retrocluedo.storage.cluedo import GAME_FILES
from retrocluedo.storage.cluedo.league import count_game
from retrocluedo.storage.cluedo.settings import LastTable, Settings, last_table
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import MAX_BYTES, Format, adding

_DAMAGE = zlib.error, ValueError, DecodeError, RecursionError, IllegalAction


class SavedGame(Struct, forbid_unknown_fields=True):
    """All of a game in progress.

    It is replayed on loading, so a change of rules that refuses an old game needs a migration.
    """

    setup: Setup
    events: list[GameEvent]
    notes: list[Notes]
    """By seat."""
    settings: Settings
    open_secret: tuple[int, Secret] | None = None
    """The seat that was looking at something, and at what."""
    openings: list[Opening] = field(default_factory=list)
    phones: bool = False
    """Whether anyone's seat was on a phone."""
    quick_game: bool = False
    """Whether it is the title's Quick game, whose players and rules nobody chose."""

    def __post_init__(self) -> None:
        seats = range(len(self.setup.players))
        if len(self.notes) != len(seats):
            raise ValueError("there is not one sheet of notes for each player")
        if self.open_secret and self.open_secret[0] not in seats:
            raise ValueError("the open secret is no player's")
        if any(opening.seat not in seats for opening in self.openings):
            raise ValueError("a secret that was opened is no player's")


class SaveFile(Struct, forbid_unknown_fields=True):
    """The file. Its contents are compressed, so that a glance at it spoils nothing."""

    saved: Annotated[datetime, Meta(tz=True)]
    contents: bytes


def _keep_cards_crossed_off(data: object) -> object:
    """Up to version 2, a cross or a letter in a card's entry said that the card was innocent."""
    file = convert(data, SaveFile)
    try:
        contents = _unpacked(file)
    except _DAMAGE:
        return data  # Loading it will say what is wrong.
    for notes in contents.notes:
        entries = {card: notes.mark((card, ENTRY)) for card in notes.marks}
        notes.letters_shade = any(mark.isalnum() for mark in entries.values())
        for card, mark in entries.items():
            if mark == CROSS:
                notes.write((card, ENTRY), TICK)
    return to_builtins(structs.replace(_packed(contents), saved=file.saved))


# What version 2 adds is within the contents: quick rules and phones. 3 adds `quick_game`.
GAME = Format("cluedo-game", SaveFile, [adding(), _keep_cards_crossed_off])
LAST_GAME_FILE = "cluedo/last-game.json"


class GameSaver:
    """Where one game is kept. Its players and settings are also kept, as the last table."""

    def __init__(
        self, folder: DataFolder, name: str = "", settings: Settings | None = None
    ) -> None:
        """Any `settings` go to the last table only once they have changed."""
        self._folder = folder
        self._name = name or f"cluedo/game-{uuid4().hex[:12]}.json"
        self._settings = settings

    def save(self, contents: SavedGame) -> None:
        self._folder.save(self._name, GAME, _packed(contents))
        self._save_table(contents)

    def finish(self, contents: SavedGame, story: Story) -> None:
        """It counts in the league, and is kept for its inquest until another game ends."""
        self._count(story)
        self._folder.save(LAST_GAME_FILE, GAME, _packed(contents))
        self._save_table(contents)
        self._folder.delete(self._name)

    def discard(self, deal: Setup, story: Story) -> None:
        """It counts for those who were out, unless another file holds the same deal."""
        self._folder.delete(self._name)
        if story.out and all(other.game.setup != deal for other in saved_games(self._folder)):
            self._count(story)

    @property
    def problem(self) -> str:
        """Why the game is not on disk as it stands, if it is not."""
        return self._folder.problem(self._name)

    def _count(self, story: Story) -> None:
        last = last_game(self._folder)
        count_game(self._folder, story, self._name, last.setup if last else None)

    def _save_table(self, contents: SavedGame) -> None:
        """A quick game leaves the table as it was, but for options that are changed in it."""
        before, settings = self._settings, structs.replace(contents.settings)  # They may change.
        if settings == before:
            return
        self._settings, document, setup = settings, last_table(self._folder), contents.setup
        if not contents.quick_game:
            document.save(LastTable(setup.players, settings, setup.rules))
        elif not (last := document.load()):
            document.save(LastTable(setup.players, settings))
        elif before:
            document.save(structs.replace(last, settings=settings))


class ResumableGame(NamedTuple):
    saver: GameSaver
    saved: datetime
    game: Game
    contents: SavedGame


def saved_games(folder: DataFolder) -> list[ResumableGame]:
    """The games that can be resumed, the latest first."""
    games = (_load(folder, name) for name in folder.names(GAME_FILES))
    return sorted(filter(None, games), key=lambda found: found.saved, reverse=True)


def last_game(folder: DataFolder) -> Game | None:
    """The last that was played to its end."""
    found = _load(folder, LAST_GAME_FILE)
    return found.game if found and found.game.over else None


def _load(folder: DataFolder, name: str) -> ResumableGame | None:
    if not (file := folder.load(name, GAME)):
        return None
    try:
        contents = _unpacked(file)
        game = Game(contents.setup, contents.events)
    except _DAMAGE as error:
        folder.set_aside(name, f"{name}: {error}")
        return None
    settings = structs.replace(contents.settings) if contents.quick_game else None
    return ResumableGame(GameSaver(folder, name, settings), file.saved, game, contents)


def _packed(contents: SavedGame) -> SaveFile:
    return SaveFile(datetime.now().astimezone(), zlib.compress(json.encode(contents)))


def _unpacked(file: SaveFile) -> SavedGame:
    unpacker = zlib.decompressobj()
    plain = unpacker.decompress(file.contents, MAX_BYTES)
    if not unpacker.eof:
        raise zlib.error(f"cut short, or larger than the limit of {MAX_BYTES:,} bytes")
    return json.decode(plain, type=SavedGame)
