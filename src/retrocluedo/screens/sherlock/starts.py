"""What the title menu offers of Sherlock."""

from retrocluedo.screens.boot.start import Start, detail_fits
from retrocluedo.storage.folder import DataFolder

_TODAY = Start("Today's puzzle", "today", "Today's puzzle", "T")
_FOR_A_NEWCOMER = Start("Play", detail="Picture puzzles of pure logic"), _TODAY


def starts(folder: DataFolder) -> list[Start]:
    if not folder.names("sherlock/players/*"):
        return [*_FOR_A_NEWCOMER]
    # Reading a player's files takes much of the game's code, which a newcomer need not wait for.
    from retrocluedo.storage.sherlock.progress import progress

    if not (player := progress(folder)):
        return [*_FOR_A_NEWCOMER]
    what = f"Lesson {player.lesson}" if player.lesson else player.puzzle
    detail = f"{player.name}: {what}"
    if player.tourney:
        detail = "The tournament"
    elif not player.name or not detail_fits(detail):
        detail = what
    shown = "Continue" if player.begun or player.tourney else "Next"
    option = "school" if player.lesson else "continue"
    resume = Start(shown, option, "Continue Sherlock", detail=detail, continues=True)
    today = _TODAY
    if player.today_done:
        today = _TODAY._replace(shown="Today: done ✓", label="Today's puzzle: done")
    return [resume, today, Start("Menu")]
