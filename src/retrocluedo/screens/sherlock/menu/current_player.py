"""The player at the machine, and how Sherlock looks to them. Every change is stored at once."""

from retrocluedo.screens.sherlock.look import Look
from retrocluedo.sherlock.attempt import Attempt, Result, Verdict
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.image_references import (
    Reference,
    open_images,
    self_contained_reference,
)
from retrocluedo.storage.sherlock.players import Player, PlayerFile
from retrocluedo.storage.sherlock.saves import SavedPuzzle
from retrocluedo.storage.sherlock.scheme import Scheme


class CurrentPlayer:
    def __init__(self, folder: DataFolder, file: PlayerFile) -> None:
        self.id, self.file = file.id, file
        self.look = look_of(folder, file.player)
        self._folder = folder

    @property
    def player(self) -> Player:
        return self.file.player

    @property
    def name(self) -> str:
        return self.player.name or "Guest"

    def reload(self) -> None:
        if self.file.reload():
            self._update_look()

    def change(self, **settings: object) -> None:
        self.file.change(**settings)
        self._update_look()

    def set_images(self, images: Reference) -> None:
        self.change(images=images)

    def set_scheme(self, scheme: Scheme) -> None:
        self.file.set_scheme(scheme)
        self._update_look()

    def fresh_puzzle(self, number: int, limit: int | None) -> SavedPuzzle:
        images = self_contained_reference(self.player.images, self.look.images)
        return SavedPuzzle(Attempt(number, limit).saved(), self.player.scheme, images)

    def abandon(self, attempt: Attempt) -> None:
        """Its hints are not forgotten, so a later go at the puzzle sets no best time."""
        if attempt.hints:
            self.file.spoil(attempt.puzzle.number)

    def _update_look(self) -> None:
        self.look = look_of(self._folder, self.player)


class StatsUpdater:
    """Enters one attempt's hints and results in a player's record, as they come."""

    def __init__(self, file: PlayerFile, attempt: Attempt) -> None:
        self._file, self._attempt, self._hints = file, attempt, attempt.hints
        attempt.spoiled = attempt.puzzle.number in file.player.spoiled
        self.best = file.player.record.best.get(attempt.puzzle.grade)
        """The player's best time at this grade, before this attempt."""

    def update(self) -> Result | None:
        """The result, if there is a new one."""
        attempt = self._attempt
        hints, self._hints = attempt.hints - self._hints, attempt.hints
        if hints:
            self._file.update_stats(lambda stats: stats.after_hints(hints))
        if result := attempt.take_result():
            self._file.update_stats(lambda stats: stats.after(result, attempt.puzzle.grade))
        hinted_and_over = attempt.verdict and attempt.hints
        if attempt.verdict is Verdict.SOLVED or attempt.solution_shown or hinted_and_over:
            self._file.spoil(attempt.puzzle.number)
        return result


def look_of(folder: DataFolder, owner: Player | SavedPuzzle) -> Look:
    return Look(owner.scheme, open_images(folder, owner.images))
