"""What Sherlock's players have left unfinished: puzzles, images and the tournament."""

import re
from typing import NamedTuple

from msgspec import Struct, structs

from retrocluedo.sherlock.attempt import SavedAttempt
from retrocluedo.sherlock.catalogue import PUZZLES
from retrocluedo.sherlock.tournament import Finish, Tournament
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format
from retrocluedo.storage.sherlock.image_references import Reference
from retrocluedo.storage.sherlock.players import player_file
from retrocluedo.storage.sherlock.scheme import Scheme


class SavedPuzzle(Struct, frozen=True):
    """An attempt, with the look that it began in and keeps to the end."""

    attempt: SavedAttempt
    scheme: Scheme = Scheme()
    images: Reference = None

    def at(self, attempt: SavedAttempt) -> "SavedPuzzle":
        return structs.replace(self, attempt=attempt)


class SavedTournament(Struct, frozen=True):
    """The latest tournament, with the turn that has begun but not ended."""

    tournament: Tournament
    turn: SavedPuzzle | None = None


class PuzzleKey(NamedTuple):
    """Where an unfinished puzzle is kept."""

    player: int
    number: int | None = None
    """The number of one opened by ``sherlock N``, beside the player's own."""

    @property
    def file(self) -> str:
        return f"{_FOLDER}/{self.player}{'' if self.number is None else f'-{self.number}'}.json"


PUZZLE = Format("sherlock-puzzle", SavedPuzzle)
TOURNAMENT = Format("sherlock-tournament", SavedTournament)
TOURNAMENT_FILE = "sherlock/tournament.json"

_FOLDER = "sherlock/puzzles"


class PuzzleStore:
    """Holds every player's unfinished puzzles, a file each."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def keys(self, player: int) -> list[PuzzleKey]:
        """The player's own slot, full or not, and then the others that are in use."""
        names = self._folder.names(f"{_FOLDER}/{player}-*.json")
        found = (re.fullmatch(r".*-(0|[1-9][0-9]{0,4})\.json", name) for name in names)
        numbers = sorted(int(match[1]) for match in found if match)
        return [
            PuzzleKey(player),
            *(PuzzleKey(player, number) for number in numbers if number < PUZZLES),
        ]

    def load(self, key: PuzzleKey) -> SavedPuzzle | None:
        return self._folder.load(key.file, PUZZLE)

    def begin(self, key: PuzzleKey, fresh: SavedPuzzle) -> SavedPuzzle:
        """Unless another copy has filled the slot. Gives whichever is there."""
        return self._folder.update(key.file, PUZZLE, lambda stored: stored or fresh)

    def clear(self, player: int) -> None:
        """Throw away all that a player has left unfinished."""
        for key in self.keys(player):
            self.discard(key)
        self._folder.delete(unfinished_images(player))

    def discard(self, key: PuzzleKey, number: int | None = None) -> None:
        """With a `number`, only that puzzle: another copy may have begun a different one there."""
        with self._folder.locked():
            stored = self.load(key)
            if stored and number in (None, stored.attempt.number):
                self._folder.delete(key.file)


class _Claim:
    """Another copy may have the same attempt open. Only a new move or hint outranks its work."""

    def __init__(self, stored: SavedPuzzle | None, attempt: SavedAttempt) -> None:
        self._stored, self._progress = stored, attempt.progress

    def holds(self, stored: SavedPuzzle | None, attempt: SavedAttempt) -> bool:
        return stored == self._stored or attempt.progress != self._progress


