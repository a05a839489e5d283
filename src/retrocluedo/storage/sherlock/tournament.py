"""Sherlock's latest tournament."""

from typing import NamedTuple

from msgspec import Struct

from retrocluedo.sherlock.attempt import SavedAttempt
from retrocluedo.sherlock.tournament import Finish, Tournament
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format, unchanged
from retrocluedo.storage.sherlock.saves import LastWrite, SavedPuzzle


class SavedTournament(Struct, frozen=True):
    tournament: Tournament
    turn: SavedPuzzle | None = None
    """The turn that has begun but not ended."""


TOURNAMENT = Format("sherlock-tournament", SavedTournament, [unchanged])
TOURNAMENT_FILE = "sherlock/tournament.json"


class TurnFile:
    """A turn that is open for play. Nothing is stored once another copy has moved past it."""

    def __init__(self, folder: DataFolder, saved: SavedTournament, fresh: SavedPuzzle) -> None:
        self.opened = saved.turn or fresh
        """The puzzle as it was when play began."""
        self._folder, self._tournament = folder, saved.tournament
        self._last = LastWrite(saved.turn, self.opened.attempt)

    def save(self, attempt: SavedAttempt) -> None:
        with self._folder.locked():
            stored = self._load_if_at_this_turn()
            if stored and self._last.may_overwrite(stored.turn, attempt):
                self._store(self._tournament, ours := self.opened.with_attempt(attempt), stored)
                self._last = LastWrite(ours, attempt)

    def finish(self, finish: Finish) -> None:
        with self._folder.locked():
            if stored := self._load_if_at_this_turn():
                self._store(self._tournament.after_finish(finish), None, stored)

    def _load_if_at_this_turn(self) -> SavedTournament | None:
        ours = self._tournament
        stored = self._folder.load(TOURNAMENT_FILE, TOURNAMENT) or SavedTournament(ours)
        players = stored.tournament.players  # Another copy may have withdrawn some.
        due = ours.up_next and ours.up_next.player in players
        return stored if due and stored.tournament.at_same_turn(ours.among(players)) else None

    def _store(self, ours: Tournament, turn: SavedPuzzle | None, stored: SavedTournament) -> None:
        saved = SavedTournament(ours.among(stored.tournament.players), turn)
        self._folder.save(TOURNAMENT_FILE, TOURNAMENT, saved)


class InterruptedTurn(NamedTuple):
    player: int
    attempt: SavedAttempt


class TournamentStore:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def load(self) -> Tournament | None:
        saved = self._load()
        return saved.tournament if saved else None

    def interrupted_turn(self) -> InterruptedTurn | None:
        saved = self._load()
        if saved and saved.turn and (due := saved.tournament.up_next):
            return InterruptedTurn(due.player, saved.turn.attempt)
        return None

    def begin(self, new: Tournament, replacing: Tournament | None) -> None:
        """Store a new one. An unfinished one stays, unless it is the one given as `replacing`."""

        def changed(stored: SavedTournament | None) -> SavedTournament:
            if not (stored and stored.tournament.up_next):
                return SavedTournament(new)
            given_up = replacing and replacing.number == stored.tournament.number
            return SavedTournament(new) if given_up else stored

        self._folder.update(TOURNAMENT_FILE, TOURNAMENT, changed)

    def open_turn(self, tournament: Tournament, fresh: SavedPuzzle) -> TurnFile | None:
        """The turn that is up next in it, unless another copy has played that since it loaded."""
        saved = self._load()
        if saved and saved.tournament.at_same_turn(tournament):
            return TurnFile(self._folder, saved, fresh)
        return None

    def withdraw(self, player: int) -> None:
        """Take a player out of the tournament, with their turn if it has begun."""
        with self._folder.locked():
            if known := self._load():
                self._withdraw(player, known)

    def _withdraw(self, player: int, known: SavedTournament) -> None:
        def changed(stored: SavedTournament | None) -> SavedTournament:
            saved = stored or known
            tournament, due = saved.tournament, saved.tournament.up_next
            turn = None if due and due.player == player else saved.turn
            return SavedTournament(tournament.among(tournament.players - {player}), turn)

        if known.tournament.players == {player}:
            self._folder.delete(TOURNAMENT_FILE)
        else:
            self._folder.update(TOURNAMENT_FILE, TOURNAMENT, changed)

    def _load(self) -> SavedTournament | None:
        """A turn that is found begun has been interrupted, and is marked so."""
        saved = self._folder.load(TOURNAMENT_FILE, TOURNAMENT)
        if saved and saved.turn:
            return SavedTournament(saved.tournament.after_interruption(), saved.turn)
        return saved
