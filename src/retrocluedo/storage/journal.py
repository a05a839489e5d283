"""The journal, which lets several files be changed as one.

It is a write-ahead log. All the new contents go into one file, then each is put in its place, and
then that file is deleted. A journal that is still there at the next start was cut short by a kill,
and is carried out again. So either every change is made, or none is.
"""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from retrocluedo.storage.formats import Format

# It cannot lead out of the program's folder, whoever wrote the journal.
_FileName = Annotated[str, Meta(pattern=r"\A\w[\w.-]*(/\w[\w.-]*)*\Z")]


class Journal(Struct, frozen=True, forbid_unknown_fields=True):
    files: dict[_FileName, bytes | None]
    """By their paths within the program's folder. None deletes one."""

    @classmethod
    def of(cls, program: str, changes: Mapping[str, bytes | None]) -> "Journal":
        return cls({name.removeprefix(f"{program}/"): new for name, new in changes.items()})

    def changes(self, program: str) -> dict[str, bytes | None]:
        return {f"{program}/{name}": new for name, new in self.files.items()}


JOURNAL = Format("journal", Journal)


def journal_file(program: str) -> str:
    return f"{program}/journal.json"
