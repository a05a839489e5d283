import errno
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec import Struct

from retrocluedo.storage import lock
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format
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


def test_two_copies_keep_each_others_changes(tmp_path):
    def slowly_one_more(old):
        time.sleep(0.02)  # Long enough for the other to read the same count, if it could.
        return Tally(old.count + 1 if old else 1)

    with ThreadPoolExecutor(2) as copies:
        for _ in range(4):
            copies.submit(DataFolder(tmp_path).update, "t.json", TALLY, slowly_one_more)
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


def one_more(old):
    return Tally(old.count + 1 if old else 1)


def test_an_unsaved_change_is_made_again_on_top_of_another_copys(tmp_path):
    ours, other = DataFolder(tmp_path), DataFolder(tmp_path)
    with full_disk():
        for _ in range(2):
            ours.update("t.json", TALLY, one_more)
    other.save("t.json", TALLY, Tally(10))
    assert "No space" in ours.problem("t.json") and not ours.problem("u.json")
    assert ours.update("t.json", TALLY, one_more) == other.load("t.json", TALLY) == Tally(13)
    assert not ours.problem()


def test_one_that_cannot_be_is_kept_beside_the_other_copys(tmp_path):
    ours, other = DataFolder(tmp_path), DataFolder(tmp_path)
    with full_disk():
        ours.save("t.json", TALLY, Tally(1))
    other.save("t.json", TALLY, Tally(10))
    ours.retry()
    assert [ours.load(name, TALLY).count for name in ours.names("t.json*")] == [10, 1]
    assert "t.json.unsaved-1" in " ".join(ours.notices)


def test_a_deletion_waits_for_the_file_that_takes_its_place(tmp_path):
    folder = DataFolder(tmp_path)
    folder.save("old.json", TALLY, Tally(1))
    with full_disk():
        folder.save("new.json", TALLY, Tally(2))
        folder.delete("old.json", after="new.json")
        folder.retry()
        assert (tmp_path / "old.json").exists() and folder.names("*.json") == ["new.json"]
    folder.retry()
    assert [path.name for path in tmp_path.glob("*.json")] == ["new.json"]


def test_nothing_is_written_while_another_copy_holds_the_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "LOCK_SECONDS", 0.01)
    ours, other = DataFolder(tmp_path), DataFolder(tmp_path)
    (draft := tmp_path / ".t.json.1.tmp").touch()
    with other.locked():
        ours.update("t.json", TALLY, one_more)
        ours.sweep()
        assert not (tmp_path / "t.json").exists() and draft.exists()
        assert "another copy" in ours.notices[0]
        other.update("t.json", TALLY, one_more)
    ours.retry()
    assert other.load("t.json", TALLY) == Tally(2)


def refusing(monkeypatch, method, times):
    """As Windows does while a virus scanner has a file open."""
    real, refusals = getattr(Path, method), [PermissionError(errno.EACCES, "In use")] * times

    def refuse(path, *args, **keywords):
        if path.name.startswith(("t.json", ".t.json")) and refusals and args != ("wb",):
            raise refusals.pop()
        return real(path, *args, **keywords)

    monkeypatch.setattr(Path, method, refuse)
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
    refusing(monkeypatch, "open", 6)
    folder.update("t.json", TALLY, one_more)
    folder.retry()
    assert DataFolder(tmp_path).load("t.json", TALLY) == Tally(11)
