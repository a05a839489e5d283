"""Handles for one stored document, so that its file's name, format and default are given once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec import Struct, structs

from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format

T = TypeVar("T", bound=Struct)


@dataclass
class Document(Generic[T]):
    """A document that always has a value, such as the preferences."""

    folder: DataFolder
    name: str
    form: Format[T]
    value: T
    """The default at first, and then whatever was last loaded or stored.

    It stands in for a file that is missing or of no use.
    """

    def load(self) -> T:
        self.value = self.folder.load(self.name, self.form) or self.value
        return self.value

    def update(self, change: Callable[[T], T]) -> None:
        """Apply a change to what the file holds now, as `DataFolder.update` does."""
        self.value = self.folder.update(self.name, self.form, self.value, change)

    def change(self, **fields: object) -> None:
        """Set these fields, and keep the others as the file has them."""
        self.update(lambda stored: structs.replace(stored, **fields))


@dataclass(frozen=True)
class OptionalDocument(Generic[T]):
    """A document that is there only at times, such as an unfinished edit."""

    folder: DataFolder
    name: str
    form: Format[T]

    def load(self) -> T | None:
        return self.folder.load(self.name, self.form)

    def save(self, value: T) -> None:
        self.folder.save(self.name, self.form, value)

    def delete(self) -> None:
        self.folder.delete(self.name)
