"""The play screen: the board, the clues, hints and the verdict."""

from retrocluedo.screens.sherlock.play.scene import Ending
from retrocluedo.screens.sherlock.play.screen import play
from retrocluedo.screens.sherlock.play.terms import Terms

__all__ = ["Ending", "Terms", "play"]
