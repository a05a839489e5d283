"""Sherlock's unfinished puzzles, a file each."""

from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct, structs

from retrocluedo.errors import InputError
from retrocluedo.sherlock.attempt import SavedAttempt
from retrocluedo.sherlock.series import PuzzleId, number_of, parse_id, series_of
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format, unchanged
from retrocluedo.storage.sherlock.image_references import Reference
from retrocluedo.storage.sherlock.players import player_file
from retrocluedo.storage.sherlock.scheme import Scheme

_FOLDER = "sherlock/puzzles"


class SavedPuzzle(Struct, frozen=True):
    """An attempt, with the colours and images that it began with and keeps to the end."""

    attempt: SavedAttempt
    scheme: Scheme = Scheme()
    images: Reference = None

    def with_attempt(self, attempt: SavedAttempt) -> "SavedPuzzle":
        return structs.replace(self, attempt=attempt)


PUZZLE = Format("sherlock-puzzle", SavedPuzzle, [unchanged])


class PuzzleKey(NamedTuple):
    """Which of a player's unfinished puzzles."""

    player: int
    number: PuzzleId | None = None
    """That of a puzzle opened by ``sherlock N``. None is the player's own puzzle."""

    @property
    def file(self) -> str:
        puzzle = "" if self.number is None else f"-{self.number}".replace("/", "-")
        return f"{_FOLDER}/{self.player}{puzzle}.json"


class LastWrite:
    """What this copy last knew to be on disk, when another may have the same attempt open."""

    def __init__(self, stored: SavedPuzzle | None, attempt: SavedAttempt) -> None:
        self._stored, self._progress = stored, attempt.progress

    def may_overwrite(self, stored: SavedPuzzle | None, attempt: SavedAttempt) -> bool:
        """Only a new move or hint replaces another copy's work. The clock alone does not."""
        return stored == self._stored or attempt.progress != self._progress


class PuzzleFile:
    """A puzzle that is open for play."""

    def __init__(self, folder: DataFolder, key: PuzzleKey, opened: SavedPuzzle) -> None:
        self.opened = opened
        """The puzzle as it was when play began."""
        self._folder, self._key = folder, key
        self._last = LastWrite(opened, opened.attempt)

    def save(self, attempt: SavedAttempt) -> None:
        """If another copy has gone on to a different puzzle, this one is kept beside it."""
        with self._folder.locked():
            stored = self._folder.load(self._key.file, PUZZLE)
            if self._last.may_overwrite(stored, attempt):
                if stored and stored.attempt.number != attempt.number:
                    self._key = PuzzleKey(self._key.player, attempt.number)
                self._folder.save(self._key.file, PUZZLE, ours := self.opened.with_attempt(attempt))
                self._last = LastWrite(ours, attempt)

    def delete(self, attempt: SavedAttempt) -> None:
        """Once its result is in the player's record."""
        with self._folder.locked():
            stored = self._folder.load(self._key.file, PUZZLE)
            same = stored and stored.attempt.number == attempt.number
            if same and self._last.may_overwrite(stored, attempt):
                self._folder.delete(self._key.file, after=player_file(self._key.player))
                self._last = LastWrite(None, attempt)


class PuzzleStore:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def keys(self, player: int) -> list[PuzzleKey]:
        """The key of the player's own puzzle, begun or not, and then the other keys in use."""
        numbers = []
        for name in self._folder.names(f"{_FOLDER}/{player}-*.json"):
            with suppress(InputError):
                number = parse_id(name.partition("-")[2].removesuffix(".json").replace("-", "/"))
                numbers += [number] * (PuzzleKey(player, number).file == name)
        numbers.sort(key=lambda number: (series_of(number), number_of(number)))
        return [PuzzleKey(player), *(PuzzleKey(player, number) for number in numbers)]

    def load(self, key: PuzzleKey) -> SavedPuzzle | None:
        return self._folder.load(key.file, PUZZLE)

    def open(self, key: PuzzleKey, fresh: SavedPuzzle) -> PuzzleFile:
        """The puzzle that is stored there, or if there is none the `fresh` one."""
        opened = self._folder.update(key.file, PUZZLE, lambda stored: stored or fresh)
        return PuzzleFile(self._folder, key, opened)

    def discard(self, key: PuzzleKey, number: PuzzleId | None = None) -> None:
        """With a `number`, only that puzzle: another copy may have begun a different one there."""
        with self._folder.locked():
            stored = self.load(key)
            if stored and number in (None, stored.attempt.number):
                self._folder.delete(key.file)

    def discard_all(self, player: int) -> None:
        for key in self.keys(player):
            self.discard(key)
