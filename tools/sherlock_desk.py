"""Sherlock on a test bench, with the short cuts that its menus' tests and tours share."""

from functools import partial
from pathlib import Path

from retrocluedo.screens.boot.games import sherlock
from retrocluedo.screens.sherlock.play.layout import PossibilityCell
from retrocluedo.sherlock.catalogue import puzzle
from retrocluedo.sherlock.catalogue.daily import DailyPuzzle
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.series import PuzzleId
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.lineup import LineupFile
from retrocluedo.storage.sherlock.players import PlayerStore, SherlockPlayer
from tools.desk import Desk
from tools.tours.sherlock_play import middle


class SherlockDesk(Desk):
    def __init__(
        self, path: Path, number: PuzzleId | DailyPuzzle | None = None, seed: int = 0
    ) -> None:
        super().__init__(partial(sherlock, number=number), path, seed)

    @classmethod
    def with_players(cls, path: Path, first: str, *others: str) -> "SherlockDesk":
        """At the main menu, with the last of them selected."""
        folder = DataFolder(path)
        ids = [PlayerStore(folder).add(name) for name in (first, *others)]
        LineupFile(folder).change(player=ids[-1])
        return cls(path)

    def restarted(self, number: PuzzleId | DailyPuzzle | None = None) -> "SherlockDesk":
        self.close()
        return SherlockDesk(self.folder.path, number)

    def enter(self, text: str) -> None:
        self.type(text)
        self.key("ENTER")

    def press(self, *labels: str) -> None:
        for label in labels:
            self.click_on(label)

    def add_players(self, *names: str) -> None:
        """In the PLAYER menu."""
        for name in names:
            self.key("N")
            self.enter(name)

    def set_puzzle(self, number: PuzzleId) -> None:
        self.key("Z")
        self.enter(str(number))

    def set_limit(self, limit: str) -> None:
        self.key("T", "C")
        self.enter(limit)

    def fill_in(self, number: PuzzleId, *, rightly: bool = True) -> None:
        """Place every block of a puzzle that has no wrong marks."""
        given = {clue.blocks[0].row for clue in puzzle(number).givens}
        backwards = None if rightly else max({*range(puzzle(number).grid.height)} - given)
        for row, items in enumerate(puzzle(number).solution):
            for column, item in enumerate(items[::-1] if row == backwards else items):
                self.click(*middle(PossibilityCell(Block(row, item), column, len(items))))

    def stored(self, name: str) -> SherlockPlayer:
        """A player as the disk has them."""
        players = PlayerStore(DataFolder(self.folder.path)).players().values()
        return next(player for player in players if player.name == name)
