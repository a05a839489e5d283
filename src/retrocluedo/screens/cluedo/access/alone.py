"""The seat of the only person at the table, from whom nothing needs to be covered."""

from collections.abc import Callable
from typing import TypeVar

from retrocluedo.cluedo.state import Phase, Secret
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.cluedo.access.uncovered import Uncovered
from retrocluedo.screens.cluedo.public.suggestions import SuggestionAnimator
from retrocluedo.screens.cluedo.seat.notes_and_cards import NotesAndCards
from retrocluedo.ui.press_filter import guard_double_key

T = TypeVar("T")


class Alone(Uncovered):
    def open_page(self, page: Secret) -> Dialogue[None]:
        with self.seat.looking_at(page):
            yield from self._open(NotesAndCards(self, page).browse)

    def resume(self, open_secret: tuple[int, Secret] | None) -> Dialogue[None]:
        if self.seat.view.phase in (Phase.REFUTE, Phase.READ):
            yield from SuggestionAnimator(self.display).remind()

    def _open(self, secret: Callable[[], Dialogue[T]]) -> Dialogue[T]:
        self.micro.forget_input()
        guard_double_key(self.micro)
        return (yield from secret())
