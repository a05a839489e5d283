"""A weighted sample of the deals that fit the evidence, by sequential importance resampling.

There can be billions of such deals, all equally likely, and the sample holds a few hundred. It
is built one owner at a time, starting with the owner who has the fewest possible hands:

1. Extend each partial deal with every hand h of that owner that repeats no card, and multiply
   its weight w by q(h), the hand's proposal weight. That steers the sample towards the deals that
   the opponent model will favour. If there are too many to try, each partial deal tries
   every nth hand, from a start of its own.
2. Give each a lookahead g, an estimate of how well its unused cards suit the owners still to come:

       g = product over unused cards c of (sum over later owners o of P_q(o holds c))

   The last owner must take what is left, so just before them g is exactly q of that hand, or 0
   if they cannot hold it.
3. If there are too many, resample in proportion to w * g. A deal drawn n times is kept once, with
   the weight n / g, which undoes the lookahead.

At the end each weight is divided by the product of its hands' q, which undoes the proposal. So q
and g decide only where the sample is dense, and the chances still estimate an even spread over
all deals. If nothing had to be left out they are exact.

Resampling is stratified, with fixed offsets in place of random ones, so the same evidence always
gives the same sample.
"""

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.detectives.read_only import read_only
from retrocluedo.cluedo.odds.hands import Hands, holdings
from retrocluedo.cluedo.odds.masks import PACK
from retrocluedo.work import Work

Weights = NDArray[np.float64]

PAIRS_PER_DEAL = 40  # The pairs of a partial deal and a hand that one step may try.


class DealSample(NamedTuple):
    deals: Hands
    """A row a deal, and a column an owner's hand."""
    chances: Weights


def sample_deals(hands: Sequence[Hands], weights: Sequence[Weights], most: int) -> Work[DealSample]:
    """At `most` so many deals from each owner's list of hands, whose proposal `weights` are q.

    The sample is empty if resampling dropped every partial deal that could be completed.
    """
    order = sorted(range(len(hands)), key=lambda owner: len(hands[owner]))
    *choosers, last = order
    tables = [holdings(listed).astype(np.float64) for listed in hands]
    card_shares = np.array([w @ table / w.sum() for w, table in zip(weights, tables, strict=True)])
    deals = np.zeros((1, len(hands)), np.int32)
    used = np.zeros(1, np.int32)
    chances = proposed = np.ones(1)
    for step, owner in enumerate(choosers):
        yield
        later = order[step + 1 :]
        rows, picks = _pairs(used, hands[owner], most * PAIRS_PER_DEAL)
        used = used[rows] | hands[owner][picks]
        if owner == choosers[-1]:
            lookahead = _weights_of(PACK ^ used, hands[last], weights[last])
        else:
            lookahead = _products(PACK ^ used, card_shares[later].sum(axis=0))
        kept, chances = _resample(chances[rows] * weights[owner][picks], lookahead, most)
        deals, used = deals[rows[kept]], used[kept]
        deals[:, owner] = hands[owner][picks[kept]]
        proposed = proposed[rows[kept]] * weights[owner][picks[kept]]
    deals[:, last] = PACK ^ used
    chances = chances / proposed
    return DealSample(read_only(deals), read_only(chances / chances.sum()))


def _pairs(used: Hands, hands: Hands, most: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The indexes of partial deals, and of hands that repeat none of their cards."""
    stride = max(ceil(len(used) * len(hands) / most), 1)
    padded = np.append(hands, np.full(-len(hands) % stride, PACK, np.int32))
    starts = np.arange(len(used)) % stride
    tried = padded.reshape(-1, stride).T[starts]
    rows, nth = np.divmod(np.flatnonzero((used[:, None] & tried) == 0), tried.shape[1])
    return rows, starts[rows] + stride * nth


def _resample(chances: Weights, lookahead: Weights, most: int) -> tuple[NDArray[np.intp], Weights]:
    """The indexes of at most `most` partial deals to keep, and their new weights."""
    scores = chances * lookahead
    kept = np.flatnonzero(scores)
    if len(kept) <= most:
        return kept, chances[kept]
    ends = scores.cumsum()
    marks = _strata(most) * ends[-1]
    kept, copies = np.unique(ends.searchsorted(marks, side="right"), return_counts=True)
    return kept, copies / lookahead[kept]


@cache
def _strata(count: int) -> Weights:
    """A point in each equal part of 0 to 1, uneven so as not to follow the hands' order."""
    parts = np.arange(count)
    points: Weights = (parts + parts**2 * (5**0.5 - 1) / 2 % 1) / count
    return points


def _weights_of(wanted: Hands, hands: Hands, weights: Weights) -> Weights:
    """The weight of each hand wanted, or 0 if it is not among `hands`."""
    order = hands.argsort()
    found = order[hands[order].searchsorted(wanted).clip(max=len(hands) - 1)]
    return np.where(hands[found] == wanted, weights[found], 0)


_HALF = len(CARDS) // 2 + 1
_HALVES = holdings(np.arange(1 << _HALF, dtype=np.int32))[:, :_HALF].astype(np.float64)


def _products(sets: Hands, factors: Weights) -> Weights:
    """For each set of cards, the product of its cards' factors, looked up by halves of the set."""
    logs = np.log(np.append(factors, 1) + 1e-30).reshape(2, _HALF)
    low, high = np.exp(logs @ _HALVES.T)
    products: Weights = low[sets & ((1 << _HALF) - 1)] * high[sets >> _HALF]
    return products
