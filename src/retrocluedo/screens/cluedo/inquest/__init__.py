"""After a game: every hand, the whole story, and who could have known when."""

from retrocluedo.screens.cluedo.inquest.pager import hold_inquest

__all__ = ["hold_inquest"]
