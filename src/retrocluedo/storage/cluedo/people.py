"""How each person likes their notes, remembered by name from game to game."""

from collections.abc import Sequence

from msgspec import Struct, field

from retrocluedo.cluedo.notes.marks import Assist, Notes
from retrocluedo.cluedo.setup import Player
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format


class Person(Struct, frozen=True, forbid_unknown_fields=True):
    assist: Assist = Assist.RECORD
    help_read: bool = False


class People(Struct, forbid_unknown_fields=True):
    by_name: dict[str, Person] = field(default_factory=dict)
    """The names are in folded case."""


PEOPLE = Format("cluedo-people", People)
PEOPLE_FILE = "cluedo/people.json"


def fresh_notes(folder: DataFolder, players: Sequence[Player]) -> list[Notes]:
    """Empty notes for each player, set as they last had them."""
    known = (folder.load(PEOPLE_FILE, PEOPLE) or People()).by_name
    sheets = []
    for player in players:
        person = known.get(player.name.casefold(), Person())
        sheets.append(Notes(help_read=person.help_read))
        sheets[-1].set_assist(person.assist)
    return sheets


class NotesMemory:
    """Stores a player's settings when they change them in these notes."""

    def __init__(
        self, folder: DataFolder, players: Sequence[Player], notes: Sequence[Notes]
    ) -> None:
        self._folder = folder
        self._notes = {p.name.casefold(): sheet for p, sheet in zip(players, notes, strict=True)}
        self._before = self._now()

    def save(self) -> None:
        before, self._before = self._before, self._now()
        if changed := {name: now for name, now in self._before.items() if now != before[name]}:
            self._folder.update(
                PEOPLE_FILE, PEOPLE, People(), lambda old: People(old.by_name | changed)
            )

    def _now(self) -> dict[str, Person]:
        return {name: Person(notes.assist, notes.help_read) for name, notes in self._notes.items()}
