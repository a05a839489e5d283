"""A value being edited, with undo and redo."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from retrocluedo.machine.micro import Micro
from retrocluedo.ui import Action

T = TypeVar("T")

UNDO_STEPS = 1000


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self.first = self.now = first
        self._past: deque[T] = deque(maxlen=UNDO_STEPS)
        self._future: list[T] = []

    @property
    def changed(self) -> bool:
        return self.now != self.first

    @property
    def states(self) -> list[T]:
        """The value now, and then each that undo would bring back."""
        return [self.now, *reversed(self._past)]

    def do(self, value: T) -> None:
        """What changes nothing is no step."""
        if value != self.now:
            self._past.append(self.now)
            self._future.clear()
            self.now = value

    def undo(self) -> bool:
        if not self._past:
            return False
        self._future.append(self.now)
        self.now = self._past.pop()
        return True

    def redo(self) -> bool:
        if not self._future:
            return False
        self._past.append(self.now)
        self.now = self._future.pop()
        return True


def undo_and_redo(micro: Micro, history: History[T]) -> list[Action]:
    def or_beep(step: Callable[[], bool]) -> Callable[[], None]:
        return lambda: None if step() else micro.speaker.play("beep")

    return [
        Action("Undo", "U CTRL-Z", or_beep(history.undo)),
        Action("Redo", "R CTRL-Y", or_beep(history.redo)),
    ]
