"""Counts the deals of any pack, by the method of `counting` over groups of like cards.

Thirty cards have too many subsets. But cards that no fact tells apart can change places in any
deal, so a table needs an entry only for how many are taken from each group. Early in a game there
are few groups, and late in one there are few open cards.

Hands of unknown size are all taken to be of the larger size, and the pack is made up with blank
cards, of which each such hand may hold one. Every deal is then counted once for each order of the
blanks.

Counts may pass 2 ** 64. They are then found again modulo a prime or two, and put together by the
Chinese remainder theorem.
"""

from collections.abc import Iterator
from itertools import product
from math import comb, factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.odds.counting import deals_by_member
from retrocluedo.cluedo.odds.hands import mask_of
from retrocluedo.cluedo.odds.position import Masks, OwnerMasks
from retrocluedo.cluedo.odds.subsets import Family, Sums, entries, signs

_WORD = 1 << 64
# Small enough that a word holds any product, and any sum over the subsets of 39 cards.
_PRIMES = 16_777_213, 16_777_199, 16_777_183
_OVERHEAD = 2  # Tables beside the owners' own.
_CLAUSES_A_STEP = 8  # Checking a hand against so many costs as much as an entry of a table.
_PRIME_COST = 2  # Of a pass modulo a prime, where one in plain words is 1.


class Counts(NamedTuple):
    deals: int
    by_card: dict[int, list[int]]
    """For each open card, the deals that give it to each owner."""
    by_murder: dict[int, int]
    """By the mask of the envelope's cards."""


class GroupedDeals:
    def __init__(self, position: Masks) -> None:
        """This much is quick, however wide the position is."""
        self._position, self._groups = position, position.groups()
        self._blanks = position.short_hands
        self._sizes = (*map(len, self._groups), self._blanks)
        self._owners = {n: owner for n, owner in enumerate(position.owners) if owner.room}
        self._moduli = [_WORD]
        while prod(self._moduli) <= self._bound():
            self._moduli.append(_PRIMES[len(self._moduli) - 1])

    @property
    def open_cards(self) -> int:
        return sum(map(len, self._groups))

    @property
    def cost(self) -> int:
        """Time and memory both follow this."""
        passes = 1 + _PRIME_COST * (len(self._moduli) - 1)
        table = entries(self._sizes)
        listing = sum(
            min(self._ways(owner), table)
            * (len(self._sizes) + len(owner.clauses) // _CLAUSES_A_STEP)
            for owner in self._owners.values()
        )
        return table * (len(self._owners) + _OVERHEAD) * passes + listing

    def count(self) -> Counts:
        hands = {number: self._hands(owner) for number, owner in self._owners.items()}
        envelope = len(self._position.owners) - 1
        if not hands:
            return Counts(int(not self._blanks), {}, {self._position.owners[ENVELOPE].held: 1})
        if not all(map(len, hands.values())):
            return Counts(0, {}, {})
        places = np.cumprod([1, *(size + 1 for size in self._sizes[:-1])])
        families = [
            Family(_indexes(taken, places), self._sizes, self._ways(self._owners[number]))
            for number, taken in hands.items()
        ]
        within = [family.members_within() for family in families]
        residues = []
        for modulus in self._moduli:
            prime = None if modulus == _WORD else modulus
            terms = (signs(self._sizes) % prime if prime else signs(self._sizes)).view(np.uint64)
            found = deals_by_member(families, within, terms, prime)
            by_owner = dict(
                zip(hands, (sums % prime if prime else sums for sums in found), strict=True)
            )
            residues.append(_totals(hands, by_owner, envelope))
        orders = factorial(self._blanks)
        totals = (self._combined(each) // orders for each in zip(*residues, strict=True))
        return self._shared_out(totals, hands, envelope)

    def _shared_out(
        self, totals: Iterator[int], hands: dict[int, NDArray[np.uint8]], envelope: int
    ) -> Counts:
        """Each of a group's cards takes an equal share of what `_totals` gives the group."""
        deals = next(totals)
        by_card = {card: [0] * (envelope + 1) for group in self._groups for card in group}
        for number, group in product(hands, self._groups):
            share = next(totals) // len(group)
            for card in group:
                by_card[card][number] = share
        held = self._position.owners[ENVELOPE].held
        if envelope not in hands:
            return Counts(deals, by_card, {held: deals})
        by_murder: dict[int, int] = {}
        for taken, total in zip(hands[envelope], totals, strict=True):
            murders = [
                *product(*(group for group, n in zip(self._groups, taken, strict=False) if n))
            ]
            by_murder |= {held | mask_of(cards): total // len(murders) for cards in murders}
        return Counts(deals, by_card, by_murder)

    def _hands(self, owner: OwnerMasks) -> NDArray[np.uint8]:
        """A row for each kind of hand that it could hold, of how many it takes from each group."""
        limits = [len(group) * (owner.open >> group[0] & 1) for group in self._groups]
        limits.append(owner.may_be_short)
        taken, sizes = np.zeros((1, len(limits)), np.uint8), np.zeros(1, np.int8)
        firsts = np.zeros(1, np.int32)  # The first card of each group that it takes from.
        for index, (limit, group) in enumerate(zip(limits, [*self._groups, []], strict=True)):
            short_by = owner.room - sizes[:, None] - np.arange(limit + 1, dtype=np.int8)
            rows, counts = np.nonzero((short_by >= 0) & (short_by <= sum(limits[index + 1 :])))
            taken, sizes = taken[rows], sizes[rows] + counts.astype(np.int8)
            taken[:, index] = counts
            firsts = firsts[rows] | (counts > 0) * np.int32(mask_of(group[:1]))
        kept = np.arange(len(firsts))
        for clause in sorted(owner.clauses, key=int.bit_count):
            if not (meets := firsts & clause != 0).all():
                kept, firsts = kept[meets], firsts[meets]
        return taken[kept]

    def _ways(self, owner: OwnerMasks) -> int:
        """No fewer than the hands that it could hold."""
        return comb(owner.open.bit_count() + self._blanks * owner.may_be_short, owner.room)

    def _bound(self) -> int:
        """On any total. The last owner to choose has no choice."""
        left, choices = self.open_cards + self._blanks, []
        for owner in sorted(self._owners.values(), key=lambda owner: owner.open.bit_count()):
            choices.append(min(self._ways(owner), comb(max(left, 0), owner.room)))
            left -= owner.room
        return prod(choices) * max(self._sizes)

    def _combined(self, residues: tuple[int, ...]) -> int:
        whole = prod(self._moduli)
        pairs = zip(residues, self._moduli, strict=True)
        return sum(r * (whole // m) * pow(whole // m, -1, m) for r, m in pairs) % whole


def _indexes(taken: NDArray[np.uint8], places: NDArray[np.int64]) -> NDArray[np.int32]:
    indexes: NDArray[np.int32] = np.einsum("hg,g->h", taken, places.astype(np.int32))
    return indexes


def _totals(
    hands: dict[int, NDArray[np.uint8]], deals: dict[int, Sums], envelope: int
) -> list[int]:
    """The deals; then the cards that they give each owner from each group; then each murder's."""
    totals = [int(next(iter(deals.values())).sum())]
    for number, taken in hands.items():
        totals += np.einsum("hg,h->g", taken[:, :-1], deals[number]).tolist()
    return totals + (deals[envelope].tolist() if envelope in deals else [])
