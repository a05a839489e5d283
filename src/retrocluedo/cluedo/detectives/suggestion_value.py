"""The value of each suggestion: the expected gain in utility from its answer.

An answer is who shows a card and of which category, or that nobody does. Over a sample of deals,

    value = sum over answers a of P(a) * U(given a) - U(now) - OVERHEARD_COST * H(answer)
    U = GUESS_WEIGHT * P(best guess) - H(suspect) - H(weapon) - ROOM_WEIGHT * H(room)

H is entropy in bits. P(best guess) is the product of the likeliest card's chance in each category.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Card
from retrocluedo.cluedo.detectives.deal_sampler import DealSample, Weights
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.hands import holdings

ROOM_WEIGHT = 3.5  # Rooms can be asked about only one at a time, and only after a walk.
GUESS_WEIGHT = 6  # For the chance that its best guess is right, since it may have to gamble.
OVERHEARD_COST = 0.6  # The cost of each bit in the answer, most of which the whole table hears.

_CATEGORY = np.array([number for number, cards in enumerate(CATEGORIES) for _ in cards])
_CATEGORY_WEIGHTS = np.array([1, 1, ROOM_WEIGHT])


def suggestion_values(sample: DealSample, asked: Sequence[int]) -> Weights:
    """The value of each suggestion, by suspect, weapon and room.

    `asked` lists the seats in the order that they answer.
    """
    rank, answer_at = _showing_order(sample, asked)
    # Cards that fare alike in every deal, as those that nobody can show do, are tried once.
    firsts: dict[tuple[int, bytes], Card] = {}
    alike = [firsts.setdefault((_CATEGORY[card], rank[card].tobytes()), card) for card in CARDS]
    tried = [[card for card in cards if alike[card] is card] for cards in CATEGORIES]
    suspects, weapons, rooms = (rank[cards] for cards in tried)
    shown = np.minimum(np.minimum(suspects[:, None], weapons)[:, :, None], rooms)
    values = _expected_gain(answer_at.take(shown.reshape(-1, len(sample.deals))), sample)
    spots = [[tried[_CATEGORY[card]].index(alike[card]) for card in cards] for cards in CATEGORIES]
    return values.reshape(shown.shape[:-1])[np.ix_(*spots)]


def _showing_order(
    sample: DealSample, asked: Sequence[int]
) -> tuple[NDArray[np.uint8], NDArray[np.intp]]:
    """By card and deal, its rank in the order of showing; and by rank, which answer that is.

    A rival with a choice is taken to show the card that comes as least of a surprise.
    """
    rank = np.full((len(CARDS), len(sample.deals)), len(asked) * len(CARDS), np.uint8)
    answers = []
    for position, seat in enumerate(asked):
        held = holdings(sample.deals[:, seat].copy())
        order = np.argsort(-(sample.chances @ held).round(9), kind="stable")
        places = (position * len(CARDS) + order.argsort()).astype(np.uint8)
        np.copyto(rank, places[:, None], where=held.T == 1)
        answers += [*(1 + position * len(CATEGORIES) + _CATEGORY[order])]
    return rank, np.array([*answers, 0])


def _expected_gain(answers: NDArray[np.intp], sample: DealSample) -> Weights:
    """For each row of answers, one a deal, the value of the suggestion that gets them."""
    murders, murder = np.unique(sample.deals[:, ENVELOPE], return_inverse=True)
    rows, kinds = len(answers), int(answers.max()) + 1
    cells = (murder * kinds + answers) * rows + np.arange(rows)[:, None]
    joint = np.bincount(cells.ravel(), np.tile(sample.chances, rows), len(murders) * kinds * rows)
    by_card = holdings(murders).T.astype(float) @ joint.reshape(len(murders), -1)
    by_card = by_card.reshape(-1, kinds, rows)
    before = _weighted_utility(by_card[:, :, 0].sum(axis=1))
    worth: Weights = _weighted_utility(by_card).sum(axis=0) - before
    return worth


def _weighted_utility(by_card: Weights) -> Weights:
    """An answer's term in the value: its chance times the utility, less the overheard cost.

    `by_card` has the chance of each card being a murder card and that answer being given.
    """
    chance = by_card.sum(axis=0) / len(CATEGORIES) + 1e-100
    entropy = np.tensordot(_CATEGORY_WEIGHTS[_CATEGORY], _entropy_terms(by_card), 1)
    entropy -= _CATEGORY_WEIGHTS.sum() * _entropy_terms(chance)  # Makes it conditional.
    suspect, weapon, room = (by_card[cards[0] : cards[-1] + 1].max(axis=0) for cards in CATEGORIES)
    best_guess = suspect * weapon * room / chance**2
    utility: Weights = GUESS_WEIGHT * best_guess - entropy - OVERHEARD_COST * _entropy_terms(chance)
    return utility


def _entropy_terms(chances: Weights) -> Weights:
    bits: Weights = -chances * np.log2(chances + 1e-100)
    return bits
