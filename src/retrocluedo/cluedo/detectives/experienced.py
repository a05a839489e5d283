"""Level 3, who deduces exactly and weighs up everything else."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import Card, Theory
from retrocluedo.cluedo.detectives.beliefs import Beliefs, beliefs_in
from retrocluedo.cluedo.detectives.detective import by_category
from retrocluedo.cluedo.detectives.intermediate import Intermediate
from retrocluedo.cluedo.detectives.plans import Plan
from retrocluedo.cluedo.hands import mask_of
from retrocluedo.cluedo.odds import open_theories
from retrocluedo.cluedo.record import Record, record_of
from retrocluedo.cluedo.state import Option

NEGLIGIBLE = 0.003  # As a chance, and as the worth of a question.
SECOND_CHANCE = 0.75  # That one more turn puts a wrong guess right.

_LAST_CHOICE = (Option.ACCUSE, Option.END_TURN)


@lru_cache(maxsize=8)
def _candidates(record: Record) -> list[list[Card]]:
    theories = open_theories(record.evidence())
    return by_category(mask_of(card for theory in theories for card in theory))


class Experienced(Intermediate):
    bluff = 0.12  # The worth of naming a card of its own, so that the passes tell rivals less.
    call_away = 3.0  # The worth of taking a rival's chance of winning next turn from 1 to 0.

    @cached_property
    def beliefs(self) -> Beliefs | None:
        return beliefs_in(self.view, self.seat)

    @cached_property
    def plan(self) -> Plan | None:
        """None if it expects to learn nothing. It then checks its beliefs as level 2 would."""
        if self.beliefs is None or self.beliefs.room_values.max() < NEGLIGIBLE:
            return None
        return Plan(self.view, self.beliefs)

    def candidates(self) -> Sequence[Sequence[Card]]:
        return _candidates(record_of(self.view))

    def accusation(self) -> Theory | None:
        if self.beliefs is None or self.all_walled_in():
            return super().accusation()
        murders = self.beliefs.murders
        likeliest = max(murders, key=murders.__getitem__)
        if self.view.options == _LAST_CHOICE:
            chance_of_another_turn = Plan(self.view, self.beliefs).chance_of_another_turn()
            if self.should_guess(murders[likeliest], chance_of_another_turn):
                return likeliest
        # Every deal that it believes in fits the facts, so two murders save an exact count.
        return super().accusation() if len(murders) == 1 else None

    def should_guess(self, chance: float, chance_of_another_turn: float) -> bool:
        """Whether a guess is less likely to be wrong than a rival is to win first if it waits."""
        by_waiting = chance_of_another_turn * (chance + (1 - chance) * SECOND_CHANCE)
        return chance > by_waiting + NEGLIGIBLE

    def cost(self, place: Place) -> float:
        return super().cost(place) if self.plan is None else self.plan.cost(place)

    def suggestion(self, room: Card) -> Theory:
        if self.plan is None:
            return super().suggestion(room)
        worth = self.plan.suggestions(room, self.bluff, self.call_away)
        return self.least(worth, lambda theory: -worth[theory])
