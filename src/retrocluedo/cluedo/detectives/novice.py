"""Level 1, who learns only from its own suggestions."""

from collections.abc import Sequence
from functools import cached_property

from retrocluedo.cluedo.cards import CATEGORIES, Card, Theory
from retrocluedo.cluedo.detectives.detective import Detective


class Novice(Detective):
    @cached_property
    def _open(self) -> list[list[Card]]:
        crossed_off = {*self.view.hand, *self.view.face_up}
        unrefuted: set[Card] = set()
        for enquiry in self.view.enquiries:
            if enquiry.suggester != self.seat:
                continue
            if enquiry.card is None:
                unrefuted.update(enquiry.theory)
            else:
                crossed_off.add(enquiry.card)
        left = [[card for card in cards if card not in crossed_off] for cards in CATEGORIES]
        return [[card for card in cards if card in unrefuted] or cards for cards in left]

    def candidates(self) -> Sequence[Sequence[Card]]:
        return self._open

    def suggestion(self, room: Card) -> Theory:
        suspects, weapons, _ = self._open
        return self.rng.choice(suspects), self.rng.choice(weapons), room