class PuzzleFile:
    """Where one sitting keeps its puzzle."""

    def __init__(self, folder: DataFolder, key: PuzzleKey, begun: SavedPuzzle) -> None:
        self._folder, self._slot, self._begun = folder, key, begun
        self._claim = _Claim(begun, begun.attempt)

    def save(self, attempt: SavedAttempt) -> None:
        """If another copy has gone on to a different puzzle, this one is kept beside it."""
        with self._folder.locked():
            stored = self._folder.load(self._slot.file, PUZZLE)
            if self._claim.holds(stored, attempt):
                if stored and stored.attempt.number != attempt.number:
                    self._slot = PuzzleKey(self._slot.player, attempt.number)
                self._folder.save(self._slot.file, PUZZLE, ours := self._begun.at(attempt))
                self._claim = _Claim(ours, attempt)

    def delete(self, attempt: SavedAttempt) -> None:
        """Once its result is in the player's record."""
        with self._folder.locked():
            stored = self._folder.load(self._slot.file, PUZZLE)
            same = stored and stored.attempt.number == attempt.number
            if same and self._claim.holds(stored, attempt):
                self._folder.delete(self._slot.file, after=player_file(self._slot.player))
                self._claim = _Claim(None, attempt)


def unfinished_images(player: int) -> str:
    """The file in which work waits, if the IMAGES menu was left by neither ABORT nor DONE."""
    return f"sherlock/unfinished-images/{player}.SHI"


def load_tournament(folder: DataFolder) -> SavedTournament | None:
    """A turn that is found begun has been interrupted, and is marked so."""
    contest = folder.load(TOURNAMENT_FILE, TOURNAMENT)
    if contest and contest.turn:
        return SavedTournament(contest.tournament.after_interruption(), contest.turn)
    return contest


def begin_tournament(folder: DataFolder, new: Tournament, given_up: Tournament | None) -> None:
    """Unless another copy has begun one that is not the one `given_up`."""

    def changed(stored: SavedTournament | None) -> SavedTournament:
        if not (stored and stored.tournament.up_next):
            return SavedTournament(new)
        return (
            SavedTournament(new)
            if given_up and given_up.number == stored.tournament.number
            else stored
        )

    folder.update(TOURNAMENT_FILE, TOURNAMENT, changed)


class TurnFile:
    """Stores what comes of the turn that is up next, unless another copy has moved on."""

    def __init__(self, folder: DataFolder, contest: SavedTournament, begun: SavedPuzzle) -> None:
        self._folder, self._held, self._begun = folder, contest.tournament, begun
        self._claim = _Claim(contest.turn, begun.attempt)

    def save(self, attempt: SavedAttempt) -> None:
        with self._folder.locked():
            stored = self._at_this_turn()
            if stored and self._claim.holds(stored.turn, attempt):
                self._store(self._held, ours := self._begun.at(attempt), stored)
                self._claim = _Claim(ours, attempt)

    def finish(self, finish: Finish) -> None:
        with self._folder.locked():
            if stored := self._at_this_turn():
                self._store(self._held.after_finish(finish), None, stored)

    def _at_this_turn(self) -> SavedTournament | None:
        held = self._held
        stored = self._folder.load(TOURNAMENT_FILE, TOURNAMENT) or SavedTournament(held)
        players = stored.tournament.players  # Another copy may have withdrawn some.
        due = held.up_next and held.up_next.player in players
        return stored if due and stored.tournament.at_same_turn(held.among(players)) else None

    def _store(self, held: Tournament, turn: SavedPuzzle | None, stored: SavedTournament) -> None:
        contest = SavedTournament(held.among(stored.tournament.players), turn)
        self._folder.save(TOURNAMENT_FILE, TOURNAMENT, contest)


def withdraw(folder: DataFolder, player: int) -> None:
    """Take a player out of the tournament, with their turn if it has begun."""
    if not (known := load_tournament(folder)):
        return

    def changed(stored: SavedTournament | None) -> SavedTournament:
        contest = stored or known
        held, due = contest.tournament, contest.tournament.up_next
        turn = None if due and due.player == player else contest.turn
        return SavedTournament(held.among(held.players - {player}), turn)

    if known.tournament.players == {player}:
        folder.delete(TOURNAMENT_FILE)
    else:
        folder.update(TOURNAMENT_FILE, TOURNAMENT, changed)
