"""A seat on its player's own phone. Its screens run on that handset, beside the desk's."""

from collections.abc import Callable
from typing import TypeVar

from retrocluedo.cluedo.seat import FollowingSeat
from retrocluedo.cluedo.state import Phase, Secret
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Event, Key, Move, Press, Tick
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.access.uncovered import Uncovered
from retrocluedo.screens.cluedo.phones.handset import Handset, Status
from retrocluedo.screens.cluedo.phones.layout import ON_BOARD, ON_LOG, ON_PANEL
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.public.log import Log
from retrocluedo.screens.cluedo.seat.asking import act
from retrocluedo.screens.cluedo.seat.notes_and_cards import NotesAndCards, asked_for
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.ui.flow import intercepted
from retrocluedo.ui.press_filter import REACTION, guard_double_key, guard_unasked

T = TypeVar("T")

_CALLS = {
    Phase.TURN: "Your turn",
    Phase.MOVE: "Tap a room or a dot, then ENTER",
    Phase.REFUTE: "Show a card",
    Phase.READ: "Your card",
    Phase.TAKE_OVER: "You are out",
}
_GO_ON = panel.body_keys(("ENTER", "Go on"))


class ByPhone(Uncovered):
    at_desk = False

    def __init__(self, seat: FollowingSeat, desk: Display, handset: Handset) -> None:
        """It starts at once, in place of whatever the handset was running."""
        display = Display(handset.micro, desk.onlooker, desk.settings, desk.save_problem)
        super().__init__(seat, display, self._shortcut)
        self.handset = handset
        self.asked = False
        """Whether the game waits for this seat. It is cleared once the action is submitted."""
        self._desk = desk
        self._log = Log(desk.onlooker)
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
            self.handset.calls += not self._expects_to_be_asked

    def menu_key_in_secret(self, key: Key) -> Dialogue[object]:
        yield from ()
        return None

    def open_page(self, page: Secret) -> Dialogue[None]:
        return self._open(NotesAndCards(self, page).browse)

    def aimed(self, event: Event) -> Event:
        """A thumb is too broad to choose with, so a tap only points, and ENTER chooses."""
        return Move(event.point) if isinstance(event, Press) else event

    def resume(self, open_secret: tuple[int, Secret] | None) -> Dialogue[None]:
        yield from ()

    @property
    def _expects_to_be_asked(self) -> bool:
        """Its owner has just acted, and nobody else has since."""
        return len(self.seat.view.events) == self._acted_at

    @property
    def _has_had_time(self) -> bool:
        return self.micro.frame > self._changed_at + REACTION

    def _open(self, secret: Callable[[], Dialogue[T]]) -> Dialogue[T]:
        with self.handset.laid_out(ON_PANEL):
            return (yield from secret())

    def _shortcut(self, event: Event) -> Dialogue[bool]:
        if page := asked_for(event):
            yield from self.open_page(page)
        return page is not None

    def _run(self) -> Dialogue[None]:
        self.micro.overlays.append(self._draw_log)
        try:
            yield from intercepted(self._play(), self._consumes)
        finally:
            self.micro.overlays.remove(self._draw_log)
            self.handset.covering_layout = None

    def _play(self) -> Dialogue[None]:
        while True:
            yield from self._watch()
            surprised = not self._expects_to_be_asked and not self._has_had_time
            (guard_unasked if surprised else guard_double_key)(self.micro)
            moving, self._answering = self.seat.view.phase is Phase.MOVE, True
            with self.handset.laid_out(ON_BOARD if moving else ON_PANEL):
                yield from act(self)
            self.asked = self._answering = False
            # The view will have this action only once the desk has taken it.
            self._acted_at, self._changed_at = len(self.seat.view.events) + 1, self.micro.frame

    def _watch(self) -> Dialogue[None]:
        """Until the seat is asked. Notes that are open then stay open, under the call."""
        desk, result = self._desk, None
        with self.display.showing(self._draw_watching, ()):
            while not self.asked:
                event = _GO_ON.translate((yield))
                if event == Key("ENTER") and result:
                    desk.result = None
                elif result != desk.result:
                    result = desk.result
                    self.micro.new_screen()
                yield from self._shortcut(event)

    def _consumes(self, event: Event) -> bool:
        """The log lies over whatever else is showing, and takes its input."""
        if isinstance(event, Tick):
            self._keep_up()
            return self._log.open
        was_open, turns_page = self._log.open, asked_for(event) is not None
        if not self._log.consumes(event) and was_open:
            self._log.open = not (turns_page or event in (Key("ESC"), Key("ENTER")))
        if self._log.open != was_open:
            self.handset.covering_layout = ON_LOG if self._log.open else None
            self.micro.new_screen()
        return self._log.open or (was_open and not turns_page)

    def _keep_up(self) -> None:
        """The game goes on at the desk, whatever this phone shows."""
        state = len(self.seat.view.events), self.display.onlooker.openings
        if state != self._drawn_for:
            self._drawn_for = state
            self.micro.refresh()

    def _status(self) -> Status:
        if self.asked and (self._log.open or not self._answering):
            return Status("You are wanted. Tap BACK", urgent=True)
        if self.asked:
            return Status(_CALLS[self.seat.view.phase], urgent=True)
        if len(self.display.view.events) < self._acted_at and self._has_had_time:
            return Status("Waiting for the desk")
        return Status(f"{self.display.name(self.seat.number)}'s phone")

    def _draw_log(self, screen: Framebuffer) -> None:
        if self._log.open:
            self._log.own_view = self.seat.view
            self._log.draw(screen, self.display.green, 0)

    def _draw_watching(self, screen: Framebuffer) -> None:
        view, display = self.display.view, self.display
        panel.draw_player(screen, view, view.turn, display.green)
        if self._desk.result:
            panel.say(screen, self._desk.result())
            _GO_ON.draw(screen, pen=Colour.WHITE)
        elif view.enquiries:
            panel.say(screen, display.words.enquiry(view.enquiries[-1]))
        else:
            panel.say(screen, "Look at your CARDS: all of them are innocent.", pen=Colour.ORANGE)
