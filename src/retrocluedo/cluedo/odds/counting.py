"""Counts the ways to give every owner one of its hands with no card used twice.

The hands' sizes add up to the pack, so a choice of hands is a deal exactly when it leaves no card
out. Inclusion-exclusion counts such choices: over every set of cards, multiply together how many
of each owner's hands lie within the set, and add or subtract by how many cards the set leaves out.
The work depends on the number of cards still open, and hardly at all on the number of facts.

Products overflow, harmlessly: unsigned arithmetic is exact modulo its word, and the word is chosen
to hold every final count.
"""

from collections.abc import Sequence
from functools import cache
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.odds.hands import Hands, holdings, in_every
from retrocluedo.cluedo.odds.subsets import Family, Sums, Word, signs

CountArray = NDArray[np.int64]


class Deals:
    """All the deals that can be made from the lists that `possible_hands` gives."""

    def __init__(self, hands: list[Hands]) -> None:
        self._hands = hands
        placed = sum(map(in_every, hands))
        open_cards = [card for card in CARDS if not placed >> card & 1]
        bits = np.zeros(len(CARDS), np.int32)
        bits[open_cards] = 1 << np.arange(len(open_cards))
        # Only owners with a choice take part, their hands cut down to sets of open cards.
        self._owners = [owner for owner, listed in enumerate(hands) if len(listed) > 1]
        self._sets = {owner: holdings(hands[owner]) @ bits for owner in self._owners}
        word = _word([int(sets[0]).bit_count() for sets in self._sets.values()])
        self._families = {o: Family(sets, (1,) * len(open_cards)) for o, sets in self._sets.items()}
        self._within = {o: family.members_within() for o, family in self._families.items()}
        self._signs = _signs(len(open_cards), word)

    def by_murder(self) -> CountArray:
        """How many deals give the envelope each of its hands."""
        if not self._owners:
            return np.ones(1, np.int64)
        *others, last = self._owners
        terms = self._signs.copy()
        for owner in others:
            terms *= self._within[owner]
        counts = self._families[last].sums_around(terms).astype(np.int64)
        return counts if len(self._hands[ENVELOPE]) > 1 else counts.sum(keepdims=True)

    def by_hand(self) -> list[CountArray]:
        """For every owner, how many deals give it each of its hands."""
        families = [self._families[owner] for owner in self._owners]
        found = deals_by_member(families, [*self._within.values()], self._signs.copy())
        counts = {o: sums.astype(np.int64) for o, sums in zip(self._owners, found, strict=True)}
        total = counts[self._owners[0]].sum(keepdims=True) if counts else np.ones(1, np.int64)
        return [counts.get(owner, total) for owner in range(len(self._hands))]


def deals_by_member(
    families: Sequence[Family], within: Sequence[Sums], terms: Sums, modulus: int | None = None
) -> list[Sums]:
    """For each owner's family, how many deals give it each member. Spoils `terms`, the signs.

    An owner is left out of the product by multiplying those before it with those after it.
    """

    def multiply(table: Sums, factors: Sums) -> Sums:
        table *= factors
        if modulus:
            table %= modulus
        return table

    before = [terms]
    for factors in within[:-1]:
        before.append(multiply(before[-1].copy(), factors))
    after, counts = np.ones_like(terms), []
    for family, factors in reversed([*zip(families, within, strict=True)]):
        counts.append(family.sums_around(multiply(before.pop(), after)))
        multiply(after, factors)
    return counts[::-1]


@cache
def _signs(cards: int, word: Word) -> Sums:
    return signs((1,) * cards).astype(word)


def _word(sizes: Sequence[int]) -> Word:
    """A type that holds the number of deals left once any one hand is chosen."""
    rest = sorted(sizes)[1:]
    most = factorial(sum(rest)) // prod(map(factorial, rest))
    return np.dtype(np.uint32 if most < 1 << 32 else np.uint64)
