"""All that a record of a game says, as rules of one form.

A *slot* pairs a card with an owner, and is true if that owner has the card. Every rule is a
*count*: between so many and so many of some slots are true.

The record may come from a game's view or be written by hand. It must have 21 cards like ours.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Card
from retrocluedo.cluedo.evidence import ENVELOPE, Has, HasOneOf, Lacks, NotMurder, Owner
from retrocluedo.cluedo.odds.masks import Masks
from retrocluedo.cluedo.records.record import Record, Suggestion


class Slot(NamedTuple):
    card: Card
    owner: Owner


class Source(Enum):
    """Where a count comes from."""

    OWN_HAND = auto()
    FACE_UP = auto()
    PASSED = auto()
    SHOWN = auto()  # A card that the viewer saw.
    SHOWED_ONE = auto()  # A card that the viewer did not see.
    SHOWN_BY_OTHERS = auto()  # A card that was seen, from one of several other players.
    NOTED = auto()  # A `Has` or `Lacks`, such as a card that was glimpsed.
    NOTED_ONE_OF = auto()  # A `HasOneOf`.
    ONE_OWNER = auto()
    HAND_SIZE = auto()
    ONE_OF_A_KIND = auto()  # The murder cards are one suspect, one weapon and one room.
    WRONG_ACCUSATION = auto()
    EVERY_DEAL = auto()  # A certainty of the exact odds that has no short reason.


SEEN = (
    Source.OWN_HAND,
    Source.FACE_UP,
    Source.PASSED,
    Source.SHOWN,
    Source.SHOWN_BY_OTHERS,
    Source.NOTED,
)
ONE_OF = Source.SHOWED_ONE, Source.NOTED_ONE_OF


@dataclass(frozen=True, eq=False)
class Count:
    source: Source
    slots: tuple[Slot, ...]
    least: int
    most: int
    event: int | None = None
    """The record's event that it comes from, as an index."""


def counts_of(record: Record) -> Iterator[Count]:
    """All that the record says. What gives the plainest reasons comes first."""
    told = [count for index in range(len(record.events)) for count in _counts_told(record, index)]
    sizes = _hand_sizes(record)
    for owner in record.owners:
        yield Count(Source.FACE_UP, _slots(record.face_up, owner), 0, 0)
    if record.viewer is not None:
        hand = record.hand
        yield Count(Source.OWN_HAND, _slots(hand, record.viewer), len(hand), len(hand))
        if len(hand) == sizes[record.viewer].most:
            others = tuple(card for card in CARDS if card not in hand)
            yield Count(Source.OWN_HAND, _slots(others, record.viewer), 0, 0)
    yield from (count for count in told if count.source in SEEN)
    for card in CARDS:
        if card not in record.face_up:
            yield Count(Source.ONE_OWNER, row_of(card, record.owners), 1, 1)
    for category in CATEGORIES:
        yield Count(Source.ONE_OF_A_KIND, _slots(category, ENVELOPE), 1, 1)
    yield from (count for count in told if count.source in ONE_OF)
    yield from sizes
    yield from (count for count in told if count.source is Source.WRONG_ACCUSATION)


def _counts_told(record: Record, index: int) -> Iterator[Count]:
    """What one of its events says."""

    def one_of(source: Source, if_alone: Source, slots: tuple[Slot, ...]) -> Count:
        return Count(source if len(slots) > 1 else if_alone, slots, 1, len(slots), index)

    match record.events[index]:
        case Suggestion(_, theory, passed, shown, seen):
            for seat in passed:
                yield Count(Source.PASSED, _slots(theory, seat), 0, 0, index)
            for seat, card in shown:
                cards = theory if card is None else (card,)
                yield one_of(Source.SHOWED_ONE, Source.SHOWN, _slots(cards, seat))
            if seen:
                showers = [seat for seat, _ in shown]
                for owner in record.owners:
                    if owner not in showers:
                        yield Count(Source.SHOWN_BY_OTHERS, _slots(seen, owner), 0, 0, index)
        case Has(owner, cards):
            yield Count(Source.NOTED, _slots(cards, owner), len(cards), len(cards), index)
        case Lacks(owner, cards):
            yield Count(Source.NOTED, _slots(cards, owner), 0, 0, index)
        case HasOneOf(owner, cards):
            yield one_of(Source.NOTED_ONE_OF, Source.NOTED, _slots(cards, owner))
        case NotMurder(theory):
            yield Count(Source.WRONG_ACCUSATION, _slots(theory, ENVELOPE), 0, 2, index)


def _hand_sizes(record: Record) -> list[Count]:
    """For each seat, and then any face-down pile."""
    hands = Masks(record.sizes, ()).owners[: len(record.owners) - 1]
    return [
        Count(Source.HAND_SIZE, _slots(CARDS, owner), hand.least, hand.size)
        for owner, hand in enumerate(hands)
    ]


@lru_cache(maxsize=256)
def row_of(card: Card, owners: tuple[Owner, ...]) -> tuple[Slot, ...]:
    return tuple(Slot(card, owner) for owner in owners)


@lru_cache(maxsize=4096)
def _slots(cards: tuple[int, ...], owner: Owner) -> tuple[Slot, ...]:
    return tuple(Slot(Card(card), owner) for card in cards)
