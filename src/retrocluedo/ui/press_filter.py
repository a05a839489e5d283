"""Drops the presses that were not meant. Every program runs behind this one filter.

- The second click of a double click, anywhere. Further quick clicks count if the screen is still
  the same, so UNDO or a scroll arrow can be clicked in a run.
- The second press of a double key press, on a screen that asks with `guard_double_key`. Elsewhere
  quick keys all count.
- Any press in the first second of a screen that nobody asked for, which calls `guard_unasked`.

Only a script can press on the very next frame, so such a press always counts. So does a
control that is chosen by its label, which cannot have been meant for another screen.
"""

import re
from math import dist
from typing import TypeVar

from retrocluedo.machine.events import Chosen, Dialogue, Event, Key, Press, Release, Tick
from retrocluedo.machine.micro import Guard, Micro
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.ui.flow import intercepted, is_fresh_press

T = TypeVar("T")

SLIP = 4
"""How many pixels a hand may move between the two clicks of a double click."""
QUICK_DOUBLE, SLOW_DOUBLE = 15, 25
"""The most frames between the halves of a double press. Slow is for when more is at stake."""
REACTION = FRAME_RATE
"""The frames that it takes to notice a screen that nobody asked for."""


def guard_double_key(micro: Micro, frames: int = QUICK_DOUBLE) -> None:
    """Drop the key that led to this screen, if it is pressed again within so many frames."""
    micro.guard = Guard(micro.frame + 1, frames, unasked=False)


def guard_unasked(micro: Micro) -> None:
    """Drop presses for a moment. CTRL-C and the function keys still work."""
    micro.guard = Guard(micro.frame + 1, REACTION, unasked=True)


class PressFilter:
    def __init__(self, micro: Micro) -> None:
        self._micro = micro
        self._last: Event | None = None
        """The last press that counted."""
        self._pressed = self._released = self._screen = 0
        """Its frame, that of its release, and the screen that it was made on."""
        self._awaiting_release = False
        self._doubled = False
        """Whether this run of clicks has already lost its second."""

    def filtered(self, program: Dialogue[T]) -> Dialogue[T]:
        return intercepted(program, self._drops)

    def _drops(self, event: Event) -> bool:
        micro = self._micro
        if isinstance(event, Tick):
            if micro.guard and micro.frame + 1 >= micro.guard.start + micro.guard.frames:
                micro.guard = None
                micro.refresh()
        elif isinstance(event, Release):
            self._note_release(event)
        elif isinstance(event, Chosen):
            self._note_press(event)
        elif is_fresh_press(event):
            if self._is_double_click(event) or self._is_guarded(event):
                self._doubled = True
                return True
            self._note_press(event)
        return False

    def _note_press(self, press: Event) -> None:
        micro = self._micro
        self._doubled &= self._follows_last_click(press, SLOW_DOUBLE)
        self._last, self._screen = press, micro.screens_shown
        self._pressed = self._released = micro.frame
        self._awaiting_release = True
        if not _works_everywhere(press):
            micro.guard = None

    def _note_release(self, release: Release) -> None:
        if isinstance(self._last, Press) and self._awaiting_release:
            self._released, self._awaiting_release = self._micro.frame, False
            if dist(release.point, self._last.point) > SLIP:
                self._last = None  # It was a drag.

    def _is_double_click(self, press: Event) -> bool:
        if self._micro.frame == self._pressed + 1:
            return False
        if self._micro.screens_shown != self._screen:
            return self._follows_last_click(press, SLOW_DOUBLE)
        same_button = getattr(press, "button", None) == getattr(self._last, "button", None)
        return same_button and not self._doubled and self._follows_last_click(press, QUICK_DOUBLE)

    def _follows_last_click(self, press: Event, frames: int) -> bool:
        return (
            isinstance(press, Press)
            and isinstance(self._last, Press)
            and dist(press.point, self._last.point) <= SLIP
            and self._micro.frame - self._released <= frames
        )

    def _is_guarded(self, press: Event) -> bool:
        guard, now = self._micro.guard, self._micro.frame
        if guard is None or now <= guard.start or _works_everywhere(press):
            return False
        if guard.unasked:
            return True
        again = isinstance(press, Key) and press.name == _name(self._last)
        return again and now - self._pressed <= guard.frames


def _works_everywhere(press: Event) -> bool:
    return bool(re.fullmatch(r"CTRL-C|F\d+", _name(press)))


def _name(event: Event | None) -> str:
    return event.name if isinstance(event, Key) else ""
