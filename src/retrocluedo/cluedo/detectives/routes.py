"""How many turns it takes to reach each room, on average, by die and passage."""

from functools import cache, lru_cache
from math import inf

import numpy as np
from numpy.typing import NDArray

from retrocluedo.cluedo import board
from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import ROOMS, Card
from retrocluedo.cluedo.detectives.read_only import read_only
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.view import View

_PLACES: list[Place] = [*board.CORRIDOR, *ROOMS]
PLACES = {place: row for row, place in enumerate(_PLACES)}

Routes = dict[Card, dict[Place, float]]
"""By room, the turns from each place. They are infinite where there is no way."""


def routes_in(view: View) -> Routes:
    """The routes round the pieces of players who are out, since those may never move again.

    They are the caller's own copy.
    """
    return {room: turns.copy() for room, turns in _routes(_obstructed(view), view.rules).items()}


def route_table(view: View) -> NDArray[np.float64]:
    """The same, with a row for each of `PLACES` and a column for each room."""
    return _table(_obstructed(view), view.rules)


def _obstructed(view: View) -> frozenset[Place]:
    return frozenset(place for place in map(view.place, view.out) if not isinstance(place, Card))


@lru_cache(maxsize=16)
def _table(obstructed: frozenset[Place], rules: Rules) -> NDArray[np.float64]:
    routes = _routes(obstructed, rules)
    return read_only(np.array([[routes[room][place] for room in ROOMS] for place in PLACES]))


@cache
def _throws(steps: int, rules: Rules) -> float:
    """The mean number of throws that make at least this many steps."""
    if steps <= 0:
        return 0
    return 1 + sum(_throws(steps - throw, rules) for throw in rules.throws) / len(rules.throws)


@lru_cache(maxsize=16)
def _routes(obstructed: frozenset[Place], rules: Rules) -> Routes:
    routes: Routes = {}
    for room in ROOMS:
        routes[room] = dict.fromkeys(PLACES, inf)
        for place, steps in board.steps_from(room, obstructed).items():
            routes[room][place] = _throws(steps, rules)
        if room in board.PASSAGES:
            routes[room][board.PASSAGES[room]] = 1
    for via in ROOMS:
        for turns in routes.values():
            for place, first_leg in routes[via].items():
                turns[place] = min(turns[place], first_leg + turns[via])
    return routes
