"""A careful player's sheet of ticks and crosses. Sets of cards are masks of ``1 << card``."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo.cards import CARDS, CATEGORIES
from retrocluedo.cluedo.hands import PACK, Hands, holdings, mask_of
from retrocluedo.cluedo.state import Enquiry

CATEGORY_MASKS = tuple(map(mask_of, CATEGORIES))


class Sheet:
    """Who holds what and who may hold what, as far as simple steps lead.

    All that it marks is true, but it can miss what follows only from several notes together.
    It is kept in one copy for each of the `hands` that its owner may have, so that level 3 can
    follow a rival's reasoning through many deals at once.
    """

    def __init__(
        self, hand_sizes: Sequence[int], seat: int, hands: Hands, face_up: int = 0
    ) -> None:
        # A row a seat, then a row for each murder card as if it were a hand of one.
        self._seats = len(hand_sizes)
        self._sizes = np.array([*hand_sizes, 1, 1, 1], np.uint8)[:, None]
        rows = np.array([PACK] * self._seats + [*CATEGORY_MASKS], np.int32)
        self._may_hold = rows[:, None] & ~(hands | face_up)
        self._holds = np.zeros_like(self._may_hold)
        self._holds[seat] = self._may_hold[seat] = hands
        self._one_of: list[set[int]] = [set() for _ in hand_sizes]

    def note_answers(self, enquiry: Enquiry) -> None:
        """Note what everybody at the table learns from a suggestion."""
        cards = mask_of(enquiry.theory)
        for seat in enquiry.passed:
            self._may_hold[seat] &= ~cards
        if enquiry.refuter is not None:
            self._one_of[enquiry.refuter].add(cards)

    def tick(self, seat: int, cards: Hands | int) -> None:
        self._holds[seat] |= cards

    def candidates(self) -> Hands:
        """For each copy, the cards that may be in the envelope."""
        cards: Hands = np.bitwise_or.reduce(self._may_hold[self._seats :])
        return cards

    def crosses(self) -> NDArray[np.uint8]:
        """By copy and card, how many players are known to lack it."""
        lacks = holdings(~self._may_hold[: self._seats]).reshape(self._seats, -1, len(CARDS))
        crosses: NDArray[np.uint8] = lacks.sum(axis=0, dtype=np.uint8)
        return crosses

    def deduce(self) -> None:
        """Take simple steps until nothing more follows."""
        before = None
        while before != (marks := self._holds.tobytes() + self._may_hold.tobytes()):
            before = marks
            self.deduce_once()

    def deduce_once(self) -> None:
        """Take each kind of step once."""
        self._follow_notes()
        self._give_each_card_one_owner()
        self._fill_hands()

    def _follow_notes(self) -> None:
        most = max(map(len, self._one_of))
        notes = np.array([[*cards] + [0] * (most - len(cards)) for cards in self._one_of], np.int32)
        left = notes[:, :, None] & self._may_hold[: self._seats, None]
        self._holds[: self._seats] |= np.bitwise_or.reduce(left * (left & left - 1 == 0), axis=1)

    def _give_each_card_one_owner(self) -> None:
        possible, disputed = np.zeros_like(self._holds[:2])
        for cards in self._may_hold:
            disputed |= possible & cards
            possible |= cards
        self._may_hold &= self._holds | ~np.bitwise_or.reduce(self._holds)
        self._holds |= self._may_hold & ~disputed

    def _fill_hands(self) -> None:
        self._may_hold *= np.bitwise_count(self._holds) < self._sizes
        self._may_hold |= self._holds
        self._holds |= self._may_hold * (np.bitwise_count(self._may_hold) == self._sizes)
