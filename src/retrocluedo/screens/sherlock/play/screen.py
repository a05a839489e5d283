"""The play screen, from the moment that a puzzle is shown until it is left."""

from collections.abc import Callable
from contextlib import closing
from functools import partial

from retrocluedo.machine.events import Dialogue, Event, Focus, Suspended, Tick
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.screens.sherlock.play.actions import Actions
from retrocluedo.screens.sherlock.play.control import BoardControl
from retrocluedo.screens.sherlock.play.description import clock_words, play_lines
from retrocluedo.screens.sherlock.play.panel import draw_paused
from retrocluedo.screens.sherlock.play.scene import Ending, Scene, Terms
from retrocluedo.screens.sherlock.play.verdict import show_verdict
from retrocluedo.sherlock.play.attempt import Attempt
from retrocluedo.ui import Action, Keys, Page, ask
from retrocluedo.ui.flow import interruptible
from retrocluedo.ui.press_filter import SLOW_DOUBLE, guard_double_key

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
            with micro.awake():
                screen = _PlayScreen(micro, scene, save)
                ending = None if attempt.verdict else (yield from screen.run())
        finally:
            save()
        if ending:
            return ending
        if ending := (yield from show_verdict(micro, scene, save)):
            return ending
        attempt.practise()
        save()


class _PlayScreen:
    def __init__(self, micro: Micro, scene: Scene, save: Callable[[], None]) -> None:
        self._micro, self._scene, self._save = micro, scene, save
        self._was_hidden = not scene.time

    def run(self) -> Dialogue[Ending | None]:
        """Until the player leaves, or there is a verdict, which gives None."""
        micro, scene = self._micro, self._scene
        actions = Actions(micro, scene, self._save)
        if micro.pointer is None:
            actions.cursor.show()
        scene.by_finger, scene.greeting = micro.by_finger, True
        page = Page(
            scene.title,
            [BoardControl(actions)],
            scene.look.clear,
            style=scene.look.style,
            text=partial(play_lines, scene),
        )
        return interruptible(self._pausing(ask(micro, page)), self._tick_clock)

    @property
    def _paused(self) -> bool:
        return not (self._micro.focused or self._scene.terms.tournament)

    def _pausing(self, playing: Dialogue[Ending]) -> Dialogue[Ending | None]:
        """Hide the puzzle while it is paused. Then nothing can be done but to leave."""
        paused = Page(
            "Paused",
            [Keys([Action("Menu", "ESC CTRL-C", answer=True)])],
            partial(draw_paused, scene=self._scene),
            text=lambda: [clock_words(self._scene)],
        )
        with closing(playing):
            try:
                next(playing)
                while not self._scene.attempt.verdict:
                    if not self._paused:
                        playing.send((yield))
                    elif (yield from interruptible(ask(self._micro, paused), self._resumes)):
                        return Ending.MENU
            except StopIteration as stop:
                ending: Ending = stop.value
                return ending
        return None

    def _resumes(self, _: Event) -> bool:
        return not self._paused

    def _tick_clock(self, event: Event) -> bool:
        """Keep the clock, beneath hints, drags and questions alike. True at the verdict."""
        attempt = self._scene.attempt
        if isinstance(event, Focus):
            self._save()
            self._micro.forget_input()  # The click that brings the window back is not a move.
        elif isinstance(event, Suspended) and not self._paused:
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
        self._warn_of_last_minute()
        return attempt.verdict is not None

    def _warn_of_last_minute(self) -> None:
        """Once, as a hidden clock comes back by itself."""
        scene, clock = self._scene, self._scene.terms.clock
        shows = clock.shows(scene.attempt)
        if shows and self._was_hidden and clock.hidden and not scene.attempt.verdict:
            scene.message = ("This is your last minute, so the clock is back.",)
            self._micro.speaker.play("beep")
            self._micro.refresh()
        self._was_hidden = not shows
