"""Who plays next: the selected player, or the next tournament's entrants, puzzle and limit."""

from collections.abc import Callable

from msgspec import Struct, structs

from retrocluedo.sherlock.aids import Aids
from retrocluedo.sherlock.players import PlayerId
from retrocluedo.sherlock.series import PuzzleId
from retrocluedo.sherlock.time_limit import Limit
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format, unchanged


class Lineup(Struct, frozen=True):
    player: PlayerId | None = None
    tourney: bool = False
    entrants: tuple[PlayerId, ...] = ()
    tournament_puzzle: PuzzleId = 0
    tournament_limit: Limit = None
    tournament_aids: Aids = Aids()


LINEUP = Format("sherlock-lineup", Lineup, [unchanged])
LINEUP_FILE = "sherlock/lineup.json"


class LineupFile:
    """Running copies share the next tournament, but each keeps its own player and mode."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.lineup = folder.load(LINEUP_FILE, LINEUP) or Lineup()

    def reload(self) -> None:
        self._merge(self._folder.load(LINEUP_FILE, LINEUP) or self.lineup)

    def change(self, **changes: object) -> None:
        self.lineup = structs.replace(self.lineup, **changes)
        self._update(lambda lineup: structs.replace(lineup, **changes))

    def set_entered(self, player: int, entered: bool) -> None:
        """Put a player last among the entrants, or take them out."""

        def change(lineup: Lineup) -> Lineup:
            others = tuple(each for each in lineup.entrants if each != player)
            return structs.replace(lineup, entrants=(*others, player) if entered else others)

        self._update(change)

    def play_single_for_now(self) -> None:
        """This is not stored, so a tournament is still there at the next start."""
        self.lineup = structs.replace(self.lineup, tourney=False)

    def _update(self, change: Callable[[Lineup], Lineup]) -> None:
        ours = self.lineup
        self._merge(self._folder.update(LINEUP_FILE, LINEUP, lambda now: change(now or ours)))

    def _merge(self, stored: Lineup) -> None:
        ours = self.lineup
        self.lineup = structs.replace(stored, player=ours.player, tourney=ours.tourney)
