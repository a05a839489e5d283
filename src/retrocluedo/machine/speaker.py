"""Starts and stops sounds. Nothing ever waits for one to end."""

from collections.abc import Iterator
from contextlib import contextmanager

from retrocluedo.machine.sound import Sound, sound

Cue = Sound | None
"""A sound that starts, taking over its voices, or None for silence on all three."""


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        """The switch on the machine."""
        self.enabled = True
        """The running game's own sound setting."""
        self._cues: list[Cue] = []

    def play(self, name: str) -> None:
        if self.enabled and not self.muted:
            self._cues.append(sound(name))

    def hush(self) -> None:
        self._cues.append(None)

    @contextmanager
    def enabling(self, enabled: bool) -> Iterator[None]:
        before, self.enabled = self.enabled, enabled
        try:
            yield
        finally:
            self.enabled = before

    def take_cues(self) -> list[Cue]:
        cues, self._cues = self._cues, []
        return cues
