"""The IMAGES menu and the editor of a block's picture."""

from retrocluedo.screens.sherlock.images.draft import Work
from retrocluedo.screens.sherlock.images.menu import edit_images

__all__ = ["Work", "edit_images"]
