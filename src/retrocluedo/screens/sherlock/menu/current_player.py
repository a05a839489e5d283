"""A player at the machine. Every change to them is stored at once."""

from collections.abc import Callable

from msgspec import structs

from retrocluedo.screens.sherlock.look import Look
from retrocluedo.sherlock.attempt import Attempt, Result
from retrocluedo.sherlock.players import PlayerStats
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.image_references import (
    Reference,
    open_images,
    self_contained_reference,
)
from retrocluedo.storage.sherlock.players import Player, PlayerStore
from retrocluedo.storage.sherlock.saves import SavedPuzzle
from retrocluedo.storage.sherlock.scheme import Scheme


class CurrentPlayer:
    def __init__(self, folder: DataFolder, id_: int, player: Player) -> None:
        self.id, self.player = id_, player
        self.look = look_of(folder, player)
        self._folder, self._roster = folder, PlayerStore(folder)

    @property
    def name(self) -> str:
        return self.player.name or "Guest"

    def change(self, **settings: object) -> None:
        self._update(lambda player: structs.replace(player, **settings))
        self.look = look_of(self._folder, self.player)

    def set_images(self, images: Reference) -> None:
        self.change(images=images)

    def set_scheme(self, scheme: Scheme) -> None:
        """Only the part that differs is stored: another copy may have changed the other."""
        before = structs.asdict(self.player.scheme)
        parts = {part: new for part, new in structs.asdict(scheme).items() if new != before[part]}
        self._update(lambda now: structs.replace(now, scheme=structs.replace(now.scheme, **parts)))
        self.look = look_of(self._folder, self.player)

    def note(self, change: Callable[[PlayerStats], PlayerStats]) -> None:
        self._update(lambda player: structs.replace(player, record=change(player.record)))

    def begin(self, number: int, limit: int | None) -> SavedPuzzle:
        images = self_contained_reference(self.player.images, self.look.images)
        return SavedPuzzle(Attempt(number, limit).saved(), self.player.scheme, images)

    def _update(self, change: Callable[[Player], Player]) -> None:
        self.player = self._roster.change(self.id, self.player, change)


class StatsUpdater:
    """Enters one attempt's hints and results in a player's record, as they come."""

    def __init__(self, current: CurrentPlayer, attempt: Attempt) -> None:
        self._current, self._attempt, self._hints = current, attempt, attempt.hints

    def update(self) -> Result | None:
        """The result, if there is a new one."""
        attempt = self._attempt
        hints, self._hints = attempt.hints - self._hints, attempt.hints
        if hints:
            self._current.note(lambda record: record.after_hints(hints))
        if result := attempt.take_result():
            self._current.note(lambda record: record.after(result, attempt.puzzle.grade))
        return result


def look_of(folder: DataFolder, owner: Player | SavedPuzzle) -> Look:
    return Look(owner.scheme, open_images(folder, owner.images))
