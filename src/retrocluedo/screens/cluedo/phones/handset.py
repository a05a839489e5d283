"""The small machine behind one player's phone. It outlasts a game, and runs a program for each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from retrocluedo.cluedo.setup import Player
from retrocluedo.machine.events import Choose, Click, Dialogue, Input
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.phones import PhoneScreen, Tapped
from retrocluedo.machine.screen_view import screen_view
from retrocluedo.screens.cluedo.phones.watching import draw_portrait
from retrocluedo.screens.cluedo.widgets import manor
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.ui import Action, Keys, Page, ask
from retrocluedo.ui.press_filter import PressFilter

_WELCOME = "This phone is yours for the game. Your cards will appear here, for your eyes alone."
_MAY_BEEP = "Tap Ready, so that it may beep when you are wanted."
_READY = Action("Ready", "ENTER")


class Status(NamedTuple):
    """What a phone's title bar says."""

    words: str
    urgent: bool = False
    """Whether the game waits for this phone's owner."""


class Handset:
    def __init__(self, desk: Micro, player: Player) -> None:
        self.micro = Micro()
        self.micro.by_finger = True
        self.connected = True
        self.calls = 0
        self._desk = desk
        self._sent: PhoneScreen | None = None
        self._sent_for: tuple[object, ...] = ()

        def welcome() -> Dialogue[None]:
            yield from self._say(player, f"{_WELCOME}\n{_MAY_BEEP}", _READY)
            yield from self._say(player, f"{_WELCOME}\nWatch the desk for the deal.")

        self.run(welcome(), partial(idle, player))

    def run(self, program: Dialogue[None], status: Callable[[], Status]) -> None:
        """In place of whatever was running."""
        self.micro.power_off()
        self._status = status
        self.micro.power_on(PressFilter(self.micro).filtered(program))

    def stand_by(self, player: Player, message: str) -> None:
        """Show no secret, and take no action."""
        self.run(self._say(player, message), partial(idle, player))

    def step(self, tap: Tapped | None) -> PhoneScreen | None:
        micro = self.micro
        if micro.monitor.green != self._desk.monitor.green:
            micro.monitor.green = self._desk.monitor.green
            micro.refresh()
        micro.step([_input(tap)] if tap and tap.screen in (None, micro.screens_shown) else [])
        state = micro.redraws, micro.screens_shown, self._status(), self.calls
        if state == self._sent_for:
            return None
        self._sent_for, before, self._sent = state, self._sent, self.screen()
        return self._sent if self._sent != before else None

    def power_off(self) -> None:
        self.micro.power_off()

    def screen(self) -> PhoneScreen:
        micro, speaker, status = self.micro, self._desk.speaker, self._status()
        return PhoneScreen(
            view=screen_view(micro),
            pixels=micro.screen.pixels.tobytes(),
            inks=micro.monitor.inks(micro.screen.palette, 0),
            status=status.words,
            urgent=status.urgent,
            calls=self.calls,
            sound=speaker.enabled and not speaker.muted,
        )

    def _say(self, player: Player, message: str, *actions: Action) -> Dialogue[None]:
        def draw(screen: Framebuffer) -> None:
            manor.draw_manor(screen)
            screen.part(manor.HOUSE)
            draw_portrait(screen, player)

        lines = [f"You are {player.character.full_name}.", message]
        return ask(self.micro, Page("Computer Cluedo", [Keys(actions)], draw, text=lambda: lines))


def idle(player: Player) -> Status:
    return Status(f"{brief(player.name)}'s phone")


def _input(tap: Tapped) -> Input:
    return Choose(tap.target) if isinstance(tap.target, str) else Click(tap.target)
