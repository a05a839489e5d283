"""Runs the machine in the window, in real time, until it is closed or switched off."""

import sys
import time
from collections.abc import Callable
from contextlib import closing

import pygame

from retrocluedo.host.driver import Feed
from retrocluedo.host.pacer import FRAME, Pacer
from retrocluedo.host.phones.network import HomeNetwork
from retrocluedo.host.window.audio import Audio
from retrocluedo.host.window.controls import Controls
from retrocluedo.host.window.display import WindowDisplay
from retrocluedo.host.window.pointer import Pointer
from retrocluedo.machine.events import Input, Move
from retrocluedo.machine.geometry import Point
from retrocluedo.machine.micro import Frame, Micro

DOZE_AFTER = 10  # Frames with no input and no animation. Waking is most of what idling costs.

_SPOILING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)


def run(
    micro: Micro,
    scale: int | None,
    script: Feed,
    note: Callable[[Frame], None],
    may_close: Callable[[], bool] = lambda: True,
    network: HomeNetwork | None = None,
) -> None:
    """`script` plays alongside the real keyboard, and `note` hears of every frame."""
    try:
        with closing(WindowDisplay(micro, scale)) as display:
            _Window(micro, display, script, note, may_close, network).run()
    finally:
        pygame.quit()


class _Window:
    def __init__(
        self,
        micro: Micro,
        display: WindowDisplay,
        script: Feed,
        note: Callable[[Frame], None],
        may_close: Callable[[], bool],
        network: HomeNetwork | None,
    ) -> None:
        self._micro, self._script, self._note, self._may_close = micro, script, note, may_close
        self._display, self._network = display, network
        self._pointer = Pointer(display)
        self._controls = Controls(self._pointer.moved_to)
        self._present()
        self._audio = Audio()  # After the first frame, since a device can be slow to answer.
        self._closed = False
        self._last_busy = self._last_changed = micro.frame
        self._pacer = Pacer(self._step)

    def run(self) -> None:
        while self._micro.on and not self._closed:
            self._wait_for_frame()
            self._gather()
            self._show(self._pacer.frames_due())

    def _wait_for_frame(self) -> None:
        """A still screen waits for two. A phone's tap has the next one run early."""
        doze = FRAME if self._micro.frame >= self._last_busy + DOZE_AFTER else 0
        wait = max(0, self._pacer.time_to_spare + doze)
        if not (self._network and self._network.listening):
            time.sleep(wait)
        elif self._network.arrived.wait(wait):
            time.sleep(max(0, self._pacer.time_to_spare - FRAME))  # Never by more than a frame.

    def _gather(self) -> None:
        events = pygame.event.get()
        kinds = {event.type for event in events}
        if kinds & {pygame.QUIT, pygame.WINDOWCLOSE}:
            # QUIT alone comes from a signal, which always closes it, or on a Mac from CMD-Q.
            by_hand = pygame.WINDOWCLOSE in kinds or sys.platform == "darwin"
            if not by_hand or self._may_close():
                self._closed = True
        if any(event.type in _SPOILING for event in events):
            self._display.spoil()
        self._pacer.inputs += self._controls.translate(events)
        if any(event.type == pygame.WINDOWLEAVE for event in events) and (
            not pygame.mouse.get_focused()
        ):
            self._pointer.left()

    def _step(self, inputs: list[Input]) -> Frame:
        if self._network:
            self._network.take(self._micro.phones.feed)
        frame = self._micro.step([*inputs, *next(self._script, ())])
        self._notice_activity(frame)
        self._note(frame)
        if frame.shared:
            pygame.scrap.put_text(frame.shared)
        if frame.pointer_to:
            self._park(frame.pointer_to)
        return frame

    def _notice_activity(self, frame: Frame) -> None:
        """A lone change, such as a clock's tick, is no animation."""
        now = self._micro.frame
        if frame.taken or (frame.changed and now < self._last_changed + DOZE_AFTER):
            self._last_busy = now
        if frame.changed:
            self._last_changed = now

    def _park(self, point: Point) -> None:
        if self._pointer.park(point):
            # Movements that are still waiting would put the pointer back where it was.
            self._pacer.inputs = [
                given for given in self._pacer.inputs if not isinstance(given, Move)
            ]
            self._pacer.inputs.append(Move(point))

    def _show(self, frames: list[Frame]) -> None:
        if any(frame.forgot_input for frame in frames):
            # A question is about to show, and what was pressed before it must not answer it.
            self._gather()
            self._pacer.drop_presses()
        if self._display.spoilt or any(frame.changed for frame in frames):
            self._present()
        self._audio.play(cue for frame in frames for cue in frame.cues)

    def _present(self) -> None:
        self._display.present()
        self._pointer.show(self._micro.pointer is None)  # The machine draws its own.
        typing = self._micro.screen.typing
        self._controls.expect_text(self._display.area(typing.cursor) if typing else None)
