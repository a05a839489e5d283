"""The player at the machine, and how Sherlock looks to them. Every change is stored at once."""

from datetime import timedelta
from functools import partial

from retrocluedo.screens.sherlock.look import Look
from retrocluedo.sherlock.aids import Aids
from retrocluedo.sherlock.attempt import Attempt, Result, Verdict
from retrocluedo.sherlock.catalogue import is_of_the_day
from retrocluedo.sherlock.players import PlayerStats
from retrocluedo.sherlock.series import PuzzleId
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.image_references import (
    Reference,
    open_images,
    self_contained_reference,
)
from retrocluedo.storage.sherlock.players import Player, PlayerFile
from retrocluedo.storage.sherlock.saves import SavedPuzzle
from retrocluedo.storage.sherlock.scheme import Scheme
from retrocluedo.storage.today import today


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

    def go_to(self, puzzle: PuzzleId, grade: int | None) -> None:
        """Make it their next puzzle. Those after it keep to the `grade`, if there is one."""
        self.file.update(lambda player: player.at(puzzle, grade))

    def set_aids(self, aids: Aids) -> None:
        self.file.change(aids=aids)

    def set_images(self, images: Reference) -> None:
        self.change(images=images)

    def set_scheme(self, scheme: Scheme) -> None:
        self.file.set_scheme(scheme)
        self._update_look()

    def fresh_puzzle(self, number: PuzzleId, limit: int | None) -> SavedPuzzle:
        images = self_contained_reference(self.player.images, self.look.images)
        return SavedPuzzle(Attempt(number, limit).saved(), self.player.scheme, images)

    def abandon(self, attempt: Attempt) -> None:
        """Its hints are not forgotten, so a later go at the puzzle sets no best time."""
        if attempt.saved().helped:
            self.file.spoil(attempt.puzzle.id)

    def _update_look(self) -> None:
        self.look = look_of(self._folder, self.player)


class StatsUpdater:
    """Enters one attempt's hints and results in a player's record, as they come."""

    def __init__(self, file: PlayerFile, attempt: Attempt) -> None:
        self._file, self._attempt, self._hints = file, attempt, attempt.hints
        attempt.spoiled = attempt.puzzle.id in file.player.spoiled
        self.streak = 0
        """Of puzzles of the day, once this puzzle has added to it."""

    def update(self) -> Result | None:
        """The result, if there is a new one."""
        attempt = self._attempt
        hints, self._hints = attempt.hints - self._hints, attempt.hints
        if hints:
            self._file.update_stats(lambda stats: stats.after_hints(hints))
        if result := attempt.take_result():
            self._file.update_stats(lambda stats: stats.after(result, attempt.puzzle))
            if result.verdict is Verdict.SOLVED and not attempt.solution_shown:
                self._count_day()
        hinted_and_over = attempt.verdict and attempt.saved().helped
        if attempt.verdict is Verdict.SOLVED or attempt.solution_shown or hinted_and_over:
            self._file.spoil(attempt.puzzle.id)
        return result

    def _count_day(self) -> None:
        """Yesterday's puzzle counts too, since it may have been begun before midnight."""
        for day in today(), today() - timedelta(1):
            if is_of_the_day(self._attempt.puzzle.id, day):
                self._file.update_stats(partial(PlayerStats.after_day, day=day))
                self.streak = self._file.player.record.streak(today())


def look_of(folder: DataFolder, owner: Player | SavedPuzzle) -> Look:
    return Look(owner.scheme, open_images(folder, owner.images))
