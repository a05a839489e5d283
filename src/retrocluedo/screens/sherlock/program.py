"""Sherlock, from loading to EXIT."""

from typing import Literal

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.menu.daily import open_day, open_today
from retrocluedo.screens.sherlock.menu.single import SingleMode
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.sherlock.catalogue.daily import DailyPuzzle
from retrocluedo.sherlock.series import PuzzleId
from retrocluedo.storage.folder import DataFolder


def run(
    micro: Micro,
    folder: DataFolder,
    number: PuzzleId | DailyPuzzle | None = None,
    start: Literal["continue", "school", "today"] | None = None,
) -> Dialogue[None]:
    """With a `number` or a `start`, that comes before the menu, and no name is asked for."""
    with micro.speaker.enabling(True):
        state = MenuState(micro, folder)
        if (number is not None or start) and (id_ := state.add_known_player()):
            state.select_player(id_)
            state.reload()
        if isinstance(number, DailyPuzzle):
            state.lineup_file.play_single_for_now()
            yield from open_day(state, number)
        elif number is not None:
            yield from SingleMode(state).play_number(number)
        elif start == "today":
            yield from open_today(state)
        elif start == "school":
            # It is imported here so that a link to a puzzle does not wait for it.
            from retrocluedo.screens.sherlock.menu.school import attend_school

            yield from attend_school(state)
        elif start == "continue" and not state.lineup.tourney:
            state.select_latest()
            yield from SingleMode(state).play()
        from retrocluedo.screens.sherlock.menu.main import main_menu  # Not before the puzzle shows.

        yield from main_menu(state, greeting=number is None and start is None)
