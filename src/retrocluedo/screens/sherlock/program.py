"""Sherlock, from loading to EXIT."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.menu.single import Solo
from retrocluedo.screens.sherlock.menu.state import Club
from retrocluedo.storage.folder import DataFolder


def run(micro: Micro, folder: DataFolder, number: int | None = None) -> Dialogue[None]:
    """With a `number`, that puzzle comes before the menu."""
    with micro.speaker.enabling(True):
        club = Club(micro, folder)
        yield from club.hand.steadying(_visit(club, number))


def _visit(club: Club, number: int | None) -> Dialogue[None]:
    if number is not None:
        club.visit(number)
        yield from Solo(club).play()
    from retrocluedo.screens.sherlock.menu.main import main_menu  # Not before the puzzle shows.

    yield from main_menu(club, greeting=number is None)
