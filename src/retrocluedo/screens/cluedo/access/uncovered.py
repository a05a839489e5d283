"""A seat on a screen that nobody else can see, so that its secrets open at once."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TypeVar

from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.cluedo.public.display import Caption
from retrocluedo.screens.cluedo.seat.access import Access

T = TypeVar("T")


class Uncovered(Access):
    notes_may_stay_open = True

    def optional_secret(self, secret: Callable[[], Dialogue[T]], purpose: str) -> Dialogue[T]:
        return self._open(secret)

    def required_secret(
        self, secret: Callable[[], Dialogue[T]], purpose: str, caption: Caption
    ) -> Dialogue[T]:
        return self._open(secret)

    def cursor_start(self, choices: Sequence[T], likeliest: T) -> T:
        return likeliest

    @abstractmethod
    def _open(self, secret: Callable[[], Dialogue[T]]) -> Dialogue[T]: ...
