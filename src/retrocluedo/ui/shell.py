"""What works on every screen: the function keys, the list of keys, and passing notices."""

from collections import deque
from collections.abc import Callable

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Event, Key, Press, Tick
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.ui import prose
from retrocluedo.ui.flow import intercepted, is_fresh_press
from retrocluedo.ui.key_bar import KeyBar
from retrocluedo.ui.style import PLAIN, window

MACHINE_KEYS: KeyHelp = (
    ("F2", "Green"),
    ("F3", "Mute"),
    ("F4", "Scan lines"),
    ("F11", "Full screen"),
    ("F12", "Screenshot"),
)
OTHER_WAYS = "CTRL or CMD with 1-7 is F1-F7, and with P is F12. ALT-ENTER is F11."
NOTICE = Box(4, 2, 312, 48)
_LAST_LOOK = 2 * FRAME_RATE


class Shell:
    def __init__(self, micro: Micro, notices: deque[str], screenshot: Callable[[], str]) -> None:
        """Whatever is put in `notices` is shown in turn. `screenshot` takes one and says so."""
        self._micro = micro
        self._notices = notices
        self._screenshot = screenshot
        self._notice = ""
        self._notice_ends = 0

    def run(self, program: Dialogue[None]) -> Dialogue[None]:
        self._micro.overlays += self._draw_keys, self._draw_notice
        return intercepted(program, self._consumes)

    def _consumes(self, event: Event) -> bool:
        if isinstance(event, Tick):
            self._next_notice()
            return False
        if is_fresh_press(event):  # Someone who is playing on has no wish to read at leisure.
            self._notice_ends = min(self._notice_ends, self._micro.frame + _LAST_LOOK)
        if isinstance(event, Key) and (switch := self._switch(event.name)):
            if not event.repeat:
                switch()
            return True
        if self._micro.listing_keys and isinstance(event, Key | Press):
            if is_fresh_press(event):
                self._micro.listing_keys = False
                self._micro.forget_input()
                clicked = _machine_keys(self._micro.keys).translate(event)
                if isinstance(clicked, Key) and (switch := self._switch(clicked.name)):
                    switch()
            return True
        return False

    def _switch(self, name: str) -> Callable[[], None] | None:
        def flip(owner: object, switch: str) -> Callable[[], None]:
            return lambda: setattr(owner, switch, not getattr(owner, switch))

        return {
            "F1": self._micro.list_keys,
            "F2": flip(self._micro.monitor, "green"),
            "F3": self._mute,
            "F4": flip(self._micro.monitor, "scan_lines"),
            "F11": flip(self._micro.monitor, "full_screen"),
            "F12": lambda: self._notices.append(self._screenshot()),
        }.get(name)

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
        if self._notice:
            width = NOTICE.width - 8
            box = NOTICE._replace(height=prose.height(self._notice, width) + 6)
            screen.fill(box, Colour.BLACK)
            screen.fill(box.inset(1), Colour.YELLOW)
            prose.write(screen, box.inset(4, 3), self._notice, Colour.BLACK, align=Align.CENTRE)

    def _draw_keys(self, screen: Framebuffer) -> None:
        if self._micro.listing_keys:
            draw_keys(screen, self._micro.keys)


def draw_keys(screen: Framebuffer, keys: KeyHelp) -> None:
    box = _list_box(keys)
    screen.text_cursor = None  # The next key only shuts the list.
    window(screen, box, PLAIN)
    middle = SCREEN.width // 2
    screen.text("KEYS", middle, box.y + 7, PLAIN.heading, WIDE, Align.CENTRE)
    for row, (key, meaning) in enumerate(keys):
        y = box.y + 19 + 9 * row
        prose.write(screen, Box(box.x + 5, y, 96, 8), key, PLAIN.heading, align=Align.RIGHT)
        prose.write(screen, Box(box.x + 109, y, 194, 8), meaning, PLAIN.text)
    screen.fill(Box(box.x + 6, box.bottom - 27, box.width - 12, 1), PLAIN.button)
    _machine_keys(keys).draw(screen, PLAIN.heading, PLAIN.text)
    footer = Box(box.x + 4, box.bottom - 13, box.width - 8, 8)
    prose.write(screen, footer, OTHER_WAYS, PLAIN.text, align=Align.CENTRE)


def _list_box(keys: KeyHelp) -> Box:
    return SCREEN.centred(308, 9 * len(keys) + 48)


def _machine_keys(keys: KeyHelp) -> KeyBar:
    box = _list_box(keys)
    return KeyBar(Box(box.x + 8, box.bottom - 23, box.width - 16, 8), MACHINE_KEYS)
