"""The names that the usual boxes give the same twenty-one cards."""

from functools import cache

from msgspec import Struct

from retrocluedo.cluedo.cards import CARDS, SUSPECTS, Card
from retrocluedo.cluedo.records.pack import CLASSIC, Pack

_AMERICAN = {
    Card.SCARLETT: "Miss Scarlet",
    Card.GREEN: "Mr Green",
    Card.DAGGER: "Knife",
    Card.LEAD_PIPING: "Lead Pipe",
    Card.SPANNER: "Wrench",
}


class Edition(Struct, frozen=True, forbid_unknown_fields=True):
    american: bool = False
    orchid: bool = False
    """Whether Dr Orchid takes the place of Mrs White."""

    def full_name(self, card: int) -> str:
        """With a suspect's title."""
        card = Card(card)
        if self.orchid and card is Card.WHITE:
            return "Dr Orchid"
        return _AMERICAN.get(card, card.full_name) if self.american else card.full_name

    def label(self, card: int) -> str:
        name = self.full_name(card)
        return name.split()[-1] if card in SUSPECTS else name

    @property
    def pack(self) -> Pack:
        return _pack_of(self)


BRITISH = Edition()


@cache
def _pack_of(edition: Edition) -> Pack:
    if edition == BRITISH:
        return CLASSIC
    return Pack(tuple(map(edition.label, CARDS)), CLASSIC.sizes)
