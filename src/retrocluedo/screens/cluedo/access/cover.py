"""The cover prompt, behind which every secret waits when several people share the screen."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import TypeVar

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Event, Focus, Key, Move, Press
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.public.display import Caption, Display, Shortcut
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.ui import prose
from retrocluedo.ui.flow import intercepted, next_input
from retrocluedo.ui.press_filter import guard_double_key

T = TypeVar("T")

_PARKING = panel.MIDDLE, 168


class CoverAgain(Exception):
    """Stops a secret, and brings its cover prompt back."""


class _SecretGuard:
    """Watches the input for as long as a secret is open."""

    def __init__(self, micro: Micro) -> None:
        self._micro = micro
        self._pointed = self._clicked = False
        micro.forget_input()
        guard_double_key(micro)

    def consumes(self, event: Event) -> bool:
        self._pointed |= isinstance(event, Move | Press)
        self._clicked = isinstance(event, Press)
        if event == Focus(False):
            raise CoverAgain
        return False

    def close(self) -> None:
        """Unless a click ended the secret, the pointer may still lie on what was chosen."""
        if self._pointed and not self._clicked:
            self._micro.park_pointer(_PARKING)
        self._micro.forget_input()


@dataclass
class Cover:
    display: Display
    seat: int
    """Who may look."""
    purpose: str
    caption: Caption | None = None
    """In place of the one that says whose turn it is."""
    seats: Sequence[int] = ()
    """Those, this one among them, that TAB passes the prompt round."""
    shortcut: Shortcut | None = None
    """What other keys do at a prompt that must be answered. Without it, N and ESC back out."""

    def over(self, secret: Callable[[], Dialogue[T]]) -> Dialogue[T | None]:
        """Run a secret once its owner is ready, and again after any loss of focus.

        None if they backed out.
        """
        while (yield from self._prompt()):
            with suppress(CoverAgain), closing(_SecretGuard(self.display.micro)) as guard:
                return (yield from intercepted(secret(), guard.consumes))
        return None

    def _prompt(self) -> Dialogue[bool]:
        """Whether they said yes."""
        display = self.display
        keys = [("Y", "Yes")]
        keys += [("F6", "Notes"), ("F7", "Cards")] if self.shortcut else [("N", "Back")]
        keys += [("TAB", "Someone else")] * (len(self.seats) > 1)
        bar = panel.foot_keys(*keys)

        def draw(screen: Framebuffer) -> None:
            self._draw(screen)
            bar.draw(screen, pen=Colour.WHITE)

        with display.showing(draw, keys, caption=self.caption or display.turn_caption):
            display.micro.forget_input()
            while True:
                match event := bar.translate((yield from next_input())):
                    case Key(repeat=True):
                        pass
                    case Key("Y"):
                        return True
                    case Key("N" | "ESC") if not self.shortcut:
                        return False
                    case Key("TAB" | "LEFT" | "RIGHT" | "UP" | "DOWN") if self.seats:
                        later = self.seats.index(self.seat) + 1
                        self.seat = self.seats[later % len(self.seats)]
                    case Key(name) if self.shortcut and name != "N":
                        yield from self.shortcut(event)

    def _draw(self, screen: Framebuffer) -> None:
        player = self.display.view.players[self.seat]
        panel.draw_private_frame(screen, "PRIVATE PANEL", Colour.MAROON)
        panel.draw_portrait(screen, player.character, ["", "For the eyes of", player.name, "alone"])
        advice = f"{self.purpose}\n\nEveryone else: look away, or cover this panel."
        box = Box(panel.BODY.x, panel.BODY.y + 4, panel.BODY.width, 60)
        prose.write(screen, box, advice, Colour.WHITE, align=Align.CENTRE, pitch=9)
        name = prose.shortened(player.name, panel.INSIDE.width, WIDE)
        screen.text(name, panel.MIDDLE, 143, Colour.WHITE, WIDE, Align.CENTRE)
        screen.text("ARE YOU READY?", panel.MIDDLE, 155, Colour.YELLOW, WIDE, Align.CENTRE)
