"""Deals that fit some evidence, for tests that change what a player cannot see."""

from dataclasses import replace
from random import Random

import numpy as np

from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.evidence import ENVELOPE, Evidence, Has
from retrocluedo.cluedo.hands import Hands
from retrocluedo.cluedo.odds import odds


def draw_deals(evidence: Evidence, count: int, rng: Random) -> Hands:
    """Drawn evenly from those that fit. ``result[n, owner]`` is a mask of that owner's cards."""
    return np.array([_sample(evidence, rng) for _ in range(count)], np.int32)


def _sample(evidence: Evidence, rng: Random) -> list[int]:
    owners = [*range(len(evidence.hand_sizes)), ENVELOPE]
    hands, counts = [0] * len(owners), odds(evidence).counts
    for card in CARDS:
        (owner,) = rng.choices(owners, counts[card])
        hands[owner] |= 1 << card
        if counts[card][owner] < sum(counts[card]):
            evidence = replace(evidence, facts=(*evidence.facts, Has(owner, (card,))))
            counts = odds(evidence).counts
    return hands
