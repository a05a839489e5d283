"""Level 3, who deduces exactly and weighs up everything else."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import ROOMS, Card, Theory
from retrocluedo.cluedo.detectives.beliefs import Beliefs, beliefs_in
from retrocluedo.cluedo.detectives.calls import persistent_caller
from retrocluedo.cluedo.detectives.detective import by_category
from retrocluedo.cluedo.detectives.intermediate import Intermediate
from retrocluedo.cluedo.detectives.plans import Plan
from retrocluedo.cluedo.odds import open_theories
from retrocluedo.cluedo.odds.masks import mask_of
from retrocluedo.cluedo.records.record import Record, record_of
from retrocluedo.cluedo.state import Option, Phase
from retrocluedo.work import Work, finish

# The players' hands in a sample of deals. More are surer, and slower.
HANDS_TO_PLAN, HANDS_TO_GUESS = 1900, 4200
NEGLIGIBLE = 0.003  # A chance, or the worth of a question, that is too small to act on.
SECOND_CHANCE = 0.75  # The chance that one more turn puts a wrong guess right.
OUT_COST = 0.115  # The cost of going out, for each rival, where a win is worth 1.
PATIENCE = 8  # Rounds, after which it watches for being stuck or called to and fro.
LAST_ROUND = 40  # If that has not helped by now, it guesses.

_LAST_CHOICE = (Option.ACCUSE, Option.END_TURN)


@lru_cache(maxsize=8)
def _candidates(record: Record) -> int:
    theories = open_theories(record.evidence())
    return mask_of(card for theory in theories for card in theory)


class Experienced(Intermediate):
    bluff = 0.12  # The worth of naming a card of its own, so that the passes tell rivals less.
    call_away = 3.0  # The worth of taking a rival's chance of winning next turn from 1 to 0.

    @property
    def thinking_frames(self) -> int:
        """Its beliefs change between turns and with an answer, but not as it moves."""
        fresh = Option.ROLL in self.view.options or self.view.options == _LAST_CHOICE
        return len(self.view.players) + 5 if fresh and self.view.phase is Phase.TURN else 0

    @cached_property
    def beliefs(self) -> Beliefs | None:
        return finish(self._forming_beliefs())

    def think(self) -> Work[None]:
        beliefs = yield from self._forming_beliefs()
        yield
        if beliefs and self.view.options != _LAST_CHOICE:
            _ = beliefs.room_values

    def _forming_beliefs(self) -> Work[Beliefs | None]:
        hands = HANDS_TO_GUESS if self.view.options == _LAST_CHOICE else HANDS_TO_PLAN
        return beliefs_in(self.view, self.seat, hands // len(self.view.players))

    @cached_property
    def plan(self) -> Plan | None:
        """None if it expects to learn nothing. It then checks its beliefs as level 2 would."""
        if self.beliefs is None or self.beliefs.room_values.max() < NEGLIGIBLE:
            return None
        return Plan(self.view, self.beliefs)

    @cached_property
    def caller(self) -> int | None:
        """A rival who keeps it from getting anywhere."""
        return persistent_caller(self.view, self.seat) if self.view.round > PATIENCE else None

    def candidates(self) -> Sequence[Sequence[Card]]:
        return by_category(_candidates(record_of(self.view)))

    def accusation(self) -> Theory | None:
        if self.beliefs is None or self.all_walled_in():
            return super().accusation()
        murders = self.beliefs.murders
        likeliest = max(murders, key=murders.__getitem__)
        if self.view.options == _LAST_CHOICE:
            chance_of_another_turn = Plan(self.view, self.beliefs).chance_of_another_turn()
            if self.should_guess(murders[likeliest], chance_of_another_turn):
                return likeliest
        # Every deal in the sample fits the facts. With two murders among them it cannot be sure.
        return super().accusation() if len(murders) == 1 else None

    def should_guess(self, chance: float, chance_of_another_turn: float) -> bool:
        """Whether a guess is worth more than waiting, when a rival may win first."""
        if self.caller is not None and self.view.round >= LAST_ROUND:
            return True
        by_waiting = chance_of_another_turn * (chance + (1 - chance) * SECOND_CHANCE)
        by_guessing = chance - (1 - chance) * OUT_COST * (len(self.view.players) - 1)
        return by_guessing > by_waiting + NEGLIGIBLE

    def cost(self, place: Place) -> float:
        if self.caller is not None:
            # A walk would be undone, so it goes from room to room, and brings the caller along.
            corridor_cost = 0 if isinstance(place, Card) else 0.5
            return self.idle_visits(place) + corridor_cost - self.worth_of(place)
        if self.plan is None:
            return super().cost(place)
        return self.plan.cost(place) + self.idle_visits(place)

    def idle_visits(self, place: Place) -> int:
        """Late in a game, its recent visits to a room that has nothing more to tell."""
        if self.view.round <= PATIENCE or self.worth_of(place) >= NEGLIGIBLE:
            return 0
        visits = [each.theory[-1] for each in self.view.enquiries if each.suggester == self.seat]
        return sum(room == place for room in visits[-PATIENCE:])

    def worth_of(self, place: Place) -> float:
        """The value of the best suggestion there."""
        if self.beliefs is None or not isinstance(place, Card):
            return 0
        return float(self.beliefs.room_values[ROOMS.index(place)])

    def suggestion(self, room: Card) -> Theory:
        if self.caller is not None and self.worth_of(room) < NEGLIGIBLE:
            return self.view.players[self.caller].character, self.card_to_name(1), room
        if self.plan is None:
            return super().suggestion(room)
        worth = self.plan.suggestions(room, self.bluff, self.call_away)
        return self.least(worth, lambda theory: -worth[theory])
