"""A seat on its player's own phone. Its screens run on that handset, beside the desk's."""

from retrocluedo.cluedo.seat import FollowingSeat
from retrocluedo.cluedo.state import Phase, Secret
from retrocluedo.machine.events import Dialogue, Event
from retrocluedo.screens.cluedo.access.uncovered import Uncovered
from retrocluedo.screens.cluedo.phones.handset import Handset, Status, idle
from retrocluedo.screens.cluedo.phones.pages import PhonePages
from retrocluedo.screens.cluedo.phones.watching import Watching
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.seat.asking import act
from retrocluedo.screens.cluedo.seat.notes_and_cards import page_jobs
from retrocluedo.ui import offering
from retrocluedo.ui.flow import intercepted
from retrocluedo.ui.press_filter import REACTION, guard_unasked

_CALLS = {
    Phase.TURN: "Your turn",
    Phase.MOVE: "Your move",
    Phase.REFUTE: "Show a card",
    Phase.READ: "A card for you",
    Phase.TAKE_OVER: "You are out",
}


class ByPhone(Uncovered):
    at_desk = False

    def __init__(self, seat: FollowingSeat, desk: Display, handset: Handset) -> None:
        """It starts at once, in place of whatever the handset was running."""
        display = Display(handset.micro, desk.onlooker, desk.settings, desk.save_problem)
        super().__init__(seat, display)
        display.shortcut_jobs = lambda: page_jobs(display, self.open_page)
        self.handset = handset
        self.asked = False
        """Whether the game waits for this seat. It is cleared once the action is submitted."""
        self._desk = desk
        self._watching = Watching(desk, display, seat.number)
        self._pages = PhonePages(self)
        self._answering = False
        self._drawn_for: tuple[object, ...] = ()
        self._acted_at = -1
        """How many events there were after this seat's last action."""
        self._changed_at = 0
        """The frame in which the seat last acted or was asked."""
        handset.run(self._run(), self._status)

    def ask(self) -> None:
        """For the desk to call, once it has shown all that happened before."""
        if not self.asked:
            self.asked, self._changed_at = True, self.micro.frame
            if not self._expects_to_be_asked:
                self.handset.calls += 1

    def open_page(self, page: Secret) -> Dialogue[None]:
        return self._pages.open(page)

    @property
    def _expects_to_be_asked(self) -> bool:
        """Its owner has just acted, and nobody else has since."""
        return len(self.seat.view.events) == self._acted_at

    @property
    def _has_had_time(self) -> bool:
        return self.micro.frame > self._changed_at + REACTION

    def _run(self) -> Dialogue[None]:
        playing = offering(self.micro, self._pages.offered_everywhere, self._play())
        return intercepted(playing, self._keep_up)

    def _play(self) -> Dialogue[None]:
        while True:
            if not self.asked:  # Notes that are open when the call comes stay open.
                yield from self._watching.watch(lambda: self.asked)
            if not self._expects_to_be_asked and not self._has_had_time:
                guard_unasked(self.micro)
            self.display.board.room, self._answering = self._desk.board.room, True
            yield from act(self)
            self.asked = self._answering = False
            # The view will have this action only once the desk has taken it.
            self._acted_at, self._changed_at = len(self.seat.view.events) + 1, self.micro.frame

    def _keep_up(self, event: Event) -> bool:
        """The game goes on at the desk, whatever this phone shows."""
        self._watching.keep_up()
        state = len(self.seat.view.events), self.display.onlooker.openings, self.display.aided
        if state != self._drawn_for:
            self._drawn_for = state
            self.micro.refresh()
        return False

    def _status(self) -> Status:
        if self.asked and not self._answering:
            return Status("You are wanted. Tap Done", urgent=True)
        if self.asked:
            return Status(_CALLS[self.seat.view.phase], urgent=True)
        if len(self.display.view.events) < self._acted_at and self._has_had_time:
            return Status("Waiting for the desk")
        return idle(self.display.view.players[self.seat.number])
