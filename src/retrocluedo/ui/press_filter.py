"""Keeps a press that was meant for one screen from working the next."""

from typing import TypeVar

from retrocluedo.machine.events import Dialogue, Event, Key, Press
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.ui.flow import DOUBLE_PRESS, is_fresh_press, is_same_click, watched

T = TypeVar("T")

REACTION = FRAME_RATE
"""The frames that it takes to notice a screen that nobody asked for."""


class Hand:
    def __init__(self, micro: Micro) -> None:
        self._micro = micro
        self._last: Event | None = None
        self._wary = range(0)
        self._startled = False

    def steadying(self, dialogue: Dialogue[T]) -> Dialogue[T]:
        """Run a dialogue, less the stray presses."""
        return watched(dialogue, self._strays)

    def new_screen(self, *, unasked: bool = False) -> None:
        """Drop an echo of the last press or, if `unasked`, any click, ENTER or SPACE."""
        start = self._micro.frame + 1
        self._wary = range(start, start + (REACTION if unasked else DOUBLE_PRESS))
        self._startled = unasked

    def _strays(self, event: Event) -> bool:
        if not is_fresh_press(event):
            return False
        if self._micro.frame in self._wary and self._doubtful(event):
            return True
        self._last = event
        if not self._startled or self._micro.frame == self._wary.start:
            self._wary = range(0)
        return False

    def _doubtful(self, press: Event) -> bool:
        match press, self._last:
            case _ if is_same_click(press, self._last):
                return True
            case _ if self._micro.frame == self._wary.start:
                return False  # Only a script answers on the very next frame.
            case (Press() | Key("ENTER" | "SPACE"), _) if self._startled:
                return True
            case Key(name), Key(before):
                return name == before
        return False
