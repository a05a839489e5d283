"""Level 3, who deduces exactly and weighs up everything else."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import CATEGORIES, ROOMS, Card, Theory
from retrocluedo.cluedo.detectives.guesswork import spread_of
from retrocluedo.cluedo.detectives.hunches import hunches
from retrocluedo.cluedo.detectives.intermediate import Intermediate
from retrocluedo.cluedo.detectives.questions import gains
from retrocluedo.cluedo.hands import possible_hands
from retrocluedo.cluedo.odds import open_theories
from retrocluedo.cluedo.record import Record


@lru_cache(maxsize=8)
def _candidates(record: Record) -> list[list[Card]]:
    possible = {card for theory in open_theories(record.evidence()) for card in theory}
    return [[card for card in cards if card in possible] for cards in CATEGORIES]


@lru_cache(maxsize=8)
def _gains(record: Record, asked: tuple[int, ...]) -> dict[Theory, float]:
    hands = possible_hands(record.evidence())
    assert hands is not None
    spread = spread_of(hands, hunches(record, hands))
    return gains(spread, asked) if len(spread.deals) else {}


class Experienced(Intermediate):
    def candidates(self) -> Sequence[Sequence[Card]]:
        return _candidates(self.record)

    @cached_property
    def gains(self) -> dict[Theory, float]:
        order = self.view.clockwise
        at = order.index(self.seat)
        found = _gains(self.record, order[at + 1 :] + order[:at])
        return found if max(found.values(), default=0) > 0.01 else {}

    @cached_property
    def _worth(self) -> dict[Place, float]:
        worth: dict[Place, float] = dict.fromkeys(ROOMS, 0)
        for (_, _, room), gain in self.gains.items():
            worth[room] = max(worth[room], gain)
        return worth

    def cost(self, place: Place) -> float:
        if not self.gains:
            return super().cost(place)
        worth = self._worth
        later: float = max(
            worth[room] * (0.4 if room == place else 0.6 ** self.routes[room][place])
            for room in ROOMS
        )
        return -worth.get(place, 0) - 1.5 * later

    def suggestion(self, room: Card) -> Theory:
        if not self.gains:
            return super().suggestion(room)
        return self.least((t for t in self.gains if t[2] == room), lambda t: -self.gains[t])
