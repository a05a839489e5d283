"""The cover prompt, behind which every secret waits when several people share the screen."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Event, Focus, Move, Press, Release
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.public.display import Caption, Display
from retrocluedo.screens.cluedo.public.shortcuts import (
    CARDS,
    HELP,
    LEAVE,
    LOG,
    NOTES,
    OPTIONS,
    VERDICT,
)
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.ui import Action, Keys, prose
from retrocluedo.ui.flow import intercepted
from retrocluedo.ui.press_filter import guard_double_key

T = TypeVar("T")

_PARKING = panel.MIDDLE, 168


class CoverAgain(Exception):
    """Stops a secret, and brings its cover prompt back."""


def cover_again() -> None:
    raise CoverAgain


class _SecretGuard:
    """Watches the input for as long as a secret is open."""

    def __init__(self, micro: Micro) -> None:
        self._micro = micro
        self._pointed = self._clicked = False
        micro.forget_input()
        guard_double_key(micro)

    def consumes(self, event: Event) -> bool:
        self._pointed |= isinstance(event, Move | Press)
        self._clicked = isinstance(event, Release)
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
    required: bool = False
    """Whether it must be answered. If so it has the game's shortcuts, and no way back."""

    def over(self, secret: Callable[[], Dialogue[T]]) -> Dialogue[T | None]:
        """Run a secret once its owner is ready, and again after any loss of focus.

        None if they backed out.
        """
        micro = self.display.micro
        while (yield from self._prompt()):
            with suppress(CoverAgain), closing(_SecretGuard(micro)) as guard, micro.covering():
                return (yield from intercepted(secret(), guard.consumes))
        return None

    def _prompt(self) -> Dialogue[bool]:
        """Whether they said yes."""
        display = self.display
        shown = [Action("Yes", "Y", answer=True, final=True)]
        if self.required:  # N would be taken for no, so the pages show their other keys.
            pages = zip(display.shortcuts(NOTES, CARDS), ("F6", "F7 C"), strict=True)
            shown += (action._replace(keys=keys) for action, keys in pages)
        else:
            shown.append(Action("Back", "N ESC", answer=False))
        if len(self.seats) > 1:
            shown.append(Action("Someone else", "TAB LEFT RIGHT UP DOWN", self._pass_on))
        others = partial(display.shortcuts, LOG, HELP, OPTIONS, VERDICT, LEAVE)
        controls = panel.foot_bar(*shown), Keys(others if self.required else ())
        return display.ask_in_panel("Private panel", controls, self._draw, self.caption)

    def _pass_on(self) -> None:
        self.seat = self.seats[(self.seats.index(self.seat) + 1) % len(self.seats)]

    def _draw(self, screen: Framebuffer) -> None:
        player = self.display.view.players[self.seat]
        panel.draw_private_frame(screen, "PRIVATE PANEL", Colour.MAROON)
        panel.draw_who_may_look(screen, player)
        others = "look away" if screen.by_finger else "look away, or cover this panel"
        advice = f"{self.purpose}\n\nEveryone else: {others}."
        box = Box(panel.BODY.x, panel.BODY.y + 4, panel.BODY.width, 60)
        prose.write(screen, box, advice, Colour.WHITE, align=Align.CENTRE, pitch=9)
        name = prose.shortened(player.name, panel.INSIDE.width, WIDE)
        with screen.undescribed():
            screen.text(name, panel.MIDDLE, 143, Colour.WHITE, WIDE, Align.CENTRE)
            screen.text("ARE YOU READY?", panel.MIDDLE, 155, Colour.YELLOW, WIDE, Align.CENTRE)
        screen.describe(f"{player.name} ARE YOU READY?")
