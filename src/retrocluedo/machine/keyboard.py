"""The keyboard and mouse: one queue of input, taken one a frame, and the CPC's key repeat."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from retrocluedo.machine.events import (
    Choose,
    Click,
    Event,
    Focus,
    Input,
    Key,
    KeyDown,
    KeyUp,
    Move,
    Press,
    Release,
)

REPEAT_DELAY = 30
REPEAT_EVERY = 2


class Keyboard:
    """Taking one input a frame is what lets a script, a line a frame, replay any real run."""

    def __init__(self) -> None:
        self._queue: deque[Input] = deque()
        self._held: Key | None = None
        self._until_repeat = 0

    @property
    def waiting(self) -> bool:
        return bool(self._queue)

    def feed(self, inputs: Iterable[Input]) -> None:
        for given in inputs:
            # A mouse reports faster than frames pass, and only its latest place matters.
            overtakes = isinstance(given, Move | Press | Release)
            if overtakes and self._queue and isinstance(self._queue[-1], Move):
                self._queue.pop()
            self._queue.append(given)

    def forget(self) -> None:
        """Drop the presses that are waiting, and stop a held key repeating."""
        self._queue = deque(given for given in self._queue if not is_press(given))
        self._held = None

    def forget_moves(self) -> None:
        self._queue = deque(given for given in self._queue if not isinstance(given, Move))

    def scan(self) -> tuple[Input | None, list[Event]]:
        """The input taken this frame, and the events that come of it and of a held key."""
        taken = self._queue.popleft() if self._queue else None
        events: list[Event] = []
        match taken:
            case None | Choose():  # The machine looks a label up itself.
                pass
            case KeyDown(key):
                self._held, self._until_repeat = replace(key, repeat=True), REPEAT_DELAY
                return taken, [key]
            case KeyUp(name):
                if self._held and _unshifted(self._held.name) == _unshifted(name):
                    self._held = None
            case Click(point, button):
                events += Press(point, button), Release(point, button)
            case Key() | Focus(False):
                self._held = None
                events.append(taken)
            case _:
                events.append(taken)
        if self._held:
            self._until_repeat -= 1
            if not self._until_repeat:
                self._until_repeat = REPEAT_EVERY
                events.append(self._held)
        return taken, events


def is_press(given: Input) -> bool:
    return isinstance(given, Key | KeyDown | Press | Click | Choose)


def _unshifted(name: str) -> str:
    return name.removeprefix("CTRL-").removeprefix("SHIFT-")
