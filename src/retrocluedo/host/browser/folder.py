"""The data folder in a browser: a copy in memory, which the page's script stores."""

from pathlib import Path

from retrocluedo.storage.folder import DataFolder
from retrocluedo.ui.file_words import without_folder


class BrowserFolder(DataFolder):
    """Its notices name a file as it is in the ZIP that Download everything gives."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, lock_file=False)

    def notify(self, notice: str) -> None:
        notice = without_folder(notice, self.path)
        notice = notice.replace("set aside as", "set aside. Download everything includes it, as")
        super().notify(notice.replace("in the data folder", "in this browser"))
