"""Connects a referee to the screens, and runs its game to the end."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from retrocluedo.cluedo.events import Showed, TakenOver
from retrocluedo.cluedo.onlooker import Onlooker
from retrocluedo.cluedo.referee import Referee
from retrocluedo.cluedo.seat import FollowingSeat, Seat
from retrocluedo.cluedo.state import Phase, Secret
from retrocluedo.machine.events import Dialogue, Tick
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.access.by_phone import ByPhone
from retrocluedo.screens.cluedo.access.covered import Covered
from retrocluedo.screens.cluedo.access.uncovered import Alone
from retrocluedo.screens.cluedo.access.waiting import wait_for
from retrocluedo.screens.cluedo.leaving import (
    GiveUp,
    Leave,
    SkipToVerdict,
    leave,
    skip_to_verdict,
    until_break,
)
from retrocluedo.screens.cluedo.phones.table import TablePhones, announce_move
from retrocluedo.screens.cluedo.public.announcer import Announcer
from retrocluedo.screens.cluedo.public.display import Display, Jobs
from retrocluedo.screens.cluedo.public.help import show_rules
from retrocluedo.screens.cluedo.public.shortcuts import HELP, LEAVE, LOG, OPTIONS, VERDICT
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.asking import act
from retrocluedo.screens.cluedo.seat.notes_and_cards import page_jobs
from retrocluedo.screens.cluedo.seat.notes_side import column_heads
from retrocluedo.screens.cluedo.setup.options import Options
from retrocluedo.screens.cluedo.widgets.notes_picture import draw_notes
from retrocluedo.screens.cluedo.widgets.panel import HURRY_KEYS
from retrocluedo.storage.cluedo.saves import GameSaver, SavedGame
from retrocluedo.storage.cluedo.settings import Settings
from retrocluedo.ui import Action, KeyGroup, offering
from retrocluedo.ui.flow import spread
from retrocluedo.ui.press_filter import guard_double_key


class _Reseated(Exception):
    """A seat has moved to or from a phone, so whatever the game waits for is asked afresh."""


class GameLoop:
    def __init__(
        self,
        micro: Micro,
        referee: Referee,
        settings: Settings,
        saver: GameSaver,
        phones: TablePhones,
        quick_game: bool,
    ) -> None:
        self._referee, self._saver, self._phones = referee, saver, phones
        self._quick_game = quick_game
        self._display = display = Display(micro, Onlooker(referee), settings, lambda: saver.problem)
        self._seats = {number: Seat(referee, number) for number in display.view.humans}
        self._at_desk: dict[int, Access] = {}
        self._on_phones: dict[int, ByPhone] = {}
        display.shortcut_jobs = self._shortcut_jobs
        self._announcer = Announcer(display)
        for number in self._seats:
            self._connect(number)
        referee.on_change.append(self.save)

    def run(
        self, open_secret: tuple[int, Secret] | None = None, show_hand: bool = False
    ) -> Dialogue[None]:
        """Until the game is over, or `Leave` is raised. `open_secret` is a resumed game's.

        With `show_hand`, a lone person at the desk sees their cards first.
        """
        display, micro = self._display, self._display.micro

        def between_events(screen: Framebuffer) -> None:
            display.draw_player(screen, display.view.turn)

        log = display.board.log
        open_log = KeyGroup("Log, at any time", "F5", lambda _: log.toggle(), repeats=False)
        # It has the animations' key, so that a page's button does not blink between two of them.
        with display.showing(between_events, lambda: "", HURRY_KEYS), suppress(GiveUp):
            try:
                playing = self._play(open_secret, show_hand)
                playing = offering(
                    micro, lambda: [open_log] if display.aided and not log.open else [], playing
                )
                yield from until_break(micro, offering(micro, log.keys, playing))
            except SkipToVerdict:
                self._phones.stand_by(display.view.players, "The others play on. Watch the desk.")
                yield from until_break(micro, self._play_unwatched())
            except Leave:
                if not self._referee.over:  # A phone may have won while the question was open.
                    raise
        if not self._referee.over:
            self._referee.give_up()
        self._phones.stand_by(display.view.players, "The room falls silent. Watch the desk.")

    def save(self) -> None:
        settings = self._display.settings
        settings.green = self._display.green
        snapshot = self._referee.snapshot()._asdict()
        contents = SavedGame(
            settings=settings, phones=bool(self._on_phones), quick_game=self._quick_game, **snapshot
        )
        if self._referee.over:
            self._saver.finish(contents, self._referee.story())
        else:
            self._saver.save(contents)

    def _play(self, open_secret: tuple[int, Secret] | None, show_hand: bool) -> Dialogue[None]:
        if enquiry := self._display.view.enquiry:
            self._display.board.room = enquiry.theory[-1]
        with suppress(_Reseated):
            for access in self._at_desk.values():
                yield from access.resume(open_secret)
            if show_hand and self._at_desk and len(self._seats) == 1:
                yield from self._open_page(Secret.CARDS)
        while not self._display.view.over:
            with suppress(_Reseated):
                yield from self._announcer.catch_up()
                yield from self._next_event()

    def _next_event(self) -> Dialogue[None]:
        referee = self._referee
        if referee.over:
            return
        if not referee.waits_for_human:
            yield from self._computer_acts()
        elif phone := self._on_phones.get(referee.actor):
            yield from wait_for(phone, self._display, self._rearrange)
        else:
            yield from act(self._at_desk[referee.actor])

    def _computer_acts(self) -> Dialogue[None]:
        yield from spread(self._display.micro, self._referee.thinking())
        self._referee.advance()

    def _shortcut_jobs(self) -> Jobs:
        display, micro = self._display, self._display.micro
        rearrange = self._rearrange if self._phones.possible and self._seats else None
        jobs: dict[Action, Callable[[], object]] = {}
        if self._at_desk:
            jobs |= page_jobs(display, self._open_page)
        if display.view.all_people_out:
            jobs[VERDICT] = skip_to_verdict
        if display.aided:
            jobs[LOG] = display.turn_to_log
        return jobs | {
            HELP: partial(show_rules, micro, display.aided),
            OPTIONS: lambda: Options(display, self.save, rearrange).run(),
            LEAVE: lambda: leave(micro, display.save_problem(), ask=True),
        }

    def _open_page(self, page: Secret) -> Dialogue[None]:
        """For whoever is likeliest to want it: the actor, or else the next person clockwise."""
        view = self._display.view
        start = view.clockwise.index(view.actor)
        later = view.clockwise[start:] + view.clockwise[:start]
        access = next(self._at_desk[seat] for seat in later if seat in self._at_desk)
        yield from access.open_page(page)
        guard_double_key(access.micro)  # Or a double ENTER would go on to end the turn.

    def _connect(self, number: int) -> None:
        """Reach a seat by its player's phone, or else at the desk."""
        seat, display = self._seats[number], self._display
        self._at_desk.pop(number, None)
        self._on_phones.pop(number, None)
        if handset := self._phones.of(display.view.players[number]):
            following = FollowingSeat(self._referee, number, display.onlooker)
            self._on_phones[number] = ByPhone(following, display, handset)
            display.pinnable_notes = None
        elif len(self._seats) > 1:
            self._at_desk[number] = Covered(seat, display, self._at_desk)
        else:
            alone = self._at_desk[number] = Alone(seat, display)
            display.pinnable_notes = lambda screen: draw_notes(
                screen, alone.notes, column_heads(display.view, display.green)
            )

    def _rearrange(self) -> Dialogue[None]:
        display = self._display
        if moved := (yield from self._phones.rearrange(display, self._referee.actor)):
            number, where = moved
            self._connect(number)
            self._seats[number].log_opening(where)
            yield from announce_move(display, number, where)
            raise _Reseated

    def _play_unwatched(self) -> Dialogue[None]:
        """An event a frame, with the people's cards shown for them."""
        referee, display = self._referee, self._display

        def draw(screen: Framebuffer) -> None:
            display.draw_player(screen, display.view.turn, "The others play on.")

        display.board.room = None
        with display.showing(draw):
            while not referee.over:
                if not referee.waits_for_human:
                    yield from self._computer_acts()
                elif (seat := self._seats[referee.actor]).view.phase is Phase.TAKE_OVER:
                    seat.submit(TakenOver(seat.number))
                else:
                    seat.submit(Showed(seat.number, seat.view.matching[0]))
                for _ in display.onlooker.catch_up():
                    display.micro.refresh()
                while not isinstance((yield), Tick):
                    pass
