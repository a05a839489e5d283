"""A player's edits in the IMAGES menu, kept until they press DONE or ABORT."""

from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.image_set import ImageSet
from retrocluedo.storage.sherlock.players import player_file
from retrocluedo.storage.sherlock.shi_file import SHI, StoredImages


class ImageAutosave:
    def __init__(self, folder: DataFolder, player: int) -> None:
        self._folder, self._player = folder, player
        self._file = f"sherlock/unfinished-images/{player}.SHI"

    def load(self) -> ImageSet | None:
        stored = self._folder.load(self._file, SHI)
        return stored.images() if stored else None

    def save(self, images: ImageSet) -> None:
        self._folder.save(self._file, SHI, StoredImages.of(images))

    def delete(self) -> None:
        """It stays on disk if the player's file, which takes the edits, could not be saved."""
        self._folder.delete(self._file, after=player_file(self._player))
