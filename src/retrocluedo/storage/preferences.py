"""The machine's switches and the window's size, as they were last left."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from retrocluedo.storage.document import Document
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format

_Side = Annotated[int, Meta(ge=1)]


class Preferences(Struct, frozen=True, forbid_unknown_fields=True):
    green: bool = False
    mute: bool = False
    scan_lines: bool = False
    full_screen: bool = False
    window: tuple[_Side, _Side] | None = None
    """Width and height, in the desktop's units. None until the window has been resized."""


PREFERENCES = Format("preferences", Preferences)
PREFERENCES_FILE = "preferences.json"


def _document(folder: DataFolder) -> Document[Preferences]:
    return Document(folder, PREFERENCES_FILE, PREFERENCES, Preferences())


def load_preferences(folder: DataFolder) -> Preferences:
    return _document(folder).load()


def save_changes(folder: DataFolder, before: Preferences, after: Preferences) -> None:
    """Store only what differs, so as to keep what a flag overrode, or another window stored."""
    changes = {
        name: value
        for name, value in structs.asdict(after).items()
        if value != getattr(before, name)
    }
    if changes:
        _document(folder).change(**changes)
