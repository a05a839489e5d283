"""The computer players. A detective gets a view, never the game."""

from retrocluedo.cluedo.detectives.detective import Detective
from retrocluedo.cluedo.detectives.experienced import Experienced
from retrocluedo.cluedo.detectives.intermediate import Intermediate
from retrocluedo.cluedo.detectives.novice import Novice

__all__ = ["DETECTIVES", "STAND_IN", "Detective", "Experienced", "Intermediate", "Novice"]

DETECTIVES: dict[int, type[Detective]] = {1: Novice, 2: Intermediate, 3: Experienced}
STAND_IN = 2  # The level that shows the cards of a player who was taken over.
