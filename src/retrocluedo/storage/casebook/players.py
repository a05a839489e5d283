"""The Casebook's players, a file each, and a file for each case that one of them has begun."""

from collections.abc import Callable
from datetime import date
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct, field

from retrocluedo.cluedo.cases.attempt import CaseAttempt
from retrocluedo.cluedo.cases.catalogue import GRADES, TEACHING_CASES
from retrocluedo.player_names import PlayerName, folded
from retrocluedo.storage.casebook.record import CasebookRecord, CaseNumber
from retrocluedo.storage.document import Document, OptionalDocument
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format


class CasebookPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    name: PlayerName
    """Empty for the guest, whose cases go to the next name that is new to the Casebook."""
    grade: Annotated[int, Meta(ge=GRADES[0], le=GRADES[-1])] = GRADES[0]
    place: CaseNumber | None = None
    """The case that they closed last, apart from cases of the day."""
    latest: CaseNumber | None = None
    """The case that they had open last."""
    recording: bool = True
    """Whether the notes of a new case record the plain facts."""
    record: CasebookRecord = field(default_factory=CasebookRecord)

    @property
    def next_case(self) -> int:
        """The cases that teach come first, in their order."""
        number = 0 if self.place is None else self.place + 1
        return number if number in TEACHING_CASES else self.record.next_case(number - 1, self.grade)


class SavedCase(Struct, forbid_unknown_fields=True):
    attempt: CaseAttempt
    day: date | None = None
    """The one whose case it was begun as."""


CASEBOOK_PLAYER = Format("casebook-player", CasebookPlayer)
CASE = Format("casebook-case", SavedCase)

_Load = Callable[[str, Format[CasebookPlayer]], CasebookPlayer | None]


class CasebookFiles:
    """One player's. Nothing is written until something changes."""

    def __init__(self, folder: DataFolder, id_: int, player: CasebookPlayer) -> None:
        self._folder, self._id = folder, id_
        self.document = Document(folder, _player_file(id_), CASEBOOK_PLAYER, player)

    @classmethod
    def of(cls, folder: DataFolder, name: str, load: _Load | None = None) -> "CasebookFiles":
        """Those of that name, or else the guest's, or else a newcomer's."""
        known = everyone(folder, load)
        for wanted in folded(name), "":
            for id_, player in known.items():
                if folded(player.name) == wanted:
                    return cls(folder, id_, player)
        taken = folder.numbers("casebook/*/*", r".*/([0-9]{1,9})[.-].*")
        return cls(folder, next(n for n in count(1) if n not in taken), CasebookPlayer(""))

    @property
    def player(self) -> CasebookPlayer:
        return self.document.value

    def case(self, number: int) -> OptionalDocument[SavedCase]:
        return OptionalDocument(self._folder, f"casebook/cases/{self._id}-{number}.json", CASE)

    def unfinished(self) -> list[int]:
        """The latest first."""
        pattern = f"casebook/cases/{self._id}-*.json"
        numbers = self._folder.numbers(pattern, r".*-(0|[1-9][0-9]{0,3})\.json")
        return sorted(numbers, key=lambda number: number != self.player.latest)


def everyone(folder: DataFolder, load: _Load | None = None) -> dict[int, CasebookPlayer]:
    """By id. With `folder.peek` to `load` them, it needs no lock."""
    ids = folder.numbers("casebook/players/*", r".*/([1-9][0-9]{0,8})\.json")
    players = ((id_, (load or folder.load)(_player_file(id_), CASEBOOK_PLAYER)) for id_ in ids)
    return {id_: player for id_, player in players if player}


def _player_file(id_: int) -> str:
    return f"casebook/players/{id_}.json"
