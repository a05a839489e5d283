"""The league's file."""

from msgspec import Struct, field

from retrocluedo.cluedo.league import Standing, with_game
from retrocluedo.cluedo.story import Story
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format

_GAMES_REMEMBERED = 100


class League(Struct):
    standings: list[Standing] = field(default_factory=list)
    counted: list[str] = field(default_factory=list)
    """The latest games' files. One that a kill leaves behind can be finished twice."""


LEAGUE = Format("cluedo-league", League)
LEAGUE_FILE = "cluedo/league.json"


def standings(folder: DataFolder) -> list[Standing]:
    return (folder.load(LEAGUE_FILE, LEAGUE) or League()).standings


def count_game(folder: DataFolder, game_file: str, story: Story) -> None:
    def change(league: League | None) -> League:
        league = league or League()
        if game_file in league.counted:
            return league
        counted = [*league.counted, game_file][-_GAMES_REMEMBERED:]
        return League(with_game(league.standings, story), counted)

    folder.update(LEAGUE_FILE, LEAGUE, change)
