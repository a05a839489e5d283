"""A desk that opens the Casebook, and knows its way about a case."""

from datetime import date
from functools import partial
from pathlib import Path

from retrocluedo.cluedo.cards import Theory
from retrocluedo.screens.boot.games import casebook
from retrocluedo.storage.casebook.players import CasebookFiles, CasebookPlayer
from retrocluedo.storage.person import SharedName
from tools.desk import Desk

MOST_HINTS, MOST_PAGES = 60, 7


class CasebookDesk(Desk):
    def __init__(self, path: Path, case: int | date | None = None, green: bool = False) -> None:
        super().__init__(partial(casebook, case=case), path, green=green)
        self.wait(1)
        while not self.labels:  # The case is being made.
            self.wait(1)

    def reopened(self, case: int | date | None = None) -> "CasebookDesk":
        self.close()
        return CasebookDesk(self.folder.path, case)

    @property
    def player(self) -> CasebookPlayer:
        return CasebookFiles.of(self.folder, SharedName(self.folder).get()).player

    def read_on(self) -> None:
        """Past the story, or whatever else covers the lines."""
        for _ in range(MOST_PAGES):
            if "Go on" not in self.labels:
                return
            self.choose("Go on")

    def accuse(self, theory: Theory) -> None:
        self.choose("Accuse")
        if "Change it" in self.labels:
            self.choose("Change it")
        self.choose(*(card.label for card in theory), "Make the accusation")

    def follow_hints(self) -> None:
        """To the end of the case."""
        for _ in range(2 * MOST_HINTS):
            if self.shows("CASE CLOSED"):
                return
            self.key("H")
        raise AssertionError(f"hints did not finish the case:\n{self.text}")
