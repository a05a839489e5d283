"""How much each suggestion can be expected to tell about the murder."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Card
from retrocluedo.cluedo.detectives.deal_sampler import Spread, Weights
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.hands import holdings

# Worth is measured in bits about the suspect or the weapon.
ROOM_BIT = 3.5  # Rooms can be asked about only one at a time, and only after a walk.
CERTAINTY = 6  # For the chance that its best guess is right, since it may have to gamble.
SURPRISE = 0.6  # The cost of each bit in the answer, most of which the whole table hears.

_CATEGORY = np.array([number for number, cards in enumerate(CATEGORIES) for _ in cards])
_BIT = np.array([1, 1, ROOM_BIT])


def gains(spread: Spread, asked: Sequence[int]) -> Weights:
    """What the answer to each suggestion is worth, by suspect, weapon and room.

    `asked` lists the seats in the order that they answer.
    """
    queue, answer_at = _queue(spread, asked)
    # Cards that fare alike in every deal, as those that nobody can show do, are tried once.
    firsts: dict[tuple[int, bytes], Card] = {}
    alike = [firsts.setdefault((_CATEGORY[card], queue[card].tobytes()), card) for card in CARDS]
    tried = [[card for card in cards if alike[card] is card] for cards in CATEGORIES]
    suspects, weapons, rooms = (queue[cards] for cards in tried)
    shown = np.minimum(np.minimum(suspects[:, None], weapons)[:, :, None], rooms)
    told = _worth(answer_at.take(shown.reshape(-1, len(spread.deals))), spread)
    spots = [[tried[_CATEGORY[card]].index(alike[card]) for card in cards] for cards in CATEGORIES]
    return told.reshape(shown.shape[:-1])[np.ix_(*spots)]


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


def _worth(answers: NDArray[np.intp], spread: Spread) -> Weights:
    """For each row of answers, one a deal, how much better off it can expect to be for hearing."""
    murders, murder = np.unique(spread.deals[:, ENVELOPE], return_inverse=True)
    rows, kinds = len(answers), int(answers.max()) + 1
    cells = (murder * kinds + answers) * rows + np.arange(rows)[:, None]
    joint = np.bincount(cells.ravel(), np.tile(spread.chances, rows), len(murders) * kinds * rows)
    by_card = holdings(murders).T.astype(float) @ joint.reshape(len(murders), -1)
    by_card = by_card.reshape(-1, kinds, rows)
    before = _standing(by_card[:, :, 0].sum(axis=1))
    worth: Weights = _standing(by_card).sum(axis=0) - before
    return worth


def _standing(by_card: Weights) -> Weights:
    """How well off it is after an answer, times the answer's chance.

    `by_card` has the chance of each card being a murder card and that answer being given.
    """
    chance = by_card.sum(axis=0) / len(CATEGORIES) + 1e-100
    doubt = np.tensordot(_BIT[_CATEGORY], _bits(by_card), 1) - _BIT.sum() * _bits(chance)
    suspect, weapon, room = (by_card[cards[0] : cards[-1] + 1].max(axis=0) for cards in CATEGORIES)
    best_guess = suspect * weapon * room / chance**2
    standing: Weights = CERTAINTY * best_guess - doubt - SURPRISE * _bits(chance)
    return standing


def _bits(chances: Weights) -> Weights:
    bits: Weights = -chances * np.log2(chances + 1e-100)
    return bits
