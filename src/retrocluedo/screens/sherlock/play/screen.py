"""The play screen, from the moment that a puzzle is shown until it is left."""

from collections.abc import Callable

from retrocluedo.machine.events import Dialogue, Event, Focus, Key, Move, Press, Suspended, Tick
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.screens.sherlock.play.actions import Actions
from retrocluedo.screens.sherlock.play.captions import PRACTICE, WELCOME
from retrocluedo.screens.sherlock.play.cursor import Cursor
from retrocluedo.screens.sherlock.play.keys import Keys, key_help
from retrocluedo.screens.sherlock.play.mouse import Mouse
from retrocluedo.screens.sherlock.play.panel import draw_paused
from retrocluedo.screens.sherlock.play.scene import Ending, Scene
from retrocluedo.screens.sherlock.play.terms import Terms
from retrocluedo.screens.sherlock.play.verdict import show_verdict
from retrocluedo.screens.sherlock.play.view import draw_scene
from retrocluedo.sherlock.play.attempt import Attempt, Verdict
from retrocluedo.ui.flow import intercepted, interruptible
from retrocluedo.ui.press_filter import SLOW_DOUBLE, guard_double_key, guard_unasked

SAVE_EVERY = 3
"""Seconds of the clock that a kill can lose."""
LAST_SECONDS = 10
"""Of a count down, which tick aloud."""


def play(
    micro: Micro, attempt: Attempt, terms: Terms, save: Callable[[], None]
) -> Dialogue[Ending]:
    """Play on from wherever the attempt stands, through its verdict and any practice after it.

    `save` is called after every move, every few seconds of the clock, at the verdict, and on
    leaving by any means. It is the place to `take_result`, since practice wipes a lost verdict.
    """
    while True:
        scene = Scene(attempt, terms)
        guard_double_key(micro, SLOW_DOUBLE)
        try:
            ending = None if attempt.verdict else (yield from _PlayScreen(micro, scene, save).run())
        finally:
            save()
        if ending:
            return ending
        if attempt.verdict is Verdict.OUT_OF_TIME:
            guard_unasked(micro)
        else:
            guard_double_key(micro, SLOW_DOUBLE)
        if ending := (yield from show_verdict(micro, scene, save)):
            return ending
        attempt.practise()
        save()


class _PlayScreen:
    def __init__(self, micro: Micro, scene: Scene, save: Callable[[], None]) -> None:
        self._micro, self._scene, self._save = micro, scene, save

    def run(self) -> Dialogue[Ending | None]:
        """Until the player leaves, or there is a verdict, which gives None."""
        with self._micro.showing(self._draw, key_help(self._scene.terms.tournament), whole=True):
            return (
                yield from interruptible(
                    intercepted(self._controls(), self._blocks_while_paused), self._tick_clock
                )
            )

    @property
    def _paused(self) -> bool:
        return not (self._micro.focused or self._scene.terms.tournament)

    def _draw(self, screen: Framebuffer) -> None:
        if self._paused:
            draw_paused(screen, self._scene)
        else:
            self._scene.green = self._micro.monitor.green
            draw_scene(screen, self._scene, self._micro.pointer)

    def _controls(self) -> Dialogue[Ending | None]:
        actions, cursor = Actions(self._micro, self._scene, self._save), Cursor(self._scene)
        mouse, keys = Mouse(actions, cursor), Keys(actions, cursor)
        if self._micro.pointer is None:
            cursor.show()
        self._scene.message = PRACTICE if self._scene.attempt.board.finished else WELCOME
        ending = None
        while not (ending or self._scene.attempt.verdict):
            match event := (yield):
                case Move(point):
                    cursor.go(self._scene.spot_at(point))
                case Press():
                    ending = yield from mouse.pressed(event)
                case Key():
                    ending = yield from keys.pressed(event)
        return ending

    def _blocks_while_paused(self, event: Event) -> bool:
        """While the puzzle is hidden, nothing can be done to it but to leave."""
        if isinstance(event, Focus):
            self._save()
            self._micro.forget_input()  # The click that brings the window back is not a move.
            return False
        return self._paused and not (isinstance(event, Key) and event.name in ("ESC", "CTRL-C"))

    def _tick_clock(self, event: Event) -> bool:
        """Keep the clock, beneath hints, drags and questions alike."""
        attempt = self._scene.attempt
        if isinstance(event, Suspended) and not self._paused:
            # A sleeping laptop must not lose a count down, but nor may a stopped clock win a race.
            if self._scene.terms.tournament:
                attempt.tick(1000 * event.seconds)
            else:
                attempt.suspended = True
            self._save()
        elif isinstance(event, Tick) and not self._paused:
            before = attempt.seconds
            attempt.tick(1000 // FRAME_RATE)
            if attempt.seconds != before:
                self._micro.refresh()
                if attempt.seconds % SAVE_EVERY == 0:
                    self._save()
                if attempt.remaining and attempt.remaining <= LAST_SECONDS:
                    self._micro.speaker.play("tick")
        return attempt.verdict is not None
