"""What to tell the player of a file. In a browser it is downloaded, and has no path."""

import os
from collections.abc import Callable
from pathlib import Path

from retrocluedo.machine.micro import Micro


def saved_as(micro: Micro, path: Path, shorten: Callable[[str], str] = str) -> str:
    """Where to find a screenshot, a record or an image set that has just been written."""
    if micro.in_browser:
        return f"Downloaded as {shorten(path.name)}"
    return f"Saved as {shorten(str(path))}"


def without_folder(message: str, folder: Path) -> str:
    """For a browser, whose data folder is nowhere that the player can look."""
    return message.replace(f"{folder}{os.sep}", "")
