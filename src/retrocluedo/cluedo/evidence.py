"""What one detective knows about the deal, as plain facts."""

from dataclasses import dataclass

from retrocluedo.cluedo.cards import SUSPECTS
from retrocluedo.cluedo.setup import CARDS_DEALT

Owner = int
"""A seat, counted from 0, or `ENVELOPE`."""

ENVELOPE: Owner = -1
"""Holds the murder cards. Tables by owner list it last, so this indexes them."""

MOST_HANDS = len(SUSPECTS) + 2
"""Cards that lie face up count as one, and so do any that lie face down."""


@dataclass(frozen=True)
class Holding:
    """A fact about one owner and some cards, of one of the three kinds below."""

    owner: Owner
    cards: tuple[int, ...]
    """Each is a `Card`, or its number in another `Pack`."""


class Has(Holding):
    """The owner holds every one of these cards."""


class Lacks(Holding):
    """The owner holds none of these cards."""


class HasOneOf(Holding):
    """The owner holds at least one of these cards."""


@dataclass(frozen=True, slots=True)
class NotMurder:
    """The envelope does not hold all three of these cards."""

    theory: tuple[int, ...]


Fact = Holding | NotMurder


@dataclass(frozen=True, slots=True)
class Evidence:
    """The size of each seat's hand, and facts in any order. One's own hand is a `Has`."""

    hand_sizes: tuple[int, ...]
    facts: tuple[Fact, ...] = ()

    def __post_init__(self) -> None:
        sizes = self.hand_sizes
        if len(sizes) > MOST_HANDS or sum(sizes) != CARDS_DEALT or min(sizes) < 0:
            raise ValueError(f"hands of {sizes} are not a deal of {CARDS_DEALT} cards")
