"""The IMAGES menu and the editor of a block's picture."""

from retrocluedo.screens.sherlock.images.draft import ImageDraft
from retrocluedo.screens.sherlock.images.menu import edit_images

__all__ = ["ImageDraft", "edit_images"]
