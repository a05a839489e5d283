"""Connects a referee to the screens, and runs its game to the end."""

from collections.abc import Callable
from contextlib import suppress

from retrocluedo.cluedo.events import Action, Showed, TakenOver
from retrocluedo.cluedo.onlooker import Onlooker
from retrocluedo.cluedo.referee import Referee
from retrocluedo.cluedo.seat import Seat
from retrocluedo.cluedo.state import Phase, Secret
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.access.alone import Alone
from retrocluedo.screens.cluedo.access.covered import Covered
from retrocluedo.screens.cluedo.leaving import GiveUp, SkipToVerdict
from retrocluedo.screens.cluedo.public.announcer import Announcer
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.moving import move
from retrocluedo.screens.cluedo.seat.refuting import read_card, refute
from retrocluedo.screens.cluedo.seat.turn import offer_take_over, take_turn
from retrocluedo.screens.cluedo.shortcuts import Shortcuts
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.storage.cluedo.saves import GameSaver, SavedGame
from retrocluedo.storage.cluedo.settings import Settings
from retrocluedo.ui.flow import intercepted, interruptible, is_break, spread

_SEAT_SCREENS: dict[Phase, Callable[[Access], Dialogue[Action]]] = {
    Phase.TURN: take_turn,
    Phase.MOVE: move,
    Phase.REFUTE: refute,
    Phase.READ: read_card,
    Phase.TAKE_OVER: offer_take_over,
}


class GameLoop:
    def __init__(
        self, micro: Micro, referee: Referee, settings: Settings, saver: GameSaver
    ) -> None:
        self._referee, self._saver = referee, saver
        self._display = display = Display(micro, Onlooker(referee), settings, lambda: saver.problem)
        self._people: dict[int, Access] = {}
        shortcut = Shortcuts(display, self._people, self.save).handle
        self._announcer = Announcer(display, shortcut)
        for number in (humans := display.view.humans):
            seat = Seat(referee, number)
            self._people[number] = (
                Covered(seat, display, shortcut, self._people)
                if len(humans) > 1
                else Alone(seat, display, shortcut)
            )
        referee.on_change.append(self.save)

    def run(self, open_secret: tuple[int, Secret] | None = None) -> Dialogue[None]:
        """Until the game is over, or `Leave` is raised. `open_secret` is a resumed game's."""
        display = self._display

        def between_events(screen: Framebuffer) -> None:
            panel.draw_player(screen, display.view, display.view.turn, display.green)

        with display.showing(between_events, (), summary=lambda: ""), suppress(GiveUp):
            try:
                playing = intercepted(self._play(open_secret), display.board.log.consumes)
                yield from interruptible(playing, is_break)
            except SkipToVerdict:
                yield from interruptible(self._play_unwatched(), is_break)
        if not self._referee.over:
            self._referee.give_up()

    def save(self) -> None:
        settings = self._display.settings
        settings.green = self._display.green
        contents = SavedGame(settings=settings, **self._referee.snapshot()._asdict())
        if self._referee.over:
            self._saver.finish(contents, self._referee.story())
        else:
            self._saver.save(contents)

    def _play(self, open_secret: tuple[int, Secret] | None) -> Dialogue[None]:
        referee = self._referee
        if enquiry := self._display.view.enquiry:
            self._display.board.room = enquiry.theory[-1]
        for access in self._people.values():
            yield from access.resume(open_secret)
        yield from self._announcer.catch_up()
        while not referee.over:
            if referee.waits_for_human:
                access = self._people[referee.actor]
                access.seat.submit((yield from _SEAT_SCREENS[access.seat.view.phase](access)))
            else:
                yield from spread(self._display.micro, referee.thinking())
                referee.advance()
            yield from self._announcer.catch_up()

    def _play_unwatched(self) -> Dialogue[None]:
        """An event a frame, with the people's cards shown for them."""
        referee, display = self._referee, self._display

        def draw(screen: Framebuffer) -> None:
            panel.draw_player(screen, display.view, display.view.turn, display.green)
            panel.say(screen, "The others play on.")

        display.board.room = None
        with display.showing(draw, ()):
            while not referee.over:
                if not referee.waits_for_human:
                    yield from spread(display.micro, referee.thinking())
                    referee.advance()
                elif (seat := self._people[referee.actor].seat).view.phase is Phase.TAKE_OVER:
                    seat.submit(TakenOver(seat.number))
                else:
                    seat.submit(Showed(seat.number, seat.view.matching[0]))
                for _ in display.onlooker.catch_up():
                    display.micro.refresh()
                yield
