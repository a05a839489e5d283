"""What a seat has seen players do, in order: each suggestion, and each rival leaving a room."""

from typing import NamedTuple

from retrocluedo.cluedo.board import PASSAGES
from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Moved, Suggested, TookPassage, TurnEnded
from retrocluedo.cluedo.hands import mask_of
from retrocluedo.cluedo.state import Enquiry
from retrocluedo.cluedo.view import View


class Asked(NamedTuple):
    seat: int
    enquiry: Enquiry
    stayed: bool
    """Whether they chose to stay in the room, rather than having just reached it."""


class Left(NamedTuple):
    seat: int
    room: Card


Observations = tuple[Asked | Left, ...]


def observations_in(view: View) -> Observations:
    """The observations so far, at a moment when no suggestion is waiting for its answer."""
    observations: list[Asked | Left] = []
    places = {**view.starts}
    enquiries = iter(view.enquiries)
    mover = None
    for event in view.events:
        if isinstance(event, Moved | TookPassage):
            mover, piece = event.seat, view.players[event.seat].character
            origin = places.get(piece)
            places[piece] = event.to if isinstance(event, Moved) else PASSAGES[places[piece]]
            if isinstance(origin, Card) and origin != places[piece] and mover != view.seat:
                observations.append(Left(mover, origin))
        elif isinstance(event, Suggested):
            suspect, _, room = event.theory
            places[suspect] = room
            observations.append(Asked(event.seat, next(enquiries), stayed=mover != event.seat))
        elif isinstance(event, TurnEnded):
            mover = None
    return tuple(observations)


def named_later(observations: Observations) -> list[int]:
    """For each observation, the cards that the same player went on to name, as a mask."""
    named: dict[int, int] = {}
    masks = []
    for observed in reversed(observations):
        masks.append(named.get(observed.seat, 0))
        if isinstance(observed, Asked):
            named[observed.seat] = masks[-1] | mask_of(observed.enquiry.theory)
    return masks[::-1]
