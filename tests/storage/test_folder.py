import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import Struct

from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format


class Tally(Struct):
    count: int


TALLY = Format("tally", Tally)


def test_a_damaged_file_is_set_aside_and_never_overwritten(tmp_path):
    folder = DataFolder(tmp_path)
    for junk in "one", "two":
        (tmp_path / "t.json").write_text(junk)
        assert folder.load("t.json", TALLY) is None
    folder.save("t.json", TALLY, Tally(1))
    assert [path.read_text() for path in sorted(tmp_path.glob("*.damaged-*"))] == ["one", "two"]
    assert "t.json.damaged-1" in folder.notices[0]


def test_a_file_from_a_newer_release_is_left_alone(tmp_path):
    newer = Format("tally", Tally, [dict]).encode(Tally(5))
    (tmp_path / "t.json").write_bytes(newer)
    folder = DataFolder(tmp_path)
    assert folder.load("t.json", TALLY) is None
    folder.save("t.json", TALLY, Tally(1))
    folder.delete("t.json")
    assert (tmp_path / "t.json").read_bytes() == newer and "newer" in folder.notices[0]


def test_an_older_file_goes_through_each_later_migration(tmp_path):
    DataFolder(tmp_path).save("t.json", Format("tally", dict, [None]), {"total": 4})
    latest = Format("tally", Tally, [None, lambda data: {"count": data["total"]}])
    assert DataFolder(tmp_path).load("t.json", latest) == Tally(4)


def test_two_copies_keep_each_others_changes(tmp_path):
    def one_more(old):
        time.sleep(0.02)  # Long enough for the other to read the same count, if it could.
        return Tally(old.count + 1 if old else 1)

    with ThreadPoolExecutor(2) as copies:
        for _ in range(4):
            copies.submit(DataFolder(tmp_path).update, "t.json", TALLY, one_more)
    assert DataFolder(tmp_path).load("t.json", TALLY) == Tally(4)


def test_memory_stands_in_for_a_disk_that_refuses_with_one_warning(tmp_path):
    (tmp_path / "file").touch()
    folder = DataFolder(tmp_path / "file")
    for count in 1, 2:
        folder.save("a/t.json", TALLY, Tally(count))
    assert folder.names("a/*.json") == ["a/t.json"] and folder.load("a/t.json", TALLY) == Tally(2)
    assert len(folder.notices) == 1
    folder.delete("a/t.json")
    assert folder.names("a/*.json") == [] and folder.load("a/t.json", TALLY) is None


@pytest.mark.parametrize("damaged", [b"Ir\xc3Ane", "Irène".encode("cp1252"), b"Ir\\ud800ne"])
def test_damaged_text_is_set_aside_and_never_read_as_something_else(tmp_path, damaged):
    form = Format("names", list)
    (tmp_path / "t.json").write_bytes(form.encode(["Irène"]).replace("Irène".encode(), damaged))
    folder = DataFolder(tmp_path)
    assert folder.load("t.json", form) is None and "byte" in folder.notices[0]
    assert damaged in (tmp_path / "t.json.damaged-1").read_bytes()
