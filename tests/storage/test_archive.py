from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from retrocluedo.errors import InputError
from retrocluedo.storage import archive
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.journal import JOURNAL, Journal, journal_file

FILES = {
    "preferences.json": b"1",
    "cluedo/records/record-1.json": b"2",
    "sherlock/players/1.json": b"3",
    "sherlock/players/2.json.damaged-1": b"\xff",
    "Zo\u00eb's pets.shi": b"4",
}
LOCKS = ".lock", ".cluedo.lock", "sherlock/.lock"
LEFT_OUT = *LOCKS, "screenshots/screen-1.png", "sheet.png", "sherlock/.x.json.1.tmp"


def zipped(files):
    with ZipFile(stream := BytesIO(), "w", ZIP_DEFLATED) as made:
        for name, contents in files.items():
            made.writestr(name, contents)
    return stream.getvalue()


def test_a_folder_comes_back_as_it_was(tmp_path):
    folder = DataFolder(tmp_path)
    for name, contents in (FILES | dict.fromkeys(LEFT_OUT, b"")).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(contents)
    assert archive.unpacked(packed := archive.packed(folder), "a.zip") == FILES
    assert sorted(ZipFile(BytesIO(packed)).namelist()) == sorted(FILES)


def test_a_journal_that_was_cut_short_is_packed_as_its_changes(tmp_path):
    folder = DataFolder(tmp_path, lock_file=False)
    folder.write("sherlock/puzzles/1.json", b"unfinished")
    journal = Journal({"players/1.json": b"won", "puzzles/1.json": None})
    folder.save(journal_file("sherlock"), JOURNAL, journal)
    assert archive.unpacked(archive.packed(folder), "a.zip") == {"sherlock/players/1.json": b"won"}


@pytest.mark.parametrize("top", ["", "retrocluedo/", "sherlock/", "cluedo/", "My files/data/"])
@pytest.mark.parametrize("slash", ["/", "\\"])
def test_it_may_be_zipped_whole_or_from_within(top, slash):
    files = {(top + name).replace("/", slash): contents for name, contents in FILES.items()}
    strays = f"__MACOSX/{top}._preferences.json", f"{top}sherlock/../../x", "/cluedo/table.json"
    strays += tuple(top + lock for lock in LOCKS)
    assert archive.unpacked(zipped(files | dict.fromkeys(strays, b"")), "a.zip") == FILES


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "not a ZIP file"),
        (zipped(FILES)[:-30], "not a ZIP file"),
        (zipped({"holiday.jpg": b""}), "no retrocluedo files"),
        (zipped({"preferences.json": bytes(archive.MAX_BYTES + 1)}), "more than the limit"),
    ],
    ids=range(4),
)
def test_anything_else_is_refused_with_its_cause(contents, cause):
    with pytest.raises(InputError, match=f"^a.zip: .*{cause}"):
        archive.unpacked(contents, "a.zip")
