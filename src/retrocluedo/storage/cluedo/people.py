"""How each person likes their notes, remembered by name from game to game."""

from collections.abc import Sequence

from msgspec import Struct, field

from retrocluedo.cluedo.notes.marks import Assist, Notes
from retrocluedo.cluedo.setup import Player
from retrocluedo.storage.document import Document
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format


class Person(Struct, frozen=True, forbid_unknown_fields=True):
    assist: Assist = Assist.RECORD
    help_read: bool = False


class People(Struct, forbid_unknown_fields=True):
    by_name: dict[str, Person] = field(default_factory=dict)
    """The names are in folded case."""


PEOPLE = Format("cluedo-people", People)


def _document(folder: DataFolder) -> Document[People]:
    return Document(folder, "cluedo/people.json", PEOPLE, People())


def fresh_notes(folder: DataFolder, players: Sequence[Player]) -> list[Notes]:
    """Empty notes for each player, set as they last had them."""
    known = _document(folder).load().by_name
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
        self._document = _document(folder)
        self._notes = {p.name.casefold(): sheet for p, sheet in zip(players, notes, strict=True)}
        self._before = self._now()

    def save(self) -> None:
        now = self._now()
        changed = {name: person for name, person in now.items() if person != self._before[name]}
        self._before = now
        if changed:
            self._document.update(lambda stored: People(stored.by_name | changed))

    def _now(self) -> dict[str, Person]:
        return {name: Person(notes.assist, notes.help_read) for name, notes in self._notes.items()}
