"""Whether a seat keeps being called away by its rivals' suggestions."""

from retrocluedo.cluedo.events import Suggested, TurnEnded
from retrocluedo.cluedo.view import View

LAST_TURNS = 4
TOO_OFTEN = 3


def persistent_caller(view: View, seat: int) -> int | None:
    """A rival who named this seat's character before `TOO_OFTEN` of its `LAST_TURNS`."""
    callers: list[int] = []
    turns = 0
    for event in reversed(view.events):
        if isinstance(event, TurnEnded) and event.seat == seat:
            turns += 1
            if turns == LAST_TURNS:
                break
        elif isinstance(event, Suggested) and event.theory[0] is view.players[seat].character:
            callers.append(event.seat)
    still_in = (rival for rival in callers if rival != seat and rival not in view.out)
    return next((rival for rival in still_in if callers.count(rival) >= TOO_OFTEN), None)
