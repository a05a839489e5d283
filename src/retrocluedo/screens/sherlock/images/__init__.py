"""The IMAGES menu and the editor of a block's picture."""

from retrocluedo.screens.sherlock.images.menu import edit_images
from retrocluedo.screens.sherlock.images.work import Work

__all__ = ["Work", "edit_images"]
