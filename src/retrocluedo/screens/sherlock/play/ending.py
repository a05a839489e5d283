"""How the player left the play screen. How the puzzle went is in the attempt's verdict."""

from enum import Enum, auto


class Ending(Enum):
    MENU = auto()
    """Also the end of a tournament turn that reached its verdict."""
    QUIT = auto()
    """A tournament turn given up."""
    NEXT = auto()
    """Solved, and asking for the next puzzle."""
