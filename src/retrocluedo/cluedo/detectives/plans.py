"""Where level 3 goes and what it asks there. Worth is in the units of `questions.gains`."""

from itertools import product

import numpy as np

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import ROOMS, SUSPECTS, WEAPONS, Card, Theory
from retrocluedo.cluedo.detectives.beliefs import Beliefs
from retrocluedo.cluedo.detectives.deal_sampler import Weights
from retrocluedo.cluedo.detectives.opponent_model import Mind
from retrocluedo.cluedo.detectives.routes import routes_in
from retrocluedo.cluedo.view import View

NEXT_ROOM = 2.3  # The weight of the best room to go on to, against the room it is in.
EACH_TURN = 0.6  # What is left of a room's worth after each turn spent before asking there.
FARTHEST = 10  # Turns. A room that is walled off counts as no farther.
FAIR_QUESTION = 0.25  # In a question worth less, tricks count for less: learning comes first.


class Plan:
    def __init__(self, view: View, beliefs: Beliefs) -> None:
        self._view = view
        self._beliefs = beliefs
        self._routes = routes_in(view)

    def cost(self, place: Place) -> float:
        """The turns from here to the murder room, less the worth of this room and the next."""
        worth = self._beliefs.rooms_worth
        turns = np.minimum(self._turns(place), FARTHEST)
        onward = (worth * EACH_TURN ** np.maximum(turns, 1)).max()
        return float(turns @ self._beliefs.rooms - worth @ (turns == 0) - NEXT_ROOM * onward)

    def suggestions(self, room: Card, bluff: float, drag: float) -> dict[Theory, float]:
        """The worth of each suggestion in a room."""
        gains = self._beliefs.gains[:, :, ROOMS.index(room)]
        own = [np.isin(cards, self._view.hand) for cards in (SUSPECTS, WEAPONS)]
        tricks = np.add.outer(bluff * own[0] + drag * self._setbacks(room), bluff * own[1])
        worth = gains + tricks * np.clip(gains / FAIR_QUESTION, 0.01, 1)
        return dict(zip(product(SUSPECTS, WEAPONS, [room]), worth.ravel().tolist(), strict=True))

    def time_left(self) -> float:
        """The chance that no rival wins before its next turn."""
        spared = self._beliefs.spread.chances
        for rival, mind in self._rivals_in().items():
            spared = spared * (1 - mind.threat(self._turns(self._view.place(rival))))
        return float(spared.sum())

    def _setbacks(self, room: Card) -> Weights:
        """By suspect, how much less of a threat their player is once called into this room."""
        setbacks = np.zeros(len(SUSPECTS))
        for rival, mind in self._rivals_in().items():
            there, here = (mind.threat(self._turns(p)) for p in (self._view.place(rival), room))
            suspect = self._view.players[rival].character
            setbacks[suspect] = self._beliefs.spread.chances @ (there - here)
        return setbacks

    def _rivals_in(self) -> dict[int, Mind]:
        minds = self._beliefs.minds
        return {rival: minds[rival] for rival in minds if rival not in self._view.out}

    def _turns(self, place: Place) -> Weights:
        return np.array([self._routes[room][place] for room in ROOMS])
