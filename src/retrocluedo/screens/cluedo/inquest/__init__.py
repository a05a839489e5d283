"""After a game: every hand, the whole story, and who could have known when."""

from retrocluedo.screens.cluedo.inquest.tabs import show_inquest

__all__ = ["show_inquest"]
