"""Where level 3 goes and what it asks there, in the units of `suggestion_values`."""

from functools import cached_property
from itertools import product

import numpy as np

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import ROOMS, SUSPECTS, WEAPONS, Card, Theory
from retrocluedo.cluedo.detectives.beliefs import Beliefs
from retrocluedo.cluedo.detectives.deal_sampler import Weights
from retrocluedo.cluedo.detectives.opponent_model import OpponentModel
from retrocluedo.cluedo.detectives.routes import PLACES, route_table
from retrocluedo.cluedo.view import View

NEXT_ROOM = 2.3  # The weight of the best room to go on to, against the room it is in.
TURN_DISCOUNT = 0.6  # What is left of a room's worth after each turn spent before asking there.
FARTHEST = 10  # Turns. A room that is walled off counts as no farther.
FAIR_VALUE = 0.25  # Below this value, the bonuses for bluffing and calling away shrink too.


class Plan:
    def __init__(self, view: View, beliefs: Beliefs) -> None:
        self._view = view
        self._beliefs = beliefs
        self._table = route_table(view)

    def cost(self, place: Place) -> float:
        """The turns from here to the murder room, less the worth of this room and the next."""
        return self._costs[place]

    def suggestions(self, room: Card, bluff: float, call_away: float) -> dict[Theory, float]:
        """The worth of each suggestion in a room."""
        suggestion_values = self._beliefs.suggestion_values.of(SUSPECTS, WEAPONS, [room])[:, :, 0]
        own = [
            np.array([card in self._view.hand for card in cards]) for cards in (SUSPECTS, WEAPONS)
        ]
        bonus = np.add.outer(
            bluff * own[0] + call_away * self._threat_reductions(room), bluff * own[1]
        )
        worth = suggestion_values + bonus * np.clip(suggestion_values / FAIR_VALUE, 0.01, 1)
        return dict(zip(product(SUSPECTS, WEAPONS, [room]), worth.ravel().tolist(), strict=True))

    def chance_of_another_turn(self) -> float:
        """The chance that no rival wins before its next turn."""
        no_winner = self._beliefs.sample.chances
        for rival, opponent in self._rivals_in().items():
            no_winner = no_winner * (1 - opponent.threat(self._turns(self._view.place(rival))))
        return float(no_winner.sum())

    @cached_property
    def _costs(self) -> dict[Place, float]:
        worth = self._beliefs.room_values
        turns = np.minimum(self._table, FARTHEST)
        onward = (worth * TURN_DISCOUNT ** np.maximum(turns, 1)).max(axis=1)
        costs = turns @ self._beliefs.guilt[ROOMS[0] :] - (turns == 0) @ worth - NEXT_ROOM * onward
        return dict(zip(PLACES, costs.tolist(), strict=True))

    def _threat_reductions(self, room: Card) -> Weights:
        """By suspect, how much less of a threat their player is once called into this room."""
        reductions = np.zeros(len(SUSPECTS))
        for rival, opponent in self._rivals_in().items():
            there, here = (opponent.threat(self._turns(p)) for p in (self._view.place(rival), room))
            suspect = self._view.players[rival].character
            reductions[suspect] = self._beliefs.sample.chances @ (there - here)
        return reductions

    def _rivals_in(self) -> dict[int, OpponentModel]:
        opponents = self._beliefs.opponents
        return {rival: opponents[rival] for rival in opponents if rival not in self._view.out}

    def _turns(self, place: Place) -> Weights:
        turns: Weights = self._table[PLACES[place]]
        return turns
