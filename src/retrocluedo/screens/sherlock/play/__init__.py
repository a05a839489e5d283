"""The play screen: the board, the clues, hints and the verdict."""

from retrocluedo.screens.sherlock.play.ending import Ending
from retrocluedo.screens.sherlock.play.sitting import play

__all__ = ["Ending", "play"]
