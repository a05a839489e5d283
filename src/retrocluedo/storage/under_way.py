"""What Sherlock's players have left unfinished: puzzles, images and the tournament."""

import re
from typing import NamedTuple

from msgspec import Struct

from retrocluedo.sherlock.attempt import SavedAttempt
from retrocluedo.sherlock.catalogue import PUZZLES
from retrocluedo.sherlock.tournament import Tournament
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format
from retrocluedo.storage.scheme import Scheme


class UnderWay(Struct, frozen=True):
    """An attempt, with the look that it began in and keeps to the end."""

    attempt: SavedAttempt
    scheme: Scheme = Scheme()
    images: str | None = None


class Contest(Struct, frozen=True):
    """The latest tournament, with the turn that has begun but not ended."""

    tournament: Tournament
    turn: UnderWay | None = None


class Slot(NamedTuple):
    """Where an unfinished puzzle is kept."""

    player: int
    aside: int | None = None
    """The number of one opened by ``sherlock N``, beside the player's own."""

    @property
    def file(self) -> str:
        return f"{_FOLDER}/{self.player}{'' if self.aside is None else f'-{self.aside}'}.json"


PUZZLE = Format("sherlock-puzzle", UnderWay)
TOURNAMENT = Format("sherlock-tournament", Contest)
TOURNAMENT_FILE = "sherlock/tournament.json"

_FOLDER = "sherlock/puzzles"


class Shelf:
    """Holds every player's unfinished puzzles, a file each."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def slots(self, player: int) -> list[Slot]:
        """The player's own slot, full or not, and then the others that are in use."""
        names = self._folder.names(f"{_FOLDER}/{player}-*.json")
        found = (re.fullmatch(r".*-(0|[1-9][0-9]{0,4})\.json", name) for name in names)
        numbers = sorted(int(match[1]) for match in found if match)
        return [Slot(player), *(Slot(player, number) for number in numbers if number < PUZZLES)]

    def load(self, slot: Slot) -> UnderWay | None:
        return self._folder.load(slot.file, PUZZLE)

    def save(self, slot: Slot, puzzle: UnderWay) -> None:
        self._folder.save(slot.file, PUZZLE, puzzle)

    def clear(self, player: int) -> None:
        """Throw away all that a player has left unfinished."""
        for slot in self.slots(player):
            self.discard(slot)
        self._folder.delete(unfinished_images(player))

    def discard(self, slot: Slot, number: int | None = None) -> None:
        """With a `number`, only that puzzle: another copy may have begun a different one there."""
        stored = self.load(slot)
        if stored and number in (None, stored.attempt.number):
            self._folder.delete(slot.file)


def unfinished_images(player: int) -> str:
    """The file in which work waits, if the IMAGES menu was left by neither ABORT nor DONE."""
    return f"sherlock/unfinished-images/{player}.SHI"


def load_contest(folder: DataFolder) -> Contest | None:
    """A turn that is found begun has been interrupted, and is marked so."""
    contest = folder.load(TOURNAMENT_FILE, TOURNAMENT)
    if contest and contest.turn:
        return Contest(contest.tournament.after_interruption(), contest.turn)
    return contest


def update_turn(folder: DataFolder, known: Tournament, contest: Contest) -> None:
    """Store what has come of the turn that was up next, unless another copy has moved on."""

    def changed(stored: Contest | None) -> Contest:
        if not stored:
            return contest
        players = stored.tournament.players  # Another copy may have withdrawn some.
        due = known.up_next and known.up_next.player in players
        if due and stored.tournament.at_same_turn(known.among(players)):
            return Contest(contest.tournament.among(players), contest.turn)
        return stored

    folder.update(TOURNAMENT_FILE, TOURNAMENT, changed)


def withdraw(folder: DataFolder, player: int) -> None:
    """Take a player out of the tournament, with their turn if it has begun."""
    if not (known := load_contest(folder)):
        return

    def changed(stored: Contest | None) -> Contest:
        contest = stored or known
        held, due = contest.tournament, contest.tournament.up_next
        turn = None if due and due.player == player else contest.turn
        return Contest(held.among(held.players - {player}), turn)

    if known.tournament.players == {player}:
        folder.delete(TOURNAMENT_FILE)
    else:
        folder.update(TOURNAMENT_FILE, TOURNAMENT, changed)
