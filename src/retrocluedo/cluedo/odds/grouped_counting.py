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

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.odds import Odds, no_deals
from retrocluedo.cluedo.odds.counting import deals_by_member
from retrocluedo.cluedo.odds.masks import Masks, OwnerMasks, mask_of
from retrocluedo.cluedo.odds.subsets import Family, Sums, entries, signs

_WORD = 1 << 64
# Small enough that a word holds any product, and any sum over the subsets of 39 cards.
_PRIMES = 16_777_213, 16_777_199, 16_777_183
_OVERHEAD = 2  # Tables beside the owners' own.
_CLAUSES_A_STEP = 8  # Checking a hand against so many costs as much as an entry of a table.
_PRIME_COST = 2  # Of a pass modulo a prime, where one in plain words is 1.


PackOdds = Odds[tuple[int, ...]]
"""Odds in any pack, whose cards are plain numbers."""


class GroupedDeals:
    def __init__(self, masks: Masks) -> None:
        """The masks must be settled. This much is quick, however many cards are open."""
        self._masks, self._groups = masks, masks.groups()
        self._blanks = masks.short_hands
        self._sizes = (*map(len, self._groups), self._blanks)
        self._owners = {n: owner for n, owner in enumerate(masks.owners) if owner.room}
        self._moduli = [_WORD]
        while prod(self._moduli) <= self._bound():
            self._moduli.append(_PRIMES[len(self._moduli) - 1])

    @property
    def open_cards(self) -> int:
        return sum(map(len, self._groups))

    @property
    def cost(self) -> int:
        """An estimate of the work of `count`. Its time and memory are both in proportion."""
        passes = 1 + _PRIME_COST * (len(self._moduli) - 1)
        table = entries(self._sizes)
        listing = sum(
            min(self._ways(owner), table)
            * (len(self._sizes) + len(owner.clauses) // _CLAUSES_A_STEP)
            for owner in self._owners.values()
        )
        return table * (len(self._owners) + _OVERHEAD) * passes + listing

    def count(self) -> PackOdds:
        hands = {number: self._hands(owner) for number, owner in self._owners.items()}
        envelope = len(self._masks.owners) - 1
        if not hands:
            deals = 0 if self._blanks else 1
            return self._shared_out(iter([deals]), hands, envelope)
        if not all(map(len, hands.values())):
            return no_deals(len(self._masks.pack.labels), envelope + 1)
        places = np.cumprod([1, *(size + 1 for size in self._sizes[:-1])])
        families = [
            Family(_indexes(taken, places), self._sizes, self._ways(self._owners[number]))
            for number, taken in hands.items()
        ]
        within = [family.members_within() for family in families]
        residues = []
        for modulus in self._moduli:
            prime = None if modulus == _WORD else modulus
            terms = signs(self._sizes)
            if prime:
                terms %= prime
            found = deals_by_member(families, within, terms.view(np.uint64), prime)
            if prime:
                found = [sums % prime for sums in found]
            residues.append(_totals(hands, dict(zip(hands, found, strict=True)), envelope))
        orders = factorial(self._blanks)
        totals = (self._combined(each) // orders for each in zip(*residues, strict=True))
        return self._shared_out(totals, hands, envelope)

    def _shared_out(
        self, totals: Iterator[int], hands: dict[int, NDArray[np.uint8]], envelope: int
    ) -> PackOdds:
        """Each of a group's cards takes an equal share of what `_totals` gives the group."""
        deals = next(totals)
        owners, cards = self._masks.owners, range(len(self._masks.pack.labels))
        counts = [[deals if owner.held >> card & 1 else 0 for owner in owners] for card in cards]
        for number, group in product(hands, self._groups):
            share = next(totals) // len(group)
            for card in group:
                counts[card][number] = share
        held = tuple(card for card in cards if owners[ENVELOPE].held >> card & 1)
        by_murder: dict[tuple[int, ...], int] = {}
        if envelope in hands:
            for taken, total in zip(hands[envelope], totals, strict=True):
                groups = [group for group, n in zip(self._groups, taken, strict=False) if n]
                murders = [tuple(sorted(held + rest)) for rest in product(*groups)]
                by_murder |= dict.fromkeys(murders, total // len(murders))
        else:
            by_murder[held] = deals
        theories = {murder: count for murder, count in sorted(by_murder.items()) if count}
        return Odds(deals, tuple(map(tuple, counts)), theories)

    def _hands(self, owner: OwnerMasks) -> NDArray[np.uint8]:
        """A row for each kind of hand that it could hold, of how many it takes from each group."""
        limits = [len(group) if owner.open >> group[0] & 1 else 0 for group in self._groups]
        limits.append(1 if owner.may_be_short else 0)
        taken, sizes = np.zeros((1, len(limits)), np.uint8), np.zeros(1, np.int8)
        firsts = np.zeros(1, np.int32)  # The first card of each group that it takes from.
        for index, (limit, group) in enumerate(zip(limits, [*self._groups, []], strict=True)):
            if not limit:
                continue
            short_by = owner.room - sizes[:, None] - np.arange(limit + 1, dtype=np.int8)
            rows, counts = np.nonzero((short_by >= 0) & (short_by <= sum(limits[index + 1 :])))
            taken, sizes = taken[rows], sizes[rows] + counts.astype(np.int8)
            taken[:, index] = counts
            firsts = firsts[rows]
            np.bitwise_or(firsts, mask_of(group[:1]), out=firsts, where=counts > 0)
        kept = np.arange(len(firsts))
        for clause in sorted(owner.clauses, key=int.bit_count):
            meets = (firsts & clause) != 0
            if not meets.all():
                kept, firsts = kept[meets], firsts[meets]
        return taken[kept]

    def _ways(self, owner: OwnerMasks) -> int:
        """An upper bound on the number of hands that it could hold."""
        blanks = self._blanks if owner.may_be_short else 0
        return comb(owner.open.bit_count() + blanks, owner.room)

    def _bound(self) -> int:
        """An upper bound on any total. The last owner to choose has no choice."""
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
