import errno
import time
from pathlib import Path

import pytest
from msgspec import Struct

from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format
from retrocluedo.storage.journal import JOURNAL, Journal
from tests.support.disk import full_disk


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


def one_more(old):
    return Tally(old.count + 1)


def test_a_deletion_waits_for_the_file_that_takes_its_place(tmp_path):
    folder = DataFolder(tmp_path)
    folder.save("a/old.json", TALLY, Tally(1))
    with full_disk():
        with folder.batching():
            folder.delete("a/old.json")
            folder.save("a/new.json", TALLY, Tally(2))
        folder.retry()
        assert (tmp_path / "a/old.json").exists() and folder.names("a/*") == ["a/new.json"]
        assert "No space" in folder.problem("a/new.json") and not folder.problem("a/other.json")
    folder.retry()
    assert [path.name for path in tmp_path.glob("a/*")] == ["new.json"]


def test_a_deletion_by_itself_makes_room_on_a_full_disk(tmp_path):
    folder = DataFolder(tmp_path)
    folder.save("a/old.json", TALLY, Tally(1))
    with full_disk():
        folder.save("a/new.json", TALLY, Tally(2))
        folder.delete("a/old.json")
    assert not (tmp_path / "a/old.json").exists()


def test_a_file_that_is_left_alone_holds_up_only_the_deletions_made_with_it(tmp_path):
    folder = DataFolder(tmp_path)
    folder.save("a/newer.json", Format("tally", Tally, [dict]), Tally(5))
    folder.save("a/old.json", TALLY, Tally(1))
    with folder.batching():
        folder.update("a/newer.json", TALLY, Tally(0), one_more)
        folder.save("a/other.json", TALLY, Tally(2))
        folder.delete("a/old.json")
    assert {path.stem for path in tmp_path.glob("a/*")} == {"newer", "old", "other"}


def test_a_journal_that_stays_on_disk_never_undoes_a_later_change(tmp_path):
    folder = DataFolder(tmp_path)
    (tmp_path / "a/stuck.json").mkdir(parents=True)
    with folder.batching():
        folder.save("a/stuck.json", TALLY, Tally(1))
        folder.save("a/t.json", TALLY, Tally(1))
    folder.save("a/t.json", TALLY, Tally(2))
    (tmp_path / "a/stuck.json").rmdir()
    later = DataFolder(tmp_path)
    later.claim("a")
    assert [later.load(name, TALLY).count for name in later.names("a/*")] == [1, 2]


@pytest.mark.parametrize("name", ["../out.json", "/out.json", "b/../../out.json", "..\\out.json"])
def test_a_journal_that_leads_out_of_its_folder_is_damaged(tmp_path, name):
    folder = DataFolder(tmp_path)
    folder.save("a/journal.json", JOURNAL, Journal({name: b"{}"}))
    folder.claim("a")
    assert [path.name for path in tmp_path.rglob("*.json*")] == ["journal.json.damaged-1"]


def refusing(monkeypatch, method, times):
    """As Windows does while a virus scanner has a file open."""
    real, refusals = getattr(Path, method), [PermissionError(errno.EACCES, "In use")] * times

    def refuse(path, *args, **keywords):
        if path.name.startswith(("t.json", ".t.json")) and refusals and args != ("wb",):
            raise refusals.pop()
        return real(path, *args, **keywords)

    monkeypatch.setattr(Path, method, refuse)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    return refusals


@pytest.mark.parametrize("method", ["replace", "open", "unlink"])
def test_a_brief_hold_on_a_file_is_waited_out(tmp_path, monkeypatch, method):
    folder, refusals = DataFolder(tmp_path), refusing(monkeypatch, method, 3)
    folder.save("t.json", TALLY, Tally(1))
    assert DataFolder(tmp_path).load("t.json", TALLY) == Tally(1)
    folder.delete("t.json")
    assert not (refusals or folder.notices or (tmp_path / "t.json").exists())


def test_a_file_that_could_not_be_read_is_not_saved_over_as_if_it_were_missing(
    tmp_path, monkeypatch
):
    DataFolder(tmp_path).save("t.json", TALLY, Tally(10))
    folder = DataFolder(tmp_path)
    refusing(monkeypatch, "open", 12)
    folder.update("t.json", TALLY, Tally(0), one_more)
    folder.retry()
    assert DataFolder(tmp_path).load("t.json", TALLY) == Tally(11)


def test_what_could_not_be_read_is_kept_beside_a_file_saved_in_its_place(tmp_path, monkeypatch):
    DataFolder(tmp_path).save("t.json", TALLY, Tally(10))
    folder = DataFolder(tmp_path)
    refusing(monkeypatch, "open", 6)
    assert folder.load("t.json", TALLY) is None
    folder.save("t.json", TALLY, Tally(1))
    assert [folder.load(name, TALLY).count for name in folder.names("t.json*")] == [1, 10]
    assert "t.json.unread-1" in folder.notices[-1]
