"""Sherlock, from loading to EXIT."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.play import play
from retrocluedo.sherlock.attempt import Attempt
from retrocluedo.storage.folder import DataFolder


def run(micro: Micro, folder: DataFolder, number: int | None = None) -> Dialogue[None]:
    yield from play(micro, Attempt(number or 0), Look(), "Guest", lambda: None)
