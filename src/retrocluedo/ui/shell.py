"""What works on every screen: the function keys, the list of keys, and passing notices."""

from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from functools import lru_cache, partial

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Chosen, Dialogue, Event, Key, Tick
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.ui import prose
from retrocluedo.ui.actions import Action
from retrocluedo.ui.flow import intercepted, is_fresh_press
from retrocluedo.ui.key_list import key_list
from retrocluedo.ui.page import Page

NOTICE = Box(4, 2, 312, 48)
_LAST_LOOK = 2 * FRAME_RATE


class Shell:
    def __init__(self, micro: Micro, notices: deque[str], screenshot: Callable[[], str]) -> None:
        """Whatever is put in `notices` is shown in turn. `screenshot` takes one and says so."""
        self._micro = micro
        self._notices = notices
        self._notice = ""
        self._notice_ends = 0
        self._key_list: Page | None = None
        self._showing_keys = ExitStack()
        self._switches = [
            Action("Green", "F2", partial(self._flip, "green")),
            Action("Mute", "F3", self._mute),
            Action("Scan lines", "F4", partial(self._flip, "scan_lines")),
            Action("Full screen", "F11", partial(self._flip, "full_screen")),
            Action("Screenshot", "F12", lambda: notices.append(screenshot())),
        ]

    def run(self, program: Dialogue[None]) -> Dialogue[None]:
        self._micro.overlays.append(self._draw_notice)
        self._micro.list_keys = self._list_keys
        return intercepted(program, self._consumes)

    def _consumes(self, event: Event) -> bool:
        """Time goes on beneath the list of keys, so that it stops no clock."""
        if isinstance(event, Tick):
            self._next_notice()
            return False
        if is_fresh_press(event):  # A press dismisses the notice within two seconds.
            self._notice_ends = min(self._notice_ends, self._micro.frame + _LAST_LOOK)
        if isinstance(event, Key):
            for switch in Action("Keys", "F1", self._list_keys), *self._switches:
                if switch.does and switch.for_key(event):
                    if not event.repeat:
                        switch.does()
                    return True
        if self._key_list is None:
            return False
        if isinstance(action := self._key_list.handle(self._micro, event), Action):
            self._list_keys()
            self._micro.forget_input()
            if action.does:
                action.does()
        return action is not None or isinstance(event, Key | Chosen) or is_fresh_press(event)

    def _list_keys(self) -> None:
        """Open or shut the list."""
        if self._key_list:
            self._key_list = None
            self._showing_keys.close()
        else:
            # They are wanted several times for each drawing, so they are found once a screen.
            keys_of = lru_cache(maxsize=1)(lambda _screen_number: self._micro.keys)
            self._key_list = key_list(lambda: keys_of(self._micro.screens_shown), self._switches)
            self._showing_keys.enter_context(self._key_list.showing(self._micro, on_top=True))

    def _flip(self, switch: str) -> None:
        monitor = self._micro.monitor
        setattr(monitor, switch, not getattr(monitor, switch))

    def _mute(self) -> None:
        speaker = self._micro.speaker
        speaker.muted = not speaker.muted
        speaker.hush()
        self._show("Muted" if speaker.muted else "Not muted")

    def _next_notice(self) -> None:
        if self._micro.frame >= self._notice_ends and (self._notice or self._notices):
            self._show(self._notices.popleft() if self._notices else "")

    def _show(self, notice: str) -> None:
        self._notice = prose.shortened(notice, 4 * NOTICE.width)
        reading_time = FRAME_RATE + 3 * len(self._notice)
        self._notice_ends = self._micro.frame + (reading_time if notice else 0)
        self._micro.refresh()

    def _draw_notice(self, screen: Framebuffer) -> None:
        if self._notice and screen.by_finger:
            screen.describe(self._notice)
        elif self._notice:
            width = NOTICE.width - 8
            box = NOTICE._replace(height=prose.height(self._notice, width) + 6)
            screen.fill(box, Colour.BLACK)
            screen.fill(box.inset(1), Colour.YELLOW)
            prose.write(screen, box.inset(4, 3), self._notice, Colour.BLACK, align=Align.CENTRE)
