"""Facts as masks of ``1 << card``: what each owner holds, may hold, and holds at least one of.

Both counters start from these: `counting` for our own game, and `grouped_counting` for any pack.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from math import ceil

from retrocluedo.cluedo.cards import CARDS, CATEGORIES
from retrocluedo.cluedo.evidence import ENVELOPE, Fact, Has, HasOneOf, Lacks, NotMurder
from retrocluedo.cluedo.records.pack import CLASSIC, Pack


def mask_of(cards: Iterable[int]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def bits_of(mask: int) -> Iterator[int]:
    """Each as a mask of its own, from the lowest."""
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


PACK = mask_of(CARDS)
CATEGORY_MASKS = tuple(map(mask_of, CATEGORIES))


@dataclass
class OwnerMasks:
    size: int
    """The most cards that it holds."""
    allowed: int
    held: int = 0
    clauses: set[int] = field(default_factory=set)
    """It holds at least one card of each."""
    may_be_short: bool = False
    """Whether it may hold one card fewer than `size`."""

    @property
    def least(self) -> int:
        """The fewest cards that it holds."""
        return self.size - 1 if self.may_be_short else self.size

    @property
    def open(self) -> int:
        return self.allowed & ~self.held

    @property
    def room(self) -> int:
        return self.size - self.held.bit_count()

    def fill_hand(self) -> bool:
        """Draw the plain conclusions from its own clauses and size. False at a contradiction."""
        self.clauses = {clause & self.allowed for clause in self.clauses if not clause & self.held}
        for clause in self.clauses:
            if clause.bit_count() == 1:
                self.held |= clause
        spare = self.allowed.bit_count() - self.least
        if self.held & ~self.allowed or 0 in self.clauses or self.room < 0 or spare < 0:
            return False
        if not self.room:
            self.allowed = self.held
        elif not spare:
            self.held = self.allowed
        return True


class Masks:
    def __init__(
        self, sizes: Sequence[int | None], facts: Iterable[Fact], pack: Pack = CLASSIC
    ) -> None:
        """Hands whose size is None share the other cards as evenly as can be."""
        self.pack = pack
        self._all_cards = all_cards = (1 << len(pack.labels)) - 1
        unknown = sizes.count(None)
        shared = pack.dealt - sum(size for size in sizes if size is not None)
        larger = ceil(shared / unknown) if unknown else 0
        self.short_hands = larger * unknown - shared
        """How many of the hands of unknown size are a card short of the others."""
        self.owners = [
            OwnerMasks(larger, all_cards, may_be_short=self.short_hands > 0)
            if size is None
            else OwnerMasks(size, all_cards)
            for size in (*sizes, len(pack.sizes))
        ]
        """The envelope is last."""
        for fact in facts:
            match fact:
                case Lacks():
                    self.owners[fact.owner].allowed &= ~mask_of(fact.cards)
                case HasOneOf():
                    self.owners[fact.owner].clauses.add(mask_of(fact.cards))
                case Has():
                    self.owners[fact.owner].held |= mask_of(fact.cards)
                case NotMurder():
                    self.owners[ENVELOPE].clauses.add(all_cards ^ mask_of(fact.theory))

    def combined(self, others: Iterable["Masks"]) -> "Masks":
        """A copy that has the facts of the others too. They must be about the same table."""
        both = copy(self)
        both.owners = [
            OwnerMasks(owner.size, owner.allowed, owner.held, {*owner.clauses}, owner.may_be_short)
            for owner in self.owners
        ]
        for other in others:
            for ours, theirs in zip(both.owners, other.owners, strict=True):
                ours.allowed &= theirs.allowed
                ours.held |= theirs.held
                ours.clauses |= theirs.clauses
        return both

    def fit(self, deal: Sequence[int]) -> bool:
        """Whether the facts are true when each owner has that hand."""
        for owner, hand in zip(self.owners, deal, strict=True):
            if hand & ~owner.allowed or owner.held & ~hand:
                return False
            for clause in owner.clauses:
                if not clause & hand:
                    return False
        return True

    def give_each_card_one_owner(self) -> None:
        """Deny each owner the cards that others hold, and give it those that no other can.

        At a contradiction, some owner is left holding a card that it is not allowed.
        """
        for owner in self.owners:
            held_elsewhere = allowed_elsewhere = 0
            for other in self.owners:
                if other is not owner:
                    held_elsewhere |= other.held
                    allowed_elsewhere |= other.allowed
            owner.allowed &= ~held_elsewhere
            owner.held |= self._all_cards & ~allowed_elsewhere

    def settle(self) -> bool:
        """Draw the plain conclusions until there are no more. False at a contradiction."""
        categories = [mask_of(cards) for cards in self.pack.categories]
        envelope = self.owners[ENVELOPE]
        envelope.clauses.update(categories)
        while True:
            before = self.state()
            for category in categories:
                if envelope.held & category:
                    envelope.allowed &= ~category | envelope.held
            self.give_each_card_one_owner()
            if not all(owner.fill_hand() for owner in self.owners):
                return False
            if self.state() == before:
                return True

    def state(self) -> list[tuple[int, int]]:
        """What each owner holds and is allowed, to compare with a later state."""
        return [(owner.held, owner.allowed) for owner in self.owners]

    def groups(self) -> list[list[int]]:
        """The open cards, with those together that nothing tells apart."""
        masks = [mask for owner in self.owners for mask in (owner.open, *owner.clauses)]
        alike = defaultdict(list)
        for card in range(len(self.pack.labels)):
            signature = tuple(mask >> card & 1 for mask in masks)
            if any(signature):
                alike[signature].append(card)
        return list(alike.values())
