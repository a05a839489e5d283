"""Finds one deal that fits some facts, which is far less work than counting them all.

Leave aside the clauses, which say "one of these", and a deal is a perfect matching between the
cards and the places in the hands. Augmenting paths find one, or show that there is none. If that
deal fails a clause, the search branches on which of the clause's cards the owner holds.
"""

from collections.abc import Iterator

from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.odds.masks import Masks, bits_of, mask_of

Deal = list[int]
"""Each owner's hand, as a mask."""


def trials(masks: Masks) -> Iterator[Deal | None]:
    """None for each position that is tried in vain, and a deal for each that succeeds.

    It ends with no deal only if none fits. The masks are spoilt.
    """
    waiting = [masks]
    while waiting:
        masks = waiting.pop()
        deal = _matching(masks) if masks.settle() else None
        if deal is None:
            yield None
        elif unmet := [
            (clause.bit_count(), number, clause)
            for number, (owner, hand) in enumerate(zip(masks.owners, deal, strict=True))
            for clause in owner.clauses
            if not clause & hand
        ]:
            _, number, clause = min(unmet)
            for card in bits_of(clause):
                waiting.append(masks.combined([]))
                waiting[-1].owners[number].held |= card
                masks.owners[number].allowed &= ~card
            yield None
        else:
            yield deal


def _matching(masks: Masks) -> Deal | None:
    """A deal that fits the settled masks, but for their clauses.

    A hand that is a card short holds a blank in its place.
    """
    cards = len(masks.pack.labels)
    blanks = mask_of(range(cards, cards + masks.short_hands))
    places: list[tuple[int, int]] = []  # An owner, and the cards that could fill the place.
    for number, owner in enumerate(masks.owners[:ENVELOPE]):
        if owner.room:
            places += [(number, owner.open)] * (owner.room - 1)
            places.append((number, owner.open | blanks if owner.may_be_short else owner.open))
    envelope = masks.owners[ENVELOPE]
    for category in map(mask_of, masks.pack.categories):
        if not envelope.held & category:
            places.append((ENVELOPE, envelope.open & category))

    place_of: dict[int, int] = {}
    taken = tried = 0

    def fill(place: int) -> bool:
        """Give it a free card, or one from a place that can be filled again."""
        nonlocal taken, tried
        _, choices = places[place]
        for card in bits_of(choices & ~taken or choices & ~tried):
            if not card & tried:
                tried |= card
                if not card & taken or fill(place_of[card]):
                    place_of[card] = place
                    taken |= card
                    return True
        return False

    for place in range(len(places)):
        tried = 0
        if not fill(place):
            return None
    deal = [owner.held for owner in masks.owners]
    for card, place in place_of.items():
        number, _ = places[place]
        deal[number] |= card & ~blanks
    return deal
