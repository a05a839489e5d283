"""Lists the hands that each owner could hold. A hand is a mask of ``1 << card``."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Theory
from retrocluedo.cluedo.evidence import Evidence
from retrocluedo.cluedo.odds.masks import PACK, Masks, OwnerMasks, mask_of
from retrocluedo.cluedo.odds.subsets import Family

Hands = NDArray[np.int32]

THEORY_OF: dict[int, Theory] = {
    mask_of((suspect, weapon, room)): (suspect, weapon, room)
    for suspect, weapon, room in product(*CATEGORIES)
}
_MURDERS = np.array(list(THEORY_OF), np.int32)


def possible_hands(evidence: Evidence) -> list[Hands] | None:
    """The hands that fit the facts about each owner, or None if some owner has no such hand.

    Every hand of a consistent deal is listed, but not every hand listed is part of one.
    """
    masks = Masks(evidence.hand_sizes, evidence.facts)
    hands = [*map(_every_hand, evidence.hand_sizes), _MURDERS]
    listed_for: Sequence[tuple[int, int] | None] = [None] * len(hands)
    masks.give_each_card_one_owner()
    # The masks shorten the lists, and what a list's hands have in common tightens the masks. Each
    # card that is placed in this way halves the work of counting.
    while True:
        for number, owner in enumerate(masks.owners):
            if (owner.held, owner.allowed) != listed_for[number]:
                listed = hands[number] = _fitting(hands[number], owner)
                if not len(listed):
                    return None
                owner.held, owner.allowed = in_every(listed), _in_any(listed)
                owner.clauses.clear()
        listed_for = masks.state()
        masks.give_each_card_one_owner()
        if masks.state() == listed_for:
            return hands


def in_every(hands: Hands) -> int:
    """The cards common to all these hands."""
    return int(np.bitwise_and.reduce(hands))


def at_most_one(sets: Hands) -> NDArray[np.bool_]:
    """For each set, whether it has no more than one card."""
    found: NDArray[np.bool_] = (sets & (sets - 1)) == 0
    return found


def holdings(hands: Hands) -> NDArray[np.uint8]:
    """A row a hand and a column a card: 1 where the hand holds the card."""
    octets = hands.astype("<i4", copy=False).view(np.uint8).reshape(-1, 4)
    return np.unpackbits(octets, axis=1, count=len(CARDS), bitorder="little")


def _in_any(hands: Hands) -> int:
    return int(np.bitwise_or.reduce(hands))


def _fitting(hands: Hands, owner: OwnerMasks) -> Hands:
    if owner.held & ~owner.allowed:
        return hands[:0]
    decided = PACK & ~owner.open
    kept: Hands = hands[hands & decided == owner.held]
    unmet = [clause for clause in owner.clauses if not clause & owner.held]
    return _meeting(kept, np.array(unmet, np.int32)) if unmet else kept


def _meeting(hands: Hands, clauses: Hands) -> Hands:
    """The hands that hold at least one card of every clause."""
    if len(hands) * len(clauses) <= PACK:
        meets = (hands & clauses[:, None]).all(axis=0)
    else:  # It is less work to count, for every set of cards, the clauses that lie within it.
        meets = Family(clauses, (1,) * len(CARDS)).members_within()[PACK ^ hands] == 0
    kept: Hands = hands[meets]
    return kept


@cache
def _every_hand(size: int, cards: int = len(CARDS)) -> Hands:
    """Every way to choose `size` of the first `cards` cards."""
    if size in (0, cards):
        return np.array([(1 << size) - 1], np.int32)
    last = cards - 1
    return np.concatenate([_every_hand(size, last), _every_hand(size - 1, last) | 1 << last])
