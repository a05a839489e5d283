"""How much each suggestion can be expected to tell about the murder."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Card, Theory
from retrocluedo.cluedo.detectives.guesswork import Spread, Weights
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.hands import holdings

_CATEGORY = np.array([number for number, cards in enumerate(CATEGORIES) for _ in cards])


def gains(spread: Spread, asked: Sequence[int]) -> dict[Theory, float]:
    """The bits in the answer to each suggestion, summed over suspect, weapon and room.

    `asked` lists the seats in the order that they answer.
    """
    queue, answer_at = _queue(spread, asked)
    # Cards that fare alike in every deal, as those that nobody can show do, are tried once.
    firsts: dict[tuple[int, bytes], Card] = {}
    alike = [firsts.setdefault((_CATEGORY[card], queue[card].tobytes()), card) for card in CARDS]
    tried = [[card for card in cards if alike[card] is card] for cards in CATEGORIES]
    suspects, weapons, rooms = (queue[cards] for cards in tried)
    shown = np.minimum(np.minimum(suspects[:, None], weapons)[:, :, None], rooms)
    told = _information(answer_at.take(shown.reshape(-1, len(spread.deals))), spread)
    found = dict(zip(product(*tried), told.tolist(), strict=True))
    return {(s, w, r): found[alike[s], alike[w], alike[r]] for s, w, r in product(*CATEGORIES)}


def _queue(spread: Spread, asked: Sequence[int]) -> tuple[NDArray[np.uint8], NDArray[np.intp]]:
    """By card and deal, its place in the queue to be shown; and by place, which answer that is.

    A rival with a choice is taken to show the card that comes as least of a surprise.
    """
    queue = np.full((len(CARDS), len(spread.deals)), len(asked) * len(CARDS), np.uint8)
    answers = []
    for position, seat in enumerate(asked):
        held = holdings(spread.deals[:, seat].copy())
        order = np.argsort(-(spread.chances @ held).round(9), kind="stable")
        places = (position * len(CARDS) + order.argsort()).astype(np.uint8)
        np.copyto(queue, places[:, None], where=held.T == 1)
        answers += [*(1 + position * len(CATEGORIES) + _CATEGORY[order])]
    return queue, np.array([*answers, 0])


def _information(answers: NDArray[np.intp], spread: Spread) -> Weights:
    """For each row of answers, one a deal, its mutual information with the three murder cards."""
    murders, murder = np.unique(spread.deals[:, ENVELOPE], return_inverse=True)
    shape = len(answers), int(answers.max()) + 1, len(murders)
    cells = (np.arange(shape[0])[:, None] * shape[1] + answers) * shape[2] + murder
    joint = np.bincount(cells.ravel(), np.tile(spread.chances, shape[0]), np.prod(shape))
    by_card = (joint.reshape(-1, shape[2]) @ holdings(murders)).reshape(*shape[:2], -1)
    by_answer = by_card.sum(axis=2) / len(CATEGORIES)
    before = _entropy(by_card[0].sum(axis=0))
    after = _entropy(by_card).sum(axis=1) - len(CATEGORIES) * _entropy(by_answer)
    told: Weights = before - after
    return told


def _entropy(chances: NDArray[np.number]) -> Weights:
    bits: Weights = -(chances * np.log2(chances + 1e-300)).sum(axis=-1)
    return bits
