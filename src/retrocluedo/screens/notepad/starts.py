"""What the title menu offers of the notepad. It gives nothing of a game away."""

from retrocluedo.screens.boot.start import Start
from retrocluedo.storage.folder import DataFolder


def starts(folder: DataFolder) -> list[Start]:
    if not folder.names("notepad/game.json"):
        return [Start("New game", detail="Notes for your cardboard game")]
    resume = Start("Continue", detail="Your notes, still hidden", continues=True)
    return [resume, Start("New game", "new", "New game in the notepad")]
