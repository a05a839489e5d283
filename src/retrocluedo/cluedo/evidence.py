"""What one detective knows about the deal, as plain facts."""

from dataclasses import dataclass

from retrocluedo.cluedo.cards import Card, Theory

Owner = int
"""A seat, counted from 0, or `ENVELOPE`."""

ENVELOPE: Owner = -1
"""Holds the murder cards. Tables by owner list it last, so this indexes them."""

MAX_SEATS = 6
DEALT_CARDS = 18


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
        sizes = self.hand_sizes
        if len(sizes) > MAX_SEATS or sum(sizes) != DEALT_CARDS or min(sizes) < 0:
            raise ValueError(f"{sizes} does not deal {DEALT_CARDS} cards to {MAX_SEATS} or fewer")
