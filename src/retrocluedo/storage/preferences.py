"""The machine's switches and the window's size, as they were last left."""

from typing import Annotated, Any

from msgspec import Meta, Struct, structs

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


def load_preferences(folder: DataFolder) -> Preferences:
    return folder.load(PREFERENCES_FILE, PREFERENCES) or Preferences()


def save_changes(folder: DataFolder, before: Preferences, after: Preferences) -> None:
    """Store only what differs, so as to keep what a flag overrode, or another window stored."""
    changes: dict[str, Any] = {
        name: value
        for name, value in structs.asdict(after).items()
        if value != getattr(before, name)
    }
    if changes:
        folder.update(
            PREFERENCES_FILE,
            PREFERENCES,
            Preferences(),
            lambda stored: structs.replace(stored, **changes),
        )
