"""The value of each suggestion: the expected gain in utility from its answer.

An answer is who shows a card and of which category, or that nobody does. Over a sample of deals,

    value = sum over answers a of P(a) * U(given a) - U(now) - OVERHEARD_COST * H(answer)
    U = GUESS_WEIGHT * P(best guess) - H(suspect) - H(weapon) - ROOM_WEIGHT * H(room)

H is entropy in bits. P(best guess) is the product of the likeliest card's chance in each category.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, ROOMS, SUSPECTS, WEAPONS, Card
from retrocluedo.cluedo.detectives.deal_sampler import DealSample, Weights
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.odds.hands import holdings

ROOM_WEIGHT = 3.5  # Rooms can be asked about only one at a time, and only after a walk.
GUESS_WEIGHT = 6  # For the chance that its best guess is right, since it may have to gamble.
OVERHEARD_COST = 0.6  # The cost of each bit in the answer, most of which the whole table hears.

_CATEGORY = np.array([number for number, cards in enumerate(CATEGORIES) for _ in cards])
_CATEGORY_WEIGHTS = np.array([1, 1, ROOM_WEIGHT])


class SuggestionValues:
    def __init__(self, sample: DealSample, asked: Sequence[int]) -> None:
        """`asked` lists the seats in the order that they answer."""
        self._sample = sample
        self._rank, self._answer_at = _showing_order(sample, asked)
        in_envelope = holdings(sample.deals[:, ENVELOPE].copy())
        self._guilt = sample.chances @ in_envelope
        self._murders = in_envelope.nonzero()[1].reshape(-1, len(CATEGORIES)).T

    def of(
        self, suspects: Sequence[Card], weapons: Sequence[Card], rooms: Sequence[Card]
    ) -> Weights:
        """By suspect, weapon and room."""
        suspect, weapon, room = (self._rank[[*cards]] for cards in (suspects, weapons, rooms))
        shown = np.minimum(np.minimum(suspect[:, None], weapon)[:, :, None], room)
        answers = self._answer_at.take(shown.reshape(-1, shown.shape[-1]))
        return self._expected_gain(answers).reshape(shown.shape[:-1])

    def best_by_room(self) -> Weights:
        """The best value in each room, of the suggestions that are likely to be best."""
        values = self.of(self._shortlist(SUSPECTS), self._shortlist(WEAPONS), ROOMS)
        best: Weights = values.max(axis=(0, 1), initial=0)
        return best

    def _shortlist(self, cards: Sequence[Card]) -> list[Card]:
        """The likeliest two, and the one that is least in the way of another card's answer."""
        likeliest = sorted(cards, key=lambda card: -self._guilt[card].round(9))[:2]
        last_shown = cards[int((self._rank[[*cards]] @ self._sample.chances).round(9).argmax())]
        return sorted({*likeliest, last_shown})

    def _expected_gain(self, answers: NDArray[np.intp]) -> Weights:
        """For each row of answers, one a deal, the value of the suggestion that gets them."""
        rows, kinds = len(answers), int(answers.max()) + 1
        cells = answers * rows + np.arange(rows)[:, None]
        chances = np.tile(self._sample.chances, rows)
        by_card = np.zeros(len(CARDS) * kinds * rows)
        for guilty in self._murders:
            by_card += np.bincount((cells + guilty * (kinds * rows)).ravel(), chances, len(by_card))
        after = _weighted_utility(by_card.reshape(-1, kinds, rows)).sum(axis=0)
        gain: Weights = after - _weighted_utility(self._guilt)
        return gain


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
