"""Sherlock's latest tournament."""

from msgspec import Struct

from retrocluedo.sherlock.records.tournament import Tournament
from retrocluedo.sherlock.series import PuzzleId
from retrocluedo.storage.document import OptionalDocument
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format, adding
from retrocluedo.storage.sherlock.saves import ADDED_IN_2, ADDED_IN_3, SavedPuzzle


class SavedTournament(Struct, frozen=True, forbid_unknown_fields=True):
    tournament: Tournament
    turn: SavedPuzzle | None = None
    """The turn that has begun but not ended."""


TOURNAMENT = Format(
    "sherlock-tournament",
    SavedTournament,
    [
        adding("tournament.aids", *(f"turn.{field}" for field in ADDED_IN_2)),
        adding(*(f"turn.{field}" for field in ADDED_IN_3)),
    ],
)


class TournamentStore:
    def __init__(self, folder: DataFolder) -> None:
        self._document = OptionalDocument(folder, "sherlock/tournament.json", TOURNAMENT)

    def load(self) -> Tournament | None:
        """A turn that is found begun has been interrupted, and is marked so."""
        if not (saved := self._document.load()):
            return None
        return saved.tournament.after_interruption() if saved.turn else saved.tournament

    def turn(self) -> SavedPuzzle | None:
        """The one that has begun but not ended."""
        saved = self._document.load()
        return saved.turn if saved else None

    def interrupted_turn(self) -> tuple[int, PuzzleId] | None:
        """Its player and its puzzle."""
        tournament = self.load()
        if tournament and tournament.up_next and self.turn():
            return tournament.up_next.player, tournament.number
        return None

    def save(self, tournament: Tournament, turn: SavedPuzzle | None = None) -> None:
        self._document.save(SavedTournament(tournament, turn))

    def withdraw(self, player: int) -> None:
        """Take a player out of the tournament, with their turn if it has begun."""
        if not (tournament := self.load()):
            return
        if others := tournament.players - {player}:
            due = tournament.up_next
            turn = None if due and due.player == player else self.turn()
            self.save(tournament.among(others), turn)
        else:
            self._document.delete()
