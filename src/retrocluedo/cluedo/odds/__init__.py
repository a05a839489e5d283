"""Exact deduction: how many of the deals that fit the evidence put each card in each place."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from retrocluedo.cluedo.cards import CARDS, Theory
from retrocluedo.cluedo.evidence import ENVELOPE, Evidence, Holding, Owner
from retrocluedo.cluedo.odds.counting import CountArray, Deals
from retrocluedo.cluedo.odds.hands import THEORY_OF, Hands, holdings, possible_hands

T = TypeVar("T", bound=tuple[int, ...], covariant=True)
"""A murder: a `Theory`, or the numbers of three cards in another pack."""


@dataclass(frozen=True, slots=True)
class Odds(Generic[T]):
    """Counts of the deals that fit the evidence. Evidence that cannot be true has none."""

    deals: int
    counts: tuple[tuple[int, ...], ...]
    """``counts[card][owner]`` deals put that card there."""
    theories: Mapping[T, int]
    """The deals with each murder that is still possible, in the order of the cards."""

    def chance(self, card: int, owner: Owner = ENVELOPE) -> float:
        """From 0 to 1, taking every deal that fits to be equally likely."""
        if not self.deals:
            raise ValueError("no deal fits the evidence")
        return self.counts[card][owner] / self.deals


def odds(evidence: Evidence) -> Odds[Theory]:
    """Count the deals that fit the evidence."""
    owners = range(ENVELOPE, len(evidence.hand_sizes))
    for fact in evidence.facts:
        if isinstance(fact, Holding) and fact.owner not in owners:
            raise ValueError(f"owner {fact.owner} is neither a seat nor ENVELOPE")
    hands = possible_hands(evidence)
    if hands is None:
        return no_deals(len(CARDS), len(owners))
    by_hand = Deals(hands).by_hand()
    by_owner = [deals @ holdings(listed) for deals, listed in zip(by_hand, hands, strict=True)]
    counts = tuple(map(tuple, np.transpose(by_owner).tolist()))
    return Odds(sum(counts[0]), counts, _theories(hands[ENVELOPE], by_hand[ENVELOPE]))


def open_theories(evidence: Evidence) -> dict[Theory, int]:
    """``odds(evidence).theories``, for about half the work. Empty if the evidence is untrue."""
    hands = possible_hands(evidence)
    return {} if hands is None else _theories(hands[ENVELOPE], Deals(hands).by_murder())


def no_deals(cards: int, owners: int) -> Odds[Theory]:
    """The odds of evidence that cannot be true."""
    nowhere = (0,) * owners
    return Odds(0, (nowhere,) * cards, {})


def _theories(murders: Hands, deals: CountArray) -> dict[Theory, int]:
    pairs = zip(murders.tolist(), deals.tolist(), strict=True)
    return {THEORY_OF[murder]: count for murder, count in pairs if count}
