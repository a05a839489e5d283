"""A spread of deals that stands for all those that fit the evidence."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.hands import PACK, Hands, holdings

Weights = NDArray[np.float64]

DEALS = 600
MOST_PAIRS = 120_000  # Of a part-made deal and a hand, at any one step.
_JITTER = np.arange(DEALS) ** 2 * (5**0.5 - 1) / 2 % 1  # Irregular, to fall in with no pattern.


class Spread(NamedTuple):
    deals: Hands
    """A row a deal, and a column an owner's hand."""
    chances: Weights


def spread_of(hands: Sequence[Hands], weights: Sequence[Weights]) -> Spread:
    """Deals made from a list of hands for each owner, each with the share it stands for.

    Owners are dealt to one at a time, and the part-made deals are thinned out when they grow too
    many. Until they do, the spread is exact. It can be empty if only thinned deals would fit.
    The hands' `weights` say where to look closest, and do not bias the chances.
    """
    order = sorted(range(len(hands)), key=lambda owner: len(hands[owner]))
    *choosers, last = order
    tables = [holdings(listed).astype(np.float64) for listed in hands]
    appetites = np.array([w @ table / w.sum() for w, table in zip(weights, tables, strict=True)])
    deals = np.zeros((1, len(hands)), np.int32)
    used = np.zeros(1, np.int32)
    chances = promise = favour = np.ones(1)
    for step, owner in enumerate(choosers):
        later = order[step + 1 :]
        kept, chances = _thinned(chances, promise, MOST_PAIRS // len(hands[owner]))
        deals, used, favour = deals[kept], used[kept], favour[kept]
        rows, picks = np.divmod(
            np.flatnonzero(used[:, None] & hands[owner] == 0), len(hands[owner])
        )
        used = used[rows] | hands[owner][picks]
        if owner == choosers[-1]:
            promise = _weights_of(PACK ^ used, hands[last], weights[last])
        else:
            promise = _products(PACK ^ used, appetites[later].sum(axis=0))
        kept, chances = _thinned(chances[rows] * weights[owner][picks], promise, DEALS)
        deals, used, promise = deals[rows[kept]], used[kept], promise[kept]
        deals[:, owner] = hands[owner][picks[kept]]
        favour = favour[rows[kept]] * weights[owner][picks[kept]]
    deals[:, last] = PACK ^ used
    chances = chances / favour
    return Spread(deals, chances / chances.sum())


def _thinned(chances: Weights, promise: Weights, most: int) -> tuple[NDArray[np.intp], Weights]:
    """Which to keep, favouring those with promise, and chances that make up for the favour."""
    merits = chances * promise
    kept = np.flatnonzero(merits)
    if len(kept) <= most:
        return kept, chances[kept]
    ends = merits.cumsum()
    marks = (np.arange(most) + _JITTER[:most]) * (ends[-1] / most)
    kept, copies = np.unique(ends.searchsorted(marks, side="right"), return_counts=True)
    return kept, copies / promise[kept]


def _weights_of(wanted: Hands, hands: Hands, weights: Weights) -> Weights:
    """The weight of each hand wanted, or 0 if it is not among `hands`."""
    order = hands.argsort()
    found = order[hands[order].searchsorted(wanted).clip(max=len(hands) - 1)]
    return np.where(hands[found] == wanted, weights[found], 0)


_HALF = len(CARDS) // 2 + 1
_HALVES = holdings(np.arange(1 << _HALF, dtype=np.int32))[:, :_HALF].astype(np.float64)


def _products(sets: Hands, factors: Weights) -> Weights:
    """For each set of cards, the product of its cards' factors."""
    logs = np.log(np.append(factors, 1) + 1e-30).reshape(2, _HALF)
    low, high = np.exp(logs @ _HALVES.T)
    products: Weights = low[sets & (1 << _HALF) - 1] * high[sets >> _HALF]
    return products
