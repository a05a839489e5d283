"""One player's side of the referee: all that the screens of their seat are given."""

from contextlib import AbstractContextManager

from retrocluedo.cluedo.events import Action
from retrocluedo.cluedo.notes import Cell, Notes, seen_marks
from retrocluedo.cluedo.referee import Referee
from retrocluedo.cluedo.state import Secret
from retrocluedo.cluedo.view import View


class Seat:
    def __init__(self, referee: Referee, number: int) -> None:
        self.number = number
        self._referee = referee
        self._seen: dict[Cell, str] | None = None
        referee.on_event.append(self._forget_seen)

    @property
    def view(self) -> View:
        return self._referee.view(self.number)

    @property
    def name(self) -> str:
        return self.view.players[self.number].name

    @property
    def notes(self) -> Notes:
        return self._referee.notes(self.number)

    @property
    def assisted_marks(self) -> dict[Cell, str]:
        """What assisted notes put where the player has written nothing."""
        if not self.notes.assisted:
            return {}
        if self._seen is None:
            self._seen = seen_marks(self.view)
        return self._seen

    def mark(self, cell: Cell) -> str:
        """What shows in a cell of the notes."""
        return self.notes.mark(cell) or self.assisted_marks.get(cell, "")

    def submit(self, action: Action) -> None:
        self._referee.submit(self.number, action)

    def write_note(self, cell: Cell, mark: str) -> None:
        self._referee.write_note(self.number, cell, mark)

    def set_assisted(self, assisted: bool) -> None:
        self._referee.set_assisted(self.number, assisted)

    def log_opening(self, secret: Secret) -> None:
        self._referee.log_opening(self.number, secret)

    def looking_at(self, secret: Secret) -> AbstractContextManager[None]:
        return self._referee.looking_at(self.number, secret)

    def _forget_seen(self) -> None:
        self._seen = None
