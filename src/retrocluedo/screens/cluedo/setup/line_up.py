"""The players entered so far, and the character on offer to the next."""

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.setup import FEWEST_PLAYERS, MOST_PLAYERS, Player
from retrocluedo.machine.names import problem_showing
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.words import brief

RIVALS = 1, 2
"""The levels of the computers that one key seats."""
_LETTERS_SHOWN = panel.INSIDE.width // 8 - 1  # On the cover prompt, before an ellipsis.


class LineUp:
    def __init__(self, characters: list[Card]) -> None:
        self.players: list[Player] = []
        self.complete = False
        self._free = characters

    @property
    def character(self) -> Card:
        return self._free[0]

    def turn_characters(self, step: int) -> None:
        self._free = self._free[step:] + self._free[:step]

    def seat(self, name: str, level: int) -> None:
        self.players.append(Player(name, self._free.pop(0), level))
        self.complete = len(self.players) == MOST_PLAYERS

    def complete_with_computers(self) -> None:
        for level in RIVALS:
            if self.problem_with(self.character.label):
                self.turn_characters(1)
            self.seat(self.character.label, level)
        self.complete = True

    def unseat(self) -> str:
        """Take back the last player, and give their name."""
        player, self.complete = self.players.pop(), False
        self._free.insert(0, player.character)
        return player.name

    def problem_with(self, name: str) -> str:
        """An empty name ends the list."""
        if not name:
            enough = len(self.players) >= FEWEST_PLAYERS
            return "" if enough else "Type one: it takes at least two to play."
        if any(player.name.casefold() == name.casefold() for player in self.players):
            return "Someone is called that already."
        others = [brief(player.name) for player in self.players]
        return problem_showing(brief(name), others, _LETTERS_SHOWN)
