"""A seat on a screen that nobody else can see, so that its secrets open at once."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from retrocluedo.cluedo.state import Phase, Secret
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.cluedo.public.display import Caption
from retrocluedo.screens.cluedo.public.suggestions import SuggestionAnimator
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.notes_and_cards import NotesAndCards
from retrocluedo.ui.press_filter import guard_double_key

T = TypeVar("T")


class Uncovered(Access):
    notes_may_stay_open = True

    def optional_secret(self, secret: Callable[[], Dialogue[T]], purpose: str) -> Dialogue[T]:
        return self._open(secret)

    def required_secret(
        self, secret: Callable[[], Dialogue[T]], page: Secret, purpose: str, caption: Caption
    ) -> Dialogue[T]:
        return self._open(secret)

    def cursor_start(self, choices: Sequence[T], likeliest: T) -> T:
        return likeliest

    def _open(self, secret: Callable[[], Dialogue[T]]) -> Dialogue[T]:
        return secret()


class Alone(Uncovered):
    """The seat of the only person at the table, from whom nothing needs to be covered."""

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
