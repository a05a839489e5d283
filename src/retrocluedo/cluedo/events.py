"""A game is its set-up and a list of what happened.

Events hold outcomes, not the means of choosing them, so a saved game outlives any change to a
shuffle or a strategy. Tags and field names are stored, and must never change.

A *seat* is a player's index in order of entry. `seat` in an event is the player who acts.
"""

from msgspec import Struct

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import Card, Theory
from retrocluedo.cluedo.rules import Faces


class IllegalAction(Exception):
    """A set-up or an event that the rules do not allow."""


class _BySeat(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int


class Rolled(_BySeat, frozen=True, tag="rolled", omit_defaults=True):
    throw: int
    second: int = 0
    """How much of the throw a second die made, if there was one."""

    @property
    def faces(self) -> Faces:
        return (self.throw - self.second, self.second) if self.second else (self.throw,)


class Moved(_BySeat, frozen=True, tag="moved"):
    """The move after a roll. A piece that is boxed in moves to where it is."""

    to: Place


class TookPassage(_BySeat, frozen=True, tag="took_passage"):
    pass


class Suggested(_BySeat, frozen=True, tag="suggested"):
    theory: Theory


class Passed(_BySeat, frozen=True, tag="passed"):
    """The player asked holds none of the three cards."""


class FailedToShow(_BySeat, frozen=True, tag="failed_to_show"):
    """The player asked holds a match, but offered another card or claimed to have none."""


class Showed(_BySeat, frozen=True, tag="showed"):
    card: Card


class ReadCard(_BySeat, frozen=True, tag="read_card"):
    """The suggester has looked at the card shown."""


class Accused(_BySeat, frozen=True, tag="accused"):
    """An accusation. A wrong one also ends the turn."""

    theory: Theory


class TakenOver(_BySeat, frozen=True, tag="taken_over"):
    """A human who is out hands their cards to the computer."""


class KeptCards(_BySeat, frozen=True, tag="kept_cards"):
    """A human who is out declines the take-over, and goes on showing cards."""


class TurnEnded(_BySeat, frozen=True, tag="turn_ended"):
    pass


class Forfeited(_BySeat, frozen=True, tag="forfeited"):
    """The referee puts out a detective that has failed, and has the computer show its cards."""


class GaveUp(Struct, frozen=True, tag="gave_up", forbid_unknown_fields=True):
    """The table abandons the game."""


GameEvent = (
    Rolled
    | Moved
    | TookPassage
    | Suggested
    | Passed
    | FailedToShow
    | Showed
    | ReadCard
    | Accused
    | TakenOver
    | KeptCards
    | TurnEnded
    | Forfeited
    | GaveUp
)


class Roll(_BySeat, frozen=True):
    """A request that the referee throw the die. What comes of it is a `Rolled`."""


PlayerAction = Roll | GameEvent
"""What a player submits to the referee."""
