"""The small machine behind one player's phone. It outlasts a game, and runs a program for each."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from retrocluedo.cluedo.setup import Player
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.phones import PhonePicture, Tapped
from retrocluedo.screens.cluedo.phones.layout import ON_PANEL, STANDING_BY, Layout
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import clear
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.ui.press_filter import PressFilter, guard_double_key
from retrocluedo.ui.prose import Prose

_WELCOME = (
    "This phone is yours for the game. Your cards will appear here, for your eyes alone.\n\n"
    "Tap it once now, so that it may beep when you are wanted."
)


class Status(NamedTuple):
    """The line at the top of a phone's picture."""

    words: str
    urgent: bool = False
    """Whether the game waits for this phone's owner."""


class Handset:
    def __init__(self, desk: Micro, player: Player) -> None:
        self.micro = Micro()
        self.micro.has_mouse = False
        self.connected = True
        self.layout = ON_PANEL
        self.next_key: Key | None = None
        """One that a page has passed on, to be pressed in the next frame."""
        self.calls = 0
        self._desk = desk
        self._sent: PhonePicture | None = None
        self._sent_for: tuple[object, ...] = ()
        self.stand_by(player, _WELCOME)

    def run(self, program: Dialogue[None], status: Callable[[], Status]) -> None:
        """In place of whatever was running."""
        self.micro.power_off()
        self.status = status
        self.micro.power_on(PressFilter(self.micro).filtered(program))

    def stand_by(self, player: Player, message: Prose) -> None:
        """Show no secret, and take no action."""

        def draw(screen: Framebuffer) -> None:
            clear(screen)
            panel.draw_frame(screen, "COMPUTER CLUEDO")
            panel.draw_portrait(screen, player.character, [player.name])
            panel.say(screen, message)

        def program() -> Dialogue[None]:
            with self.micro.showing(draw, whole=True), self.laid_out(STANDING_BY):
                while True:
                    yield

        self.run(program(), lambda: Status(f"{brief(player.name)}'s phone"))

    @contextmanager
    def laid_out(self, layout: Layout) -> Iterator[None]:
        before, self.layout = self.layout, layout
        try:
            yield
        finally:
            self.layout = before

    def step(self, tap: Tapped | None) -> PhonePicture | None:
        micro = self.micro
        if micro.monitor.green != self._desk.monitor.green:
            micro.monitor.green = self._desk.monitor.green
            micro.refresh()
        meant = tap and tap.screen in (None, micro.screens_shown)
        pressed = self.layout.pressed(tap.point) if tap and meant else None
        screen = micro.screens_shown
        pressed, self.next_key = self.next_key or pressed, None
        micro.step([pressed] if pressed else [])
        if micro.screens_shown != screen and not micro.guard:
            guard_double_key(micro)  # The buttons are keys, but are tapped as a mouse is clicked.
        state = micro.redraws, micro.screens_shown, self.status(), self.calls
        if state == self._sent_for:
            return None
        self._sent_for, before, self._sent = state, self._sent, self._picture()
        return self._sent if self._sent != before else None

    def power_off(self) -> None:
        self.micro.power_off()

    def _picture(self) -> PhonePicture:
        micro, speaker = self.micro, self._desk.speaker
        pixels, text = self.layout.compose(micro.screen, *self.status())
        return PhonePicture(
            width=self.layout.width,
            pixels=pixels.tobytes(),
            inks=micro.monitor.inks(micro.screen.palette, 0),
            text=text,
            screen=micro.screens_shown,
            calls=self.calls,
            sound=speaker.enabled and not speaker.muted,
        )
