"""Keeps a press that was meant for one screen from working the next."""

from typing import TypeVar

from retrocluedo.machine.events import Dialogue, Event, Key, Press
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.ui.flow import DOUBLE_PRESS, intercepted, is_fresh_press, is_same_click

T = TypeVar("T")

REACTION = FRAME_RATE
"""The frames that it takes to notice a screen that nobody asked for."""


class PressFilter:
    def __init__(self, micro: Micro) -> None:
        self._micro = micro
        self._last: Event | None = None
        self._guarded_frames = range(0)
        self._unasked = False

    def filtered(self, dialogue: Dialogue[T]) -> Dialogue[T]:
        """Run a dialogue, less the stray presses."""
        return intercepted(dialogue, self._drops)

    def new_screen(self, *, unasked: bool = False) -> None:
        """Drop the second half of a double press or, if `unasked`, any click, ENTER or SPACE."""
        start = self._micro.frame + 1
        self._guarded_frames = range(start, start + (REACTION if unasked else DOUBLE_PRESS))
        self._unasked = unasked

    def _drops(self, event: Event) -> bool:
        if not is_fresh_press(event):
            return False
        if self._micro.frame in self._guarded_frames and self._is_stray(event):
            return True
        self._last = event
        if not self._unasked or self._micro.frame == self._guarded_frames.start:
            self._guarded_frames = range(0)
        return False

    def _is_stray(self, press: Event) -> bool:
        match press, self._last:
            case _ if is_same_click(press, self._last):
                return True
            case _ if self._micro.frame == self._guarded_frames.start:
                return False  # Only a script answers on the very next frame.
            case (Press() | Key("ENTER" | "SPACE"), _) if self._unasked:
                return True
            case Key(name), Key(before):
                return name == before
        return False
