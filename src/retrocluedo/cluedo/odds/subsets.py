"""Sums over subsets, in tables with an entry for each set of cards.

The cards come in groups, and an entry stands for all the sets that take so many from each group.
Its index has those numbers as digits, the first group's lowest. Where each group is one card, the
index is the set's mask. A sum along a larger group follows Pascal's triangle, since k
cards have C(k, j) subsets of j.

An index's high digits pick a row and its low digits a column. numpy is quick only along whole rows,
so the low digits are always summed in a transposed copy.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import comb, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

Word = np.dtype[np.unsignedinteger[Any]]
Sums = NDArray[np.unsignedinteger[Any]]


Groups = tuple[int, ...]
"""How many cards each has."""


class Family:
    """Some distinct entries of a table. Few rows hold one, which saves half the sums."""

    def __init__(self, members: NDArray[np.int32], groups: Groups, sets: int = 0) -> None:
        """`sets` is at least how many sets they stand for, if that is more than one each."""
        self._low, self._high = _halves(groups)
        self._shape = entries(self._high), entries(self._low)
        self._word = np.min_scalar_type(sets or len(members))
        rows, columns = np.divmod(members, self._shape[1])
        self._rows = np.flatnonzero(np.bincount(rows))
        self._spots = (columns, self._rows.searchsorted(rows))

    def members_within(self) -> Sums:
        """For each set, how many members lie within it, in the narrowest word that will do."""
        strip = np.zeros((self._shape[1], len(self._rows)), self._word)
        strip[self._spots] = 1
        table = np.zeros(self._shape, self._word)
        table[self._rows] = _add_subsets(strip, self._low).T
        return _add_subsets(table, self._high).reshape(-1)

    def sums_around(self, terms: Sums) -> Sums:
        """For each member, the sum of the terms of the sets that contain it. Spoils `terms`."""
        table = _add_supersets(terms.reshape(self._shape), self._high)
        sums: Sums = _add_supersets(table[self._rows].T.copy(), self._low)[self._spots]
        return sums


def entries(groups: Groups) -> int:
    return prod(size + 1 for size in groups)


def signs(groups: Groups) -> NDArray[np.int64]:
    """For each entry, how many sets it stands for: negative if they leave out an odd number."""
    table = np.ones(1, np.int64)
    for size in groups:
        ways = [(-1) ** (size - taken) * comb(size, taken) for taken in range(size + 1)]
        table = np.outer(ways, table).reshape(-1)
    return table


@lru_cache(maxsize=64)
def _halves(groups: Groups) -> tuple[Groups, Groups]:
    low = next(n for n in range(len(groups) + 1) if entries(groups[:n]) ** 2 >= entries(groups))
    return groups[:low], groups[low:]


def _add_subsets(table: Sums, groups: Groups) -> Sums:
    for without, including in _steps(table, groups):
        including += without
    return table


def _add_supersets(table: Sums, groups: Groups) -> Sums:
    for without, including in reversed([*_steps(table, groups)]):
        without += including
    return table


def _steps(table: Sums, groups: Groups) -> Iterator[tuple[Sums, Sums]]:
    """For each card of these groups, rows without it and the same rows including it."""
    outer = len(table)
    for size in groups:
        outer //= size + 1
        by_digit = table.reshape(outer, size + 1, -1)
        for card in range(size):
            for taken in range(size, card, -1):
                yield by_digit[:, taken - 1], by_digit[:, taken]
