"""Level 1, who learns only from its own suggestions."""

from collections.abc import Sequence
from functools import cached_property

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import CATEGORIES, ROOMS, Card, Theory
from retrocluedo.cluedo.detectives.detective import Detective


class Novice(Detective):
    @cached_property
    def _open(self) -> list[list[Card]]:
        crossed_off = set(self.view.hand)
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

    @cached_property
    def _goals(self) -> list[Card]:
        """The rooms not ruled out and, once the room is known, its own: nobody can show those."""
        rooms = self._open[-1]
        return rooms if rooms[1:] else rooms + [card for card in self.view.hand if card in ROOMS]

    def candidates(self) -> Sequence[Sequence[Card]]:
        return self._open

    def cost(self, place: Place) -> float:
        return self.turns_to(self._goals, place)

    def suggestion(self, room: Card) -> Theory:
        suspects, weapons, _ = self._open
        return self.rng.choice(suspects), self.rng.choice(weapons), room
