"""Lists the hands that each owner could hold. A hand is a mask of ``1 << card``."""

from collections.abc import Iterable
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Theory
from retrocluedo.cluedo.evidence import ENVELOPE, Evidence, Has, HasOneOf, Lacks, NotMurder
from retrocluedo.cluedo.odds.subsets import Family

Hands = NDArray[np.int32]

PACK = (1 << len(CARDS)) - 1


def mask_of(cards: Iterable[int]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


CATEGORY_MASKS = tuple(map(mask_of, CATEGORIES))
THEORY_OF: dict[int, Theory] = {
    mask_of((suspect, weapon, room)): (suspect, weapon, room)
    for suspect, weapon, room in product(*CATEGORIES)
}
_MURDERS = np.array(list(THEORY_OF), np.int32)


def possible_hands(evidence: Evidence) -> list[Hands] | None:
    """The hands that fit the facts about each owner, or None if some owner has no such hand.

    Every hand of a consistent deal is listed, but not every hand listed is part of one.
    """
    hands = [*map(_every_hand, evidence.hand_sizes), _MURDERS]
    held = [0] * len(hands)
    lacked = [0] * len(hands)
    clauses: list[set[int]] = [set() for _ in hands]
    for fact in evidence.facts:
        match fact:
            case Lacks():
                lacked[fact.owner] |= mask_of(fact.cards)
            case HasOneOf():
                clauses[fact.owner].add(mask_of(fact.cards))
            case Has():
                held[fact.owner] |= mask_of(fact.cards)
            case NotMurder():
                clauses[ENVELOPE].add(PACK ^ mask_of(fact.theory))
    for owner, listed in enumerate(hands):
        if held[owner] & lacked[owner]:
            return None
        listed = _keep(listed, held[owner], lacked[owner] | _of_others(held, owner))
        unmet = [clause for clause in clauses[owner] if not clause & held[owner]]
        hands[owner] = _meeting(listed, np.array(unmet, np.int32)) if unmet else listed
    return _narrow(hands)


def in_every(hands: Hands) -> int:
    """The cards common to all these hands."""
    return int(np.bitwise_and.reduce(hands))


def holdings(hands: Hands) -> NDArray[np.uint8]:
    """A row a hand and a column a card: 1 where the hand holds the card."""
    octets = hands.astype("<i4", copy=False).view(np.uint8).reshape(-1, 4)
    return np.unpackbits(octets, axis=1, count=len(CARDS), bitorder="little")


def _narrow(hands: list[Hands]) -> list[Hands] | None:
    """Give each owner the cards that nobody else can hold, and deny it those that others must.

    Each card placed here halves the work of counting.
    """
    while all(map(len, hands)):
        must = [in_every(listed) for listed in hands]
        may = [int(np.bitwise_or.reduce(listed)) for listed in hands]
        settled = True
        for owner, listed in enumerate(hands):
            gained = PACK & ~_of_others(may, owner) & ~must[owner]
            lost = _of_others(must, owner) & may[owner]
            if gained or lost:
                hands[owner] = _keep(listed, gained, lost)
                settled = False
        if settled:
            return hands
    return None


def _keep(hands: Hands, held: int, lacked: int) -> Hands:
    kept: Hands = hands[hands & (held | lacked) == held]
    return kept


def _meeting(hands: Hands, clauses: Hands) -> Hands:
    """The hands that hold at least one card of every clause."""
    if len(hands) * len(clauses) <= PACK:
        meets = (hands & clauses[:, None]).all(axis=0)
    else:  # It is less work to count, for every set of cards, the clauses that lie within it.
        meets = Family(clauses, (1,) * len(CARDS)).members_within()[PACK ^ hands] == 0
    kept: Hands = hands[meets]
    return kept


def _of_others(masks: list[int], owner: int) -> int:
    union = 0
    for mask in masks[:owner] + masks[owner + 1 :]:
        union |= mask
    return union


@cache
def _every_hand(size: int, cards: int = len(CARDS)) -> Hands:
    """Every way to choose `size` of the first `cards` cards."""
    if size in (0, cards):
        return np.array([(1 << size) - 1], np.int32)
    last = cards - 1
    return np.concatenate([_every_hand(size, last), _every_hand(size - 1, last) | 1 << last])
