"""Runs a `Page` until it is answered, or offers some actions on all of a dialogue's pages."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any, TypeVar

from retrocluedo.machine.description import Shape
from retrocluedo.machine.events import (
    Dialogue,
    Focus,
    Press,
    Tick,
)
from retrocluedo.machine.micro import Micro
from retrocluedo.ui.actions import Action, KeyGroup, carry_out
from retrocluedo.ui.controls.base import Control, Keys, Live
from retrocluedo.ui.page import Page
from retrocluedo.ui.press_filter import guard_double_key, guard_unasked

T = TypeVar("T")

_BUTTON = Shape()


def ask(micro: Micro, page: Page) -> Dialogue[Any]:
    """Show a page until an action closes it, and give that action's answer."""
    with page.showing(micro):
        _guard_final_actions(micro, page)
        if page.unasked:
            guard_unasked(micro)
        while True:
            if (step := page.handle(micro, (yield))) is not None:
                screen = micro.screens_shown
                closes, answer = yield from carry_out(step)
                if closes:
                    return answer
                if micro.screens_shown != screen:
                    _guard_final_actions(micro, page)


def _guard_final_actions(micro: Micro, page: Page) -> None:
    """Drop presses that were meant for another screen, as a page opens or is come back to."""
    if page.has_final_action():
        micro.forget_input()
        if not (micro.guard and micro.guard.unasked):
            guard_double_key(micro, page.double_frames)


def offering(
    micro: Micro, offered: Live[Sequence[Action | KeyGroup]] | Control, dialogue: Dialogue[T]
) -> Dialogue[Any]:
    """Run a dialogue, with some actions that work on all its screens, ahead of their own.

    One that closes abandons the dialogue, and gives its answer instead. A control is not drawn.
    """
    page = Page("", [offered if isinstance(offered, Control) else Keys(offered)], lambda _: None)
    with micro.offering(page), closing(dialogue):
        try:
            next(dialogue)
            while True:
                event = yield
                if isinstance(event, Tick) or (step := page.handle(micro, event)) is None:
                    if not (isinstance(event, Press) and page.holding):
                        dialogue.send(event)
                    continue
                was_focused = micro.focused
                with micro.not_offering(page):
                    closes, answer = yield from carry_out(step)
                if closes:
                    return answer
                if micro.focused != was_focused:  # A secret beneath must still be covered.
                    dialogue.send(Focus(micro.focused))
        except StopIteration as stop:
            return stop.value


def breakable(
    micro: Micro, page: Dialogue[T] | Action, shape: Shape = _BUTTON
) -> Dialogue[T | None]:
    """CTRL-C leaves it, from whichever of its screens is showing, and gives None.

    Where each of them has its own way out, the `shape` may keep this one from fingers.
    """

    def answer() -> Dialogue[Any]:
        return (yield from carry_out(page))[1]

    return offering(micro, [Action("Back to the menu", "CTRL-C", shape=shape)], answer())
