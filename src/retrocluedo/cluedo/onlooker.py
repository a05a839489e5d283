"""Follows a game in public, an event at a time. Public screens learn of the game from this."""

from collections import deque
from collections.abc import Iterator

from retrocluedo.cluedo.referee import Referee
from retrocluedo.cluedo.state import Opening
from retrocluedo.cluedo.view import Seen, View


class Onlooker:
    """The referee never waits for it, so it may be several events behind."""

    def __init__(self, referee: Referee) -> None:
        self.view = referee.view(None)
        """The game just after the last event that was taken from `catch_up`."""
        self._referee = referee
        self._ahead: deque[View] = deque()
        referee.on_event.append(lambda: self._ahead.append(referee.view(None)))

    @property
    def openings(self) -> tuple[Opening, ...]:
        return self._referee.openings

    def catch_up(self) -> Iterator[tuple[Seen, View]]:
        """Each event not yet taken, with the view before it. `view` moves on with each."""
        while self._ahead:
            before, self.view = self.view, self._ahead.popleft()
            yield self.view.events[-1], before
