"""How many turns it takes to reach each room, on average, by die and passage."""

from functools import cache, lru_cache
from math import inf

from retrocluedo.cluedo import board
from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import ROOMS, Card
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.view import View

Routes = dict[Card, dict[Place, float]]
"""By room, the turns from each place. They are infinite where there is no way."""


def routes_in(view: View) -> Routes:
    """The routes round the pieces of players who are out, since those may never move again."""
    places = map(view.place, view.out)
    return _routes(frozenset(place for place in places if not isinstance(place, Card)), view.rules)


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
        routes[room] = dict.fromkeys((*board.CORRIDOR, *ROOMS), inf)
        for place, steps in board.steps_from(room, obstructed).items():
            routes[room][place] = _throws(steps, rules)
        if room in board.PASSAGES:
            routes[room][board.PASSAGES[room]] = 1
    for via in ROOMS:
        for turns in routes.values():
            for place, first_leg in routes[via].items():
                turns[place] = min(turns[place], first_leg + turns[via])
    return routes
