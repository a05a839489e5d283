"""Follows the events that the referee has committed, and has each played out in public."""

from retrocluedo.cluedo.events import (
    FailedToShow,
    Moved,
    Passed,
    Rolled,
    Suggested,
    TookPassage,
    TurnEnded,
)
from retrocluedo.cluedo.view import AccusedWrongly, Seen, ShowedUnseen, View
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.public.moves import MoveAnimator
from retrocluedo.screens.cluedo.public.results import announce_out
from retrocluedo.screens.cluedo.public.suggestions import SuggestionAnimator
from retrocluedo.ui.press_filter import guard_double_key


class Announcer:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._moves = MoveAnimator(display)
        self._suggestions = SuggestionAnimator(display)

    def catch_up(self) -> Dialogue[None]:
        for event, before in self._display.onlooker.catch_up():
            self._display.micro.refresh()
            yield from self._announce(event, before)

    def _announce(self, event: Seen, before: View) -> Dialogue[None]:
        display, view = self._display, self._display.view
        match event:
            case Rolled():
                yield from self._moves.roll(event)
            case Moved():
                yield from self._moves.walk(event, before)
            case TookPassage(seat):
                yield from self._moves.take_passage(seat)
            case Suggested(theory=theory):
                yield from self._suggestions.summon(theory, before)
            case Passed() | ShowedUnseen():
                yield from self._suggestions.answer()
            case FailedToShow(seat) if not view.tries_left:
                why = " has failed three times to show a card."
                yield from announce_out(display, seat, why)
            case AccusedWrongly(seat) if not view.over:
                why = " has made an accusation, and it is wrong."
                yield from announce_out(display, seat, why)
            case TurnEnded() if view.is_human(view.turn):
                display.micro.speaker.play("your_turn")
                if before.is_human(before.turn):  # Or a double press would roll another's die.
                    guard_double_key(display.micro)
            case TurnEnded() if not display.settings.speed:
                yield  # Even a turn with nothing to watch takes a frame.
