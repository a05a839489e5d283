"""What a seat has seen players do, in order: each turn that left a room or made a suggestion."""

from collections.abc import Sequence
from typing import NamedTuple

from retrocluedo.cluedo.board import PASSAGES
from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Moved, Suggested, TookPassage, TurnEnded
from retrocluedo.cluedo.odds.hands import THEORY_OF
from retrocluedo.cluedo.odds.masks import mask_of
from retrocluedo.cluedo.records.record import Record, Suggestion
from retrocluedo.cluedo.state import Enquiry
from retrocluedo.cluedo.view import View


class Observation(NamedTuple):
    seat: int
    moment: int
    """How many suggestions had been made before this turn."""
    left: Card | None = None
    """The room that they chose to leave."""
    enquiry: Enquiry | None = None
    stayed: bool = False
    """Whether they suggested without moving."""


Observations = tuple[Observation, ...]


def observations_in(view: View) -> Observations:
    """The observations so far, at a moment when no suggestion is waiting for its answer.

    The viewer's own moves are left out, so that moving does not change what it believes.
    """
    observations: list[Observation] = []
    places = {**view.starts}
    moment, mover, left = 0, None, None
    for event in view.events:
        if isinstance(event, (Moved, TookPassage)):
            mover, piece = event.seat, view.players[event.seat].character
            origin = places[piece]
            places[piece] = event.to if isinstance(event, Moved) else PASSAGES[origin]
            if isinstance(origin, Card) and origin != places[piece] and mover != view.seat:
                left = origin
                observations.append(Observation(mover, moment, left))
        elif isinstance(event, Suggested):
            suspect, _, room = event.theory
            places[suspect] = room
            if left is not None:
                observations.pop()
            stayed = mover != event.seat
            observations.append(
                Observation(event.seat, moment, left, view.enquiries[moment], stayed)
            )
            moment, mover, left = moment + 1, None, None
        elif isinstance(event, TurnEnded):
            mover = left = None
    return tuple(observations)


def observations_from(record: Record) -> Observations:
    """Its suggestions, but only those that were asked and answered as in our own game."""
    observations: list[Observation] = []
    for event in record.events:
        if not isinstance(event, Suggestion) or len(event.shown) > 1:
            continue
        if theory := THEORY_OF.get(mask_of(event.theory)):
            refuter, card = event.shown[0] if event.shown else (None, None)
            seen = None if card is None else Card(card)
            enquiry = Enquiry(event.suggester, theory, event.passed, refuter, seen)
            if event.shown or enquiry.passed_by_all(len(record.players)):
                observations.append(Observation(event.suggester, len(observations), None, enquiry))
    return tuple(observations)


def named_later(observations: Sequence[Observation]) -> list[int]:
    """For each observation, the cards that the same player went on to name, as a mask."""
    named: dict[int, int] = {}
    masks = []
    for observed in reversed(observations):
        masks.append(named.get(observed.seat, 0))
        if observed.enquiry:
            named[observed.seat] = masks[-1] | mask_of(observed.enquiry.theory)
    return masks[::-1]
