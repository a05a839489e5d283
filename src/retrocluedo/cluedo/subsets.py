"""Sums over subsets, in tables with an entry for each set of cards, indexed by its mask.

A set's high half picks a row and its low half a column. numpy is quick only along whole rows, so
the low half is always summed in a transposed copy.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Word = np.dtype[np.unsignedinteger[Any]]
Sums = NDArray[np.unsignedinteger[Any]]


class Family:
    """Some distinct sets out of so many cards. Few rows hold one, which saves half the sums."""

    def __init__(self, members: NDArray[np.int32], cards: int) -> None:
        self._shape = _shape(1 << cards)
        rows, columns = np.divmod(members, self._shape[1])
        self._rows = np.flatnonzero(np.bincount(rows))
        self._spots = (columns, self._rows.searchsorted(rows))

    def members_within(self) -> Sums:
        """For each set, how many members lie within it, in the narrowest word that will do."""
        word = np.min_scalar_type(len(self._spots[0]))
        strip = np.zeros((self._shape[1], len(self._rows)), word)
        strip[self._spots] = 1
        table = np.zeros(self._shape, word)
        table[self._rows] = _add_subsets(strip).T
        return _add_subsets(table).reshape(-1)

    def sums_around(self, terms: Sums) -> NDArray[np.int64]:
        """For each member, the sum of the terms of the sets that contain it. Spoils `terms`."""
        table = _add_supersets(terms.reshape(self._shape))
        strip = _add_supersets(table[self._rows].T.copy())
        return strip[self._spots].astype(np.int64)


@cache
def signs(cards: int, word: Word) -> Sums:
    """For each set, 1 or -1 as it leaves out an even or an odd number of the cards."""
    table = np.ones(1, word)
    for _ in range(cards):
        table = np.concatenate([-table, table])
    table.flags.writeable = False
    return table


def _shape(entries: int) -> tuple[int, int]:
    columns = 1 << entries.bit_length() // 2
    return entries // columns, columns


def _add_subsets(table: Sums) -> Sums:
    for without, including in _halves(table):
        including += without
    return table


def _add_supersets(table: Sums) -> Sums:
    for without, including in _halves(table):
        without += including
    return table


def _halves(table: Sums) -> Iterator[tuple[Sums, Sums]]:
    """For each card of the high half, the rows without it and the same rows including it."""
    rows = len(table)
    while rows := rows // 2:
        pairs = table.reshape(rows, 2, -1)
        yield pairs[:, 0], pairs[:, 1]
