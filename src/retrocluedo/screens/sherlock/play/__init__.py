"""The play screen: the board, the clues, hints and the verdict."""

from retrocluedo.screens.sherlock.play.scene import Ending, Terms
from retrocluedo.screens.sherlock.play.screen import play

__all__ = ["Ending", "Terms", "play"]
