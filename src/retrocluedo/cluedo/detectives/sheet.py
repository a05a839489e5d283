"""A careful player's sheet of ticks and crosses. Sets of cards are masks of ``1 << card``."""

from functools import lru_cache

from retrocluedo.cluedo.cards import CATEGORIES, Card
from retrocluedo.cluedo.evidence import ENVELOPE, Evidence, Has, HasOneOf, Lacks, Owner
from retrocluedo.cluedo.hands import PACK, mask_of

_mask_of = lru_cache(maxsize=1024)(mask_of)
_CATEGORIES = tuple(map(mask_of, CATEGORIES))


class Sheet:
    """Who `holds` what and who `may_hold` what, by owner, as far as simple steps lead.

    All that it marks is true, but it can miss what follows only from several notes together.
    """

    def __init__(self, evidence: Evidence) -> None:
        owners = len(evidence.hand_sizes) + 1
        self.holds = [0] * owners
        self.may_hold = [PACK] * owners
        # Each is an owner, some cards, and exactly how many of them the owner holds.
        self._quotas = [(seat, PACK, size) for seat, size in enumerate(evidence.hand_sizes)]
        self._quotas += [(ENVELOPE, category, 1) for category in _CATEGORIES]
        self._one_of: list[tuple[Owner, int]] = []
        for fact in evidence.facts:
            if type(fact) is Lacks:
                self.may_hold[fact.owner] &= ~_mask_of(fact.cards)
            elif type(fact) is HasOneOf:
                self._one_of.append((fact.owner, _mask_of(fact.cards)))
            elif type(fact) is Has:
                self.holds[fact.owner] |= _mask_of(fact.cards)
        self._settle()

    def candidates(self) -> list[list[Card]]:
        """The suspects, the weapons and the rooms that may be in the envelope."""
        possible = self.may_hold[ENVELOPE]
        return [[card for card in cards if possible >> card & 1] for cards in CATEGORIES]

    def crosses(self, card: Card) -> int:
        """How many owners are known to lack a card."""
        return sum(not cards >> card & 1 for cards in self.may_hold)

    def _settle(self) -> None:
        before = None
        while before != (marks := self.holds + self.may_hold):
            before = marks
            self._give_each_card_one_owner()
            self._fill_quotas()
            self._follow_notes()

    def _give_each_card_one_owner(self) -> None:
        placed = possible = disputed = 0
        for holds, may_hold in zip(self.holds, self.may_hold, strict=True):
            placed |= holds
            disputed |= possible & may_hold
            possible |= may_hold
        for owner, holds in enumerate(self.holds):
            self.may_hold[owner] &= holds | ~placed
            self.holds[owner] |= self.may_hold[owner] & ~disputed

    def _fill_quotas(self) -> None:
        for owner, cards, quota in self._quotas:
            if (self.holds[owner] & cards).bit_count() == quota:
                self.may_hold[owner] &= self.holds[owner] | ~cards
            elif (self.may_hold[owner] & cards).bit_count() == quota:
                self.holds[owner] |= self.may_hold[owner] & cards

    def _follow_notes(self) -> None:
        for owner, cards in self._one_of:
            if (left := cards & self.may_hold[owner]).bit_count() == 1:
                self.holds[owner] |= left
