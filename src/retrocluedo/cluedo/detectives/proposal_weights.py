"""The deal sampler's proposal: a quick guess at which hands the opponent model will find likely.

A hand's weight is UNLIKELY ** n, where n counts the observations that it fits badly. A poor guess
wastes some of the sample, but does not bias it.
"""

from collections import Counter

import numpy as np

from retrocluedo.cluedo.detectives.deal_sampler import Weights
from retrocluedo.cluedo.detectives.observations import Observations, named_later
from retrocluedo.cluedo.evidence import ENVELOPE, Owner
from retrocluedo.cluedo.odds.hands import Hands
from retrocluedo.cluedo.odds.masks import mask_of

UNLIKELY = 0.45
OPENING = 3  # Suggestions, after which a player starts to have reasons for naming their own cards.


def proposal_weights(observations: Observations, viewer: int, hands: list[Hands]) -> list[Weights]:
    """A weight for each hand that each owner could hold."""
    holding: set[tuple[Owner, int]] = set()
    lacking: set[tuple[Owner, int]] = set()
    repeated: set[tuple[Owner, int]] = set()
    asked: Counter[int] = Counter()
    for observed, later in zip(observations, named_later(observations), strict=True):
        if observed.left is not None:
            holding.add((ENVELOPE, 1 << observed.left))
        if observed.enquiry and observed.seat != viewer:
            theory, refuter = observed.enquiry.theory, observed.enquiry.refuter
            asked[observed.seat] += 1
            if asked[observed.seat] <= OPENING:
                holding.update((observed.seat, 1 << card) for card in theory[:2])
            both = mask_of(theory[:2])
            if later & both == both:  # They named both again, so these may be their own.
                repeated.update((observed.seat, 1 << card) for card in theory[:2])
            if refuter is None:  # Holding none of the three, they would have won.
                lacking.add((observed.seat, mask_of(theory)))
            elif mask_of(theory) & later:  # They would not name again the card they were shown.
                lacking.add((refuter, mask_of(theory) & ~later))
    misfits = [np.zeros(len(listed), np.int32) for listed in hands]
    for owner, cards in holding - repeated:
        misfits[owner] += (hands[owner] & cards) != 0
    for owner, cards in lacking:
        misfits[owner] += (hands[owner] & cards) == 0
    return [UNLIKELY ** (count - count.min()) for count in misfits]
