"""Sherlock's players, a file each. A file is named by its player's id, and never by their name."""

from collections.abc import Callable
from itertools import count
from typing import Any

from msgspec import Struct, field, structs

from retrocluedo.machine.names import new_name
from retrocluedo.player_names import PlayerName, folded
from retrocluedo.sherlock.play.aids import Aids
from retrocluedo.sherlock.play.time_limit import Limit
from retrocluedo.sherlock.records.players import Grade, PlayerStats, Total
from retrocluedo.sherlock.series import PuzzleId, Series, series_of
from retrocluedo.storage.document import Document
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format, adding
from retrocluedo.storage.sherlock.image_references import Reference
from retrocluedo.storage.sherlock.scheme import Scheme


class SherlockPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    name: PlayerName
    """Empty for the guest, who plays when nobody is selected, and becomes the next new player."""
    puzzle: PuzzleId = 0
    limit: Limit = None
    sound: bool = True
    scheme: Scheme = Scheme()
    images: Reference = None
    record: PlayerStats = field(default_factory=PlayerStats)
    spoiled: frozenset[PuzzleId] = frozenset()
    """The puzzles at which they have had their first go, which alone can set a best time."""
    revealed: frozenset[PuzzleId] = frozenset()
    """The puzzles whose solution they have been shown."""
    grade: Grade | None = None
    """The grade that they asked for, which the next puzzles keep to."""
    left_at: dict[Series, PuzzleId] = field(default_factory=dict)
    """Where they were in each series that they have turned away from."""
    aids: Aids = Aids()
    hide_clock: bool = False
    lessons: frozenset[Total] = frozenset()
    """The ids of those that they have learnt."""
    latest: PuzzleId | None = None
    """The puzzle that they last had open."""

    @property
    def series(self) -> Series:
        return series_of(self.puzzle)

    def place_in(self, series: Series) -> PuzzleId:
        return self.puzzle if series is self.series else self.left_at.get(series, series.id(0))

    def at(self, puzzle: PuzzleId, grade: int | None) -> "SherlockPlayer":
        left_at = self.left_at | {self.series: self.puzzle}
        left_at.pop(series_of(puzzle), None)
        return structs.replace(self, puzzle=puzzle, grade=grade, left_at=left_at)


class RemovedPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    """Keeps an id from newcomers, since a tournament may still be using it."""


def _to_version_3(data: Any) -> Any:  # noqa: ANN401
    """Each day that was solved gains a result, with no time."""
    in_record = "record.excused", "record.utc_offset", "record.results"
    adding("revealed", "latest", "hide_clock", *in_record)(data)
    match data:
        case {"record": {"days": [*days]} as record}:
            record["results"] = [{"day": day, "kind": Series.CLASSIC.value} for day in days]
    return data


PLAYER = Format(
    "sherlock-player",
    SherlockPlayer,
    [
        adding("spoiled", "grade", "left_at", "aids", "lessons", "record.wins", "record.days"),
        _to_version_3,
    ],
)
REMOVED = Format("sherlock-removed-player", RemovedPlayer)

_FOLDER = "sherlock/players"


class PlayerFile:
    def __init__(self, folder: DataFolder, id_: int, player: SherlockPlayer) -> None:
        self.id = id_
        self._document = Document(folder, player_file(id_), PLAYER, player)

    @property
    def player(self) -> SherlockPlayer:
        return self._document.value

    def reload(self) -> bool:
        """Whether the player has changed."""
        before = self.player
        return self._document.load() != before

    def change(self, **settings: object) -> None:
        self._document.change(**settings)

    def spoil(self, number: PuzzleId) -> None:
        """From now on, a win at this puzzle sets no best time."""
        if number not in self.player.spoiled:
            self.update(lambda now: structs.replace(now, spoiled=now.spoiled | {number}))

    def reveal(self, number: PuzzleId) -> None:
        """From now on, a win at this puzzle adds no day to a streak."""
        if number not in self.player.revealed:
            self.update(lambda now: structs.replace(now, revealed=now.revealed | {number}))

    def update_stats(self, change: Callable[[PlayerStats], PlayerStats]) -> None:
        self.update(lambda player: structs.replace(player, record=change(player.record)))

    def update(self, change: Callable[[SherlockPlayer], SherlockPlayer]) -> None:
        """A lost file is written afresh."""
        self._document.update(change)


class PlayerStore:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def players(self) -> dict[int, SherlockPlayer]:
        """Everyone with a name, in alphabetical order."""
        named = ((id_, player) for id_, player in self._everyone().items() if player.name)
        return dict(sorted(named, key=lambda entry: folded(entry[1].name)))

    def open(self, id_: int | None) -> PlayerFile | None:
        player = None if id_ is None else self._load(id_)
        return PlayerFile(self._folder, id_, player) if id_ and player else None

    def open_or_make(self, id_: int, name: str) -> PlayerFile:
        """A player whose file is lost starts afresh, under that name."""
        return self.open(id_) or PlayerFile(self._folder, id_, SherlockPlayer(name))

    def guest(self) -> PlayerFile:
        everyone = self._everyone()
        id_, player = self._unnamed(everyone)
        if id_ not in everyone:
            self._folder.save(player_file(id_), PLAYER, player)
        return PlayerFile(self._folder, id_, player)

    def guest_id(self) -> int | None:
        """None if there is no guest. It only reads."""
        ids = self._ids(f"{_FOLDER}/*")
        players = ((id_, self._folder.peek(player_file(id_), PLAYER)) for id_ in ids)
        return next((id_ for id_, player in players if player and not player.name), None)

    def add(self, text: str) -> int:
        """The new player's id. A name that will not do is an InputError."""
        everyone = self._everyone()
        name = new_name(text, [player.name for player in everyone.values()])
        id_, player = self._unnamed(everyone)
        self._folder.save(player_file(id_), PLAYER, structs.replace(player, name=name))
        return id_

    def rename(self, id_: int, known: SherlockPlayer, text: str) -> None:
        taken = [other.name for each, other in self._everyone().items() if each != id_]
        PlayerFile(self._folder, id_, known).change(name=new_name(text, taken))

    def remove(self, id_: int) -> None:
        self._folder.save(player_file(id_, "removed"), REMOVED, RemovedPlayer())
        self._folder.delete(player_file(id_))

    def _load(self, id_: int) -> SherlockPlayer | None:
        return self._folder.load(player_file(id_), PLAYER)

    def _everyone(self) -> dict[int, SherlockPlayer]:
        players = ((id_, self._load(id_)) for id_ in self._ids(f"{_FOLDER}/*"))
        return {id_: player for id_, player in players if player}

    def _unnamed(self, everyone: dict[int, SherlockPlayer]) -> tuple[int, SherlockPlayer]:
        """The guest, or else a newcomer with an id that nobody has had."""
        for id_, player in everyone.items():
            if not player.name:
                return id_, player
        # A player whose own file was never saved may have left others, which are not a newcomer's.
        taken = set(self._ids("sherlock/*/*"))
        return next(id_ for id_ in count(1) if id_ not in taken), SherlockPlayer("")

    def _ids(self, pattern: str) -> list[int]:
        """Those that these files are named by, whether or not the files can be read."""
        return self._folder.numbers(pattern, r".*/([1-9][0-9]{0,8})[.-].*")


def player_file(id_: int, ending: str = "json") -> str:
    return f"{_FOLDER}/{id_}.{ending}"
