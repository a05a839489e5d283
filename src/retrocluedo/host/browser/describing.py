"""Decides when to tell the page what the screen says. That costs more than drawing it."""

from collections.abc import Sequence

from msgspec import json

from retrocluedo.machine.events import Move
from retrocluedo.machine.micro import Frame, Micro
from retrocluedo.machine.screen_view import screen_view

UNPRESSED_EVERY = 10  # Frames, for changes that only time or the pointer made.


class Describing:
    def __init__(self, micro: Micro) -> None:
        self._micro = micro
        self._frame, self._screen, self._was_covered = 0, -1, False
        """As they were at the last description."""
        self._changed, self._pressed = True, False
        """Since then."""

    def note(self, frames: Sequence[Frame]) -> None:
        self._changed |= any(frame.changed for frame in frames)
        self._pressed |= any(frame.taken and not isinstance(frame.taken, Move) for frame in frames)

    @property
    def is_current(self) -> bool:
        """Whether the page has been told of this screen, though perhaps not of all its changes."""
        return self._screen == self._micro.screens_shown

    @property
    def is_urgent(self) -> bool:
        """No secret may outlast its picture, and a hidden tab may get no more time."""
        secret_gone = self._was_covered and not self.is_current
        return self._changed and (secret_gone or not self._micro.focused)

    def is_due(self, input_waiting: bool) -> bool:
        if not self._changed:
            return False
        if not self.is_current:
            return True
        if input_waiting:
            return False  # The page's text field would lose the letters that are still to be taken.
        return self._pressed or self._micro.frame >= self._frame + UNPRESSED_EVERY

    def view(self) -> str:
        """As JSON."""
        micro = self._micro
        self._frame, self._screen = micro.frame, micro.screens_shown
        self._was_covered = micro.covered
        self._changed = self._pressed = False
        return json.encode(screen_view(micro)).decode()
