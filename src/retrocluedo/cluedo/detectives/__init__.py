"""The computer players. A detective gets a view, never the game."""

from collections.abc import Sequence
from random import Random

from retrocluedo.cluedo.detectives.detective import Detective
from retrocluedo.cluedo.detectives.experienced import Experienced
from retrocluedo.cluedo.detectives.intermediate import Intermediate
from retrocluedo.cluedo.detectives.novice import Novice
from retrocluedo.cluedo.events import Event, ReadCard
from retrocluedo.cluedo.game import Game, Phase
from retrocluedo.cluedo.setup import HUMAN
from retrocluedo.cluedo.view import view_of

DETECTIVES: dict[int, type[Detective]] = {1: Novice, 2: Intermediate, 3: Experienced}
STAND_IN = 2  # The level that shows the cards of a human who was taken over.


def next_event(game: Game, rng: Random, detectives: Sequence[type[Detective]] = ()) -> Event:
    """The next event of a game that is not over and does not wait for a human.

    Nothing is remembered between calls. `detectives`, by seat, stand in for the players' levels.
    """
    if (forced := game.forced_event) is not None:
        return forced
    seat = game.actor
    if game.phase is Phase.READ:
        return ReadCard(seat)
    level = game.players[seat].level
    kind = detectives[seat] if detectives else DETECTIVES[STAND_IN if level == HUMAN else level]
    return kind(view_of(game, seat), seat, rng).act()
