"""The twenty-one cards."""

from enum import IntEnum


class Card(IntEnum):
    """A card, which also stands for the piece, weapon or room that it shows.

    Saved games store these numbers, and sets of cards are often masks of ``1 << card``.
    """

    SCARLETT = 0
    MUSTARD = 1
    WHITE = 2
    GREEN = 3
    PEACOCK = 4
    PLUM = 5
    DAGGER = 6
    CANDLESTICK = 7
    REVOLVER = 8
    ROPE = 9
    LEAD_PIPING = 10
    SPANNER = 11
    KITCHEN = 12
    BALLROOM = 13
    CONSERVATORY = 14
    BILLIARD_ROOM = 15
    LIBRARY = 16
    STUDY = 17
    HALL = 18
    LOUNGE = 19
    DINING_ROOM = 20

    @property
    def label(self) -> str:
        """The short name: ``Plum``, ``Lead Piping``."""
        return _LABELS[self]

    @property
    def full_name(self) -> str:
        """The name with a suspect's title: ``Professor Plum``."""
        return f"{_TITLES[self]} {self.label}" if self in SUSPECTS else self.label


CARDS = tuple(Card)
SUSPECTS = CARDS[:6]  # Clockwise, which is the order of play.
WEAPONS = CARDS[6:12]
ROOMS = CARDS[12:]
CATEGORIES = (SUSPECTS, WEAPONS, ROOMS)

Theory = tuple[Card, Card, Card]
"""A suspect, a weapon and a room, in that order: a suggestion, an accusation or the murder."""

_LABELS = tuple(card.name.replace("_", " ").title() for card in CARDS)
_TITLES = ("Miss", "Colonel", "Mrs", "Reverend", "Mrs", "Professor")
