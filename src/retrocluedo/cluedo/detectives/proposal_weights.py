"""Which hands look likely at a glance, so that few of a spread's deals are wasted."""

from collections import Counter

import numpy as np

from retrocluedo.cluedo.detectives.deal_sampler import Weights
from retrocluedo.cluedo.detectives.observations import Conduct, Left, named_later
from retrocluedo.cluedo.evidence import ENVELOPE, Owner
from retrocluedo.cluedo.hands import Hands, mask_of

UNLIKELY = 0.3
OPENING = 3  # Suggestions, after which a player starts to have reasons for naming their own cards.


def hunches(conduct: Conduct, viewer: int, hands: list[Hands]) -> list[Weights]:
    """A weight for each hand that each owner could hold."""
    holding: set[tuple[Owner, int]] = set()
    lacking: set[tuple[Owner, int]] = set()
    asked: Counter[int] = Counter()
    for deed, later in zip(conduct, named_later(conduct), strict=True):
        if isinstance(deed, Left):
            holding.add((ENVELOPE, 1 << deed.room))
        elif deed.seat != viewer:
            theory, refuter = deed.enquiry.theory, deed.enquiry.refuter
            asked[deed.seat] += 1
            if asked[deed.seat] <= OPENING:
                holding.update((deed.seat, 1 << card) for card in theory[:2])
            if refuter is None:  # Holding none of the three, they would have won.
                lacking.add((deed.seat, mask_of(theory)))
            elif mask_of(theory) & later:  # They would not name again the card they were shown.
                lacking.add((refuter, mask_of(theory) & ~later))
    doubts = [np.zeros(len(listed), np.int32) for listed in hands]
    for owner, cards in holding:
        doubts[owner] += hands[owner] & cards != 0
    for owner, cards in lacking:
        doubts[owner] += hands[owner] & cards == 0
    return [UNLIKELY ** (count - count.min()) for count in doubts]
