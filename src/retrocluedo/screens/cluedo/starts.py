"""What the title menu offers of Cluedo. It only counts files, and imports none of the game."""

from retrocluedo.screens.boot.start import Start
from retrocluedo.storage.cluedo import GAME_FILES
from retrocluedo.storage.folder import DataFolder

_QUICK = Start("Quick game", "quick", "Quick game of Cluedo", "G", "You against two computers")


def starts(folder: DataFolder) -> list[Start]:
    if not (saved := len(folder.names(GAME_FILES))):
        return [_QUICK._replace(shown="Play"), Start("Choose players")]
    detail = "Your unfinished game" if saved == 1 else f"The latest of {saved} games"
    resume = Start("Continue", "continue", "Continue Cluedo", detail=detail, continues=True)
    return [resume, _QUICK, Start("New or saved")]
