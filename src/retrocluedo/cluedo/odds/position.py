"""What is still open in a record of any edition, once the cards whose place is plain are set aside.

Sets of cards are masks. A clause is a set of which its owner holds at least one.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from retrocluedo.cluedo.evidence import ENVELOPE, Has, HasOneOf, Lacks, NotMurder
from retrocluedo.cluedo.odds.hands import mask_of
from retrocluedo.cluedo.records.record import Record


@dataclass
class OwnerMasks:
    size: int
    """The most cards that it holds."""
    may_be_short: bool
    """Whether it may hold one fewer."""
    allowed: int
    held: int = 0
    clauses: set[int] = field(default_factory=set)

    @property
    def open(self) -> int:
        return self.allowed & ~self.held

    @property
    def room(self) -> int:
        return self.size - self.held.bit_count()


class Masks:
    def __init__(self, record: Record) -> None:
        self._pack = pack = (1 << len(record.pack.labels)) - 1
        unknown = record.sizes.count(None)
        shared = record.pack.dealt - sum(filter(None, record.sizes))
        larger = -(-shared // unknown) if unknown else 0
        self.short_hands = larger * unknown - shared
        """How many of the hands of unknown size are a card short of the others."""
        self.owners = [
            OwnerMasks(
                larger if size is None else size, size is None and self.short_hands > 0, pack
            )
            for size in record.sizes
        ]
        categories = {*map(mask_of, record.pack.categories)}
        self.owners.append(OwnerMasks(len(categories), False, pack, clauses=categories))
        for fact in record.facts:
            match fact:
                case Lacks():
                    self.owners[fact.owner].allowed &= ~mask_of(fact.cards)
                case HasOneOf():
                    self.owners[fact.owner].clauses.add(mask_of(fact.cards))
                case Has():
                    self.owners[fact.owner].held |= mask_of(fact.cards)
                case NotMurder():
                    self.owners[ENVELOPE].clauses.add(pack ^ mask_of(fact.theory))
        self._categories = [*map(mask_of, record.pack.categories)]
        self.plainly_untrue = not self._settle()

    def groups(self) -> list[list[int]]:
        """The open cards, with those together that nothing tells apart."""
        masks = [mask for owner in self.owners for mask in (owner.open, *owner.clauses)]
        alike = defaultdict(list)
        for card in range(self._pack.bit_length()):
            if any(signature := tuple(mask >> card & 1 for mask in masks)):
                alike[signature].append(card)
        return [*alike.values()]

    def _settle(self) -> bool:
        """Draw the plain conclusions until there are no more. False at a contradiction."""
        before = None
        while (now := [(owner.allowed, owner.held) for owner in self.owners]) != before:
            before, envelope = now, self.owners[ENVELOPE]
            for category in self._categories:
                if envelope.held & category:
                    envelope.allowed &= ~category | envelope.held
            if not all(map(self._narrow, self.owners)):
                return False
        return reduce(or_, (owner.allowed for owner in self.owners)) == self._pack

    def _narrow(self, owner: OwnerMasks) -> bool:
        others = [other for other in self.owners if other is not owner]
        owner.allowed &= ~reduce(or_, (other.held for other in others))
        owner.held |= owner.allowed & ~reduce(or_, (other.allowed for other in others))
        owner.clauses = {c & owner.allowed for c in owner.clauses if not c & owner.held}
        owner.held |= reduce(or_, (c for c in owner.clauses if c.bit_count() == 1), 0)
        spare = owner.open.bit_count() - (owner.room - owner.may_be_short)
        if owner.held & ~owner.allowed or 0 in owner.clauses or owner.room < 0 or spare < 0:
            return False
        if not owner.room:
            owner.allowed = owner.held
        elif not spare:
            owner.held = owner.allowed
        return True
