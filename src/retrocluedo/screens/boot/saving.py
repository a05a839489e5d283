"""Saves each frame's changes, shows on every screen if that fails, and keeps trying."""

from contextlib import closing, suppress

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Tick
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.storage.folder import DataFolder
from retrocluedo.ui import Action
from retrocluedo.ui.dialogs import choose
from retrocluedo.ui.press_filter import SLOW_DOUBLE

RETRY_EVERY = 2 * FRAME_RATE
_WARNING_LASTS = 30 * FRAME_RATE
_BADGE = Box(0, 0, 48, 8)


class SaveWatcher:
    def __init__(self, micro: Micro, folder: DataFolder) -> None:
        self._micro, self._folder = micro, folder
        self._shown = False

    def watch(self, program: Dialogue[None]) -> Dialogue[None]:
        """All that the program changes in one frame is saved together, before the frame shows."""
        folder = self._folder
        folder.sweep()
        self._micro.overlays.insert(0, self._draw)
        with closing(folder), folder.batching(), closing(program), suppress(StopIteration):
            next(program)
            folder.commit()
            while True:
                program.send(event := (yield))
                if isinstance(event, Tick):  # It is each frame's last event.
                    self._end_frame()

    def may_switch_off(self) -> Dialogue[bool]:
        """Asks first, if that would lose something."""
        self._folder.retry()
        if not (problem := self._folder.problem()):
            return True
        question = f"Not everything could be saved ({problem}). Switch off, and lose it?"
        choices = Action("Switch off", "S", answer=True), Action("Stay on", "ESC")
        return bool((yield from choose(self._micro, question, choices, cursor=1)))

    def _end_frame(self) -> None:
        if self._shown and self._micro.frame % RETRY_EVERY == 0:
            self._folder.retry()
        else:
            self._folder.commit()
        if self._shown != bool(self._folder.problem()):
            self._shown = not self._shown
            self._micro.refresh()

    def _draw(self, screen: Framebuffer) -> None:
        if self._shown:
            screen.fill(_BADGE, Colour.YELLOW)
            screen.text("NOT SAVED", _BADGE.x + 2, _BADGE.y + 1, Colour.BLACK)


class CloseGuard:
    """Turns down the first try at closing the window, if that would lose something."""

    def __init__(self, micro: Micro, folder: DataFolder) -> None:
        self._micro, self._folder = micro, folder
        self._warned = -_WARNING_LASTS

    def may_close(self) -> bool:
        self._folder.retry()
        if not (problem := self._folder.problem()):
            return True
        if (since := self._micro.frame - self._warned) < _WARNING_LASTS:
            return since > SLOW_DOUBLE
        self._warned = self._micro.frame
        warning = f"Not everything could be saved ({problem}). Close the window again to lose it."
        self._folder.notices.appendleft(warning)
        return False
