"""What a careful rival would have worked out, in every deal of a sample and at many moments.

It takes the steps of level 2's `Sheet`. Since the deal is given, a whole sheet comes down to one
mask: the cards that the rival has *located*, whose owner they know. An owner's *doubts* are the
cards that the owner lacks and the rival still thinks that they may hold. Each murder card counts as
a hand of one. Then:

- an owner whose cards are all located has no doubts, since their hand is full;
- a card that is among nobody's doubts is located;
- so is the whole hand of an owner with no doubts;
- so is a card shown to somebody else, once the other two named are not among its owner's doubts.
"""

from collections.abc import Sequence

import numpy as np

from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.odds.hands import Hands, at_most_one
from retrocluedo.cluedo.odds.masks import CATEGORY_MASKS, PACK, mask_of
from retrocluedo.cluedo.state import Enquiry

_union = np.bitwise_or.reduce


class RivalNotes:
    """A *moment* is a time in the game, given as the number of suggestions made before it."""

    def __init__(self, deals: Hands, seats: int, enquiries: Sequence[Enquiry]) -> None:
        self._murders = deals[:, ENVELOPE]
        categories = np.array(CATEGORY_MASKS, np.int32)[:, None]
        self._hands = np.vstack([deals.T[:seats], self._murders & categories])[:, None]

        passed = [[0] * seats]
        notes: dict[tuple[int, int], int] = {}  # By owner and cards named, the first moment.
        for moment, enquiry in enumerate(enquiries, 1):
            named = mask_of(enquiry.theory)
            passed.append([*passed[-1]])
            for seat in enquiry.passed:
                passed[-1][seat] |= named
            if enquiry.refuter is not None:
                notes.setdefault((enquiry.refuter, named), moment)
        self.passed = np.array(passed, np.int32)
        """By moment and seat, the cards that the seat has passed on."""
        self._allowed = np.vstack([PACK & ~self.passed.T, categories.repeat(len(passed), axis=1)])

        self._owners, cards = np.array([*notes], np.int32).reshape(-1, 2).T
        matching = self._hands[self._owners] & cards[:, None, None]
        self._shown = np.where(at_most_one(matching), matching, 0)
        # Before it is made, a note is taken to name the whole pack, and so tells nothing.
        made = np.array([*notes.values()])[:, None] <= np.arange(len(passed))
        self._named = np.where(made, cards[:, None], PACK)

    def candidates(self, moments: Sequence[int], seen: Hands) -> Hands:
        """By moment and deal, what one who has `seen` those cards thinks may be in the envelope.

        It takes each step once, which finds most of what follows, at a fixed cost.
        """
        allowed = self._allowed[:, moments, None]
        doubts = _doubts(self._hands, allowed, seen)
        settled = (doubts[self._owners] & self._named[:, moments, None]) == 0
        located = seen | ~_union(doubts) | _union(np.where(doubts == 0, self._hands, 0))
        located = np.bitwise_or.accumulate(located | _union(np.where(settled, self._shown, 0)))
        envelope = slice(-len(CATEGORY_MASKS), None)
        candidates: Hands = _union(_doubts(self._hands[envelope], allowed[envelope], located))
        return candidates | self._murders


def _doubts(hands: Hands, allowed: Hands, located: Hands) -> Hands:
    """By owner, moment and deal."""
    unlocated = ~located
    return np.where(hands & unlocated, allowed & ~hands & unlocated, 0)
