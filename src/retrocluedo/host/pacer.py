"""Keeps the machine in step with real time."""

from collections.abc import Callable

from retrocluedo.host.clock import Clock
from retrocluedo.host.script import LONGEST_SUSPENSION
from retrocluedo.machine.events import Input, Suspended
from retrocluedo.machine.keyboard import is_press
from retrocluedo.machine.micro import Frame
from retrocluedo.machine.sound import FRAME_RATE

FRAME = 1 / FRAME_RATE
LONGEST_CATCH_UP = 60  # Seconds. Past that, the machine is only told how long it was stopped.


class Pacer:
    def __init__(self, step: Callable[[list[Input]], Frame]) -> None:
        self.inputs: list[Input] = []
        """Those that wait for the next frame of the present."""
        self._step_machine = step
        self._clock = Clock()
        self._due = self._clock.now()
        self._last_took = 0.0

    @property
    def time_to_spare(self) -> float:
        """Seconds until the next frame is due. Less than 0 if it is late."""
        return self._due - self._clock.now()

    def frames_due(self) -> list[Frame]:
        """Make up for missed frames, so that clocks keep real time, but stay responsive."""
        began = self._clock.now()
        if (missed := began - self._due) > LONGEST_CATCH_UP:
            self._due = began
            self.inputs.insert(0, Suspended(min(round(missed), LONGEST_SUSPENSION)))
        frames = []
        # Another frame is made up only if, at the last one's pace, there is time for it.
        while self._due + FRAME <= began and self._clock.now() + self._last_took < began + FRAME:
            frames.append(self._step([]))
        if any(frame.forgot_input for frame in frames):
            self.drop_presses()
        inputs, self.inputs = self.inputs, []
        return [*frames, self._step(inputs)]

    def drop_presses(self) -> None:
        self.inputs = [given for given in self.inputs if not is_press(given)]

    def _step(self, inputs: list[Input]) -> Frame:
        self._due += FRAME
        began = self._clock.now()
        frame = self._step_machine(inputs)
        self._last_took = self._clock.now() - began
        return frame
