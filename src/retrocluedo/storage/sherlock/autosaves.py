"""A player's edits in IMAGES, COLORS and BACKGROUND, kept until they press DONE or ABORT."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format
from retrocluedo.storage.sherlock.scheme import Scheme
from retrocluedo.storage.sherlock.shi_file import SHI, StoredImages

T = TypeVar("T")

SCHEME = Format("sherlock-scheme", Scheme)


@dataclass(frozen=True)
class Autosave(Generic[T]):
    folder: DataFolder
    file: str
    form: Format[T]

    def load(self) -> T | None:
        return self.folder.load(self.file, self.form)

    def save(self, edits: T) -> None:
        self.folder.save(self.file, self.form, edits)

    def delete(self) -> None:
        self.folder.delete(self.file)


def images_autosave(folder: DataFolder, player: int) -> Autosave[StoredImages]:
    return Autosave(folder, f"sherlock/unfinished-images/{player}.SHI", SHI)


def scheme_autosave(folder: DataFolder, player: int, part: str) -> Autosave[Scheme]:
    """`part` is the field of the scheme that is being edited."""
    return Autosave(folder, f"sherlock/unfinished-{part}/{player}.json", SCHEME)


def delete_autosaves(folder: DataFolder, player: int) -> None:
    images_autosave(folder, player).delete()
    for part in Scheme.__struct_fields__:
        scheme_autosave(folder, player, part).delete()
