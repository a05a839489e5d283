"""Sherlock, from loading to EXIT."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.menu.single import SingleMode
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.sherlock.series import PuzzleId
from retrocluedo.storage.folder import DataFolder


def run(micro: Micro, folder: DataFolder, number: PuzzleId | None = None) -> Dialogue[None]:
    """With a `number`, that puzzle comes before the menu."""
    with micro.speaker.enabling(True):
        state = MenuState(micro, folder)
        if number is not None:
            yield from SingleMode(state).play_number(number)
        from retrocluedo.screens.sherlock.menu.main import main_menu  # Not before the puzzle shows.

        yield from main_menu(state, greeting=number is None)
