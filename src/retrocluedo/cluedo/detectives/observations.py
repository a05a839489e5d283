"""What a seat has seen the table do, in order: each suggestion, and each rival leaving a room."""

from typing import NamedTuple

from retrocluedo.cluedo.board import PASSAGES, Place
from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Moved, Suggested, TookPassage, TurnEnded
from retrocluedo.cluedo.game import Enquiry
from retrocluedo.cluedo.hands import mask_of
from retrocluedo.cluedo.view import View


class Asked(NamedTuple):
    seat: int
    enquiry: Enquiry
    stayed: bool
    """Whether they chose to stay in the room, rather than having just reached it."""


class Left(NamedTuple):
    seat: int
    room: Card


Conduct = tuple[Asked | Left, ...]


def conduct_in(view: View) -> Conduct:
    """The conduct so far, at a moment when no suggestion is waiting for its answer."""
    deeds: list[Asked | Left] = []
    places: dict[Card, Place] = {}
    enquiries = iter(view.enquiries)
    mover = None
    for event in view.events:
        if isinstance(event, Moved | TookPassage):
            mover, piece = event.seat, view.players[event.seat].character
            origin = places.get(piece)
            places[piece] = event.to if isinstance(event, Moved) else PASSAGES[places[piece]]
            if isinstance(origin, Card) and origin != places[piece] and mover != view.seat:
                deeds.append(Left(mover, origin))
        elif isinstance(event, Suggested):
            suspect, _, room = event.theory
            places[suspect] = room
            deeds.append(Asked(event.seat, next(enquiries), stayed=mover != event.seat))
        elif isinstance(event, TurnEnded):
            mover = None
    return tuple(deeds)


def named_later(conduct: Conduct) -> list[int]:
    """For each deed, the cards that the same player went on to name, as a mask."""
    named: dict[int, int] = {}
    masks = []
    for deed in reversed(conduct):
        masks.append(named.get(deed.seat, 0))
        if isinstance(deed, Asked):
            named[deed.seat] = masks[-1] | mask_of(deed.enquiry.theory)
    return masks[::-1]
