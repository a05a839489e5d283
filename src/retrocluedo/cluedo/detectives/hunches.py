"""What rivals' suggestions betray. A hunch makes a hand less likely, but never rules it out."""

import numpy as np

from retrocluedo.cluedo.detectives.guesswork import Weights
from retrocluedo.cluedo.game import Enquiry
from retrocluedo.cluedo.hands import Hands, mask_of
from retrocluedo.cluedo.record import Record


def hunches(record: Record, hands: list[Hands]) -> list[Weights]:
    """A weight for each hand that each owner could hold."""
    weights = [np.ones(len(listed)) for listed in hands]
    named = [0] * len(hands)
    for enquiry in reversed(record.events):
        if not isinstance(enquiry, Enquiry) or enquiry.suggester == record.viewer:
            continue
        seat, cards = enquiry.suggester, mask_of(enquiry.theory)
        for card in enquiry.theory[:2]:
            if not named[seat] >> card & 1:
                weights[seat][hands[seat] >> card & 1 == 1] *= 0.4
        if enquiry.refuter is None:
            weights[seat][hands[seat] & cards == 0] *= 0.05
        elif cards & named[seat]:
            weights[enquiry.refuter][hands[enquiry.refuter] & cards & ~named[seat] == 0] *= 0.1
        named[seat] |= mask_of(enquiry.theory[:2])
    return weights
