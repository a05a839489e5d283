"""Which screen asks a person for their action, in each phase of the game."""

from collections.abc import Callable

from retrocluedo.cluedo.events import PlayerAction
from retrocluedo.cluedo.state import Phase
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.moving import move
from retrocluedo.screens.cluedo.seat.refuting import read_card, refute
from retrocluedo.screens.cluedo.seat.turn import offer_take_over, take_turn

_SCREENS: dict[Phase, Callable[[Access], Dialogue[PlayerAction]]] = {
    Phase.TURN: take_turn,
    Phase.MOVE: move,
    Phase.REFUTE: refute,
    Phase.READ: read_card,
    Phase.TAKE_OVER: offer_take_over,
}


def act(access: Access) -> Dialogue[None]:
    """Ask for the action that the game waits for, and submit it."""
    access.seat.submit((yield from _SCREENS[access.seat.view.phase](access)))
