"""Level 2's sheet of ticks and crosses. Sets of cards are masks of ``1 << card``."""

from collections.abc import Sequence
from copy import copy

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.odds.masks import CATEGORY_MASKS, PACK, mask_of
from retrocluedo.cluedo.state import Enquiry


class Sheet:
    """Who holds what and who may hold what, as far as simple steps lead.

    All that it marks is true, but it can miss what follows only from several notes together.
    """

    def __init__(self, hand_sizes: Sequence[int], seat: int, hand: int, face_up: int = 0) -> None:
        # A row a seat, then a row for each murder card as if it were a hand of one.
        self._seats = len(hand_sizes)
        self._sizes = (*hand_sizes, 1, 1, 1)
        rows = [PACK] * self._seats + [*CATEGORY_MASKS]
        self._may_hold = [cards & ~(hand | face_up) for cards in rows]
        self._holds = [0] * len(rows)
        self._holds[seat] = self._may_hold[seat] = hand
        self._one_of: set[tuple[int, int]] = set()

    def copy(self) -> "Sheet":
        twin = copy(self)
        twin._holds, twin._may_hold = self._holds.copy(), self._may_hold.copy()
        twin._one_of = self._one_of.copy()
        return twin

    def note(self, enquiry: Enquiry) -> None:
        cards = mask_of(enquiry.theory)
        for seat in enquiry.passed:
            self._may_hold[seat] &= ~cards
        if enquiry.refuter is not None:
            self._one_of.add((enquiry.refuter, cards))
            if enquiry.card is not None:
                self._holds[enquiry.refuter] |= 1 << enquiry.card

    def candidates(self) -> int:
        """The cards that may be in the envelope."""
        return sum(self._may_hold[self._seats :])

    def crosses(self, card: Card) -> int:
        """How many players are known to lack it."""
        return sum(not cards >> card & 1 for cards in self._may_hold[: self._seats])

    def deduce(self) -> None:
        """Take simple steps until nothing more follows."""
        before = None
        while before != (marks := self._holds + self._may_hold):
            before = marks
            self._follow_notes()
            self._give_each_card_one_owner()
            self._fill_hands()

    def _follow_notes(self) -> None:
        for seat, cards in self._one_of:
            if (left := cards & self._may_hold[seat]).bit_count() == 1:
                self._holds[seat] |= left

    def _give_each_card_one_owner(self) -> None:
        possible = disputed = held = 0
        for holds, may_hold in zip(self._holds, self._may_hold, strict=True):
            disputed |= possible & may_hold
            possible |= may_hold
            held |= holds
        for row, holds in enumerate(self._holds):
            self._may_hold[row] &= holds | ~held
            self._holds[row] |= self._may_hold[row] & ~disputed

    def _fill_hands(self) -> None:
        for row, size in enumerate(self._sizes):
            if self._holds[row].bit_count() == size:
                self._may_hold[row] = self._holds[row]
            elif self._may_hold[row].bit_count() == size:
                self._holds[row] = self._may_hold[row]
