"""What the title menu offers of the Casebook."""

from retrocluedo.screens.boot.start import Start
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.today import today

_TODAY = Start("Today's case", "today", "Today's case", "D")
_FOR_A_NEWCOMER = Start("Play", detail="A five-minute mystery for one"), _TODAY
_MENU = Start("Menu")


def starts(folder: DataFolder) -> list[Start]:
    if not folder.names("casebook/players/*"):
        return [*_FOR_A_NEWCOMER]
    # Reading a player's files takes much of the game's code, which a newcomer need not wait for.
    from retrocluedo.storage.casebook.players import CasebookFiles
    from retrocluedo.storage.person import SharedName

    files = CasebookFiles.of(folder, SharedName(folder).peek(), folder.peek)
    player, begun = files.player, files.unfinished()
    if player.latest is None:
        return [*_FOR_A_NEWCOMER]
    detail = f"Case {begun[0] if begun else player.next_case}"
    shown = "Continue" if begun else "Next"
    resume = Start(shown, "continue", "Continue the Casebook", detail=detail, continues=True)
    if today() in player.record.days:
        return [resume, _TODAY._replace(shown="Today: done ✓", label="Today's case: done"), _MENU]
    return [resume, _TODAY, _MENU]
