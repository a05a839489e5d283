"""The records that the notepad saves and opens."""

from pathlib import Path
from typing import NamedTuple

from retrocluedo.cluedo.notepad.game import NotepadGame
from retrocluedo.cluedo.notepad.opening import game_of
from retrocluedo.cluedo.records.record import Record
from retrocluedo.errors import InputError
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.user_files.json_records import parse_json_records
from retrocluedo.storage.user_files.record_file import MAX_BYTES, records_among
from retrocluedo.storage.user_files.record_writer import record_json
from retrocluedo.storage.user_files.text import decode, read_bytes, source_name

FOLDER = "notepad/records"
SUFFIXES = ".json", ".jsonl", ".txt"


class RecordsInFile(NamedTuple):
    games: list[tuple[str, NotepadGame]]
    """Each after its place in the file, such as "line 3". There is at least one."""
    warnings: list[str]


def save(folder: DataFolder, record: Record) -> str | None:
    """Its name, unless it could not be written."""
    return folder.write_new(f"{FOLDER}/record", ".json", record_json(record).encode())


def listed(folder: DataFolder) -> list[str]:
    """The notepad's own, and then those that Cluedo's inquest saved."""
    names = [*folder.names(f"{FOLDER}/*"), *folder.names("cluedo/records/*")]
    return [name for name in names if name.lower().endswith(SUFFIXES)]


def read(file: str | Path) -> RecordsInFile:
    return parse(read_bytes(file, MAX_BYTES), source_name(file))


def parse(contents: bytes, source: str) -> RecordsInFile:
    """A record that the notepad cannot hold is passed over with a warning, if others will do."""
    found, refusals = RecordsInFile([], []), []
    objects = parse_json_records(decode(contents, source), source)
    for written in records_among(objects, found.warnings.append):
        try:
            game = game_of(written.record, written.edition)
        except InputError as error:
            refusals.append(f"{written.place}: {error}")
            continue
        if game.table.players != written.record.players:
            order = ", ".join(game.table.players)
            found.warnings.append(f"{written.place}: its passes show that the seats go {order}")
        found.games.append((written.place.rpartition(": ")[2], game))
    if not found.games:
        raise InputError(refusals[0])
    found.warnings[:0] = refusals
    return found
