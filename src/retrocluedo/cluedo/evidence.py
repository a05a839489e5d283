"""What one detective knows about the deal, as plain facts."""

from dataclasses import dataclass

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, SUSPECTS, Card, Theory

Owner = int
"""A seat, counted from 0, or `ENVELOPE`."""

ENVELOPE: Owner = -1
"""Holds the murder cards. Tables by owner list it last, so this indexes them."""


@dataclass(frozen=True, slots=True)
class Has:
    """The owner holds every one of these cards."""

    owner: Owner
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Lacks:
    """The owner holds none of these cards."""

    owner: Owner
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class HasOneOf:
    """The owner holds at least one of these cards."""

    owner: Owner
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class NotMurder:
    """The envelope does not hold all three of these cards."""

    theory: Theory


Holding = Has | Lacks | HasOneOf
Fact = Holding | NotMurder


@dataclass(frozen=True, slots=True)
class Evidence:
    """The size of each seat's hand, and facts in any order. One's own hand is a `Has`."""

    hand_sizes: tuple[int, ...]
    facts: tuple[Fact, ...] = ()

    def __post_init__(self) -> None:
        sizes, dealt = self.hand_sizes, len(CARDS) - len(CATEGORIES)
        if len(sizes) > len(SUSPECTS) or sum(sizes) != dealt or min(sizes) < 0:
            raise ValueError(f"hands of {sizes} are not a deal of {dealt} cards")
