from functools import partial

from retrocluedo.screens.boot.games import sherlock
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.progress import PlayerProgress, progress
from tools.desk import Desk
from tools.sherlock_desk import SherlockDesk


def test_nobody_has_played(tmp_path):
    assert progress(DataFolder(tmp_path)) is None
    assert not [*tmp_path.iterdir()]


def test_the_latest_unfinished_puzzle_is_offered_and_continued(tmp_path):
    for number in "4x4/2", "3x3/1":
        SherlockDesk(tmp_path, number).close()
    expected = PlayerProgress("", "Puzzle 3x3/1", True, False, False, None)
    assert progress(DataFolder(tmp_path)) == expected
    assert Desk(partial(sherlock, start="continue"), tmp_path).shows("Puzzle 3x3/1")


def test_a_damaged_file_is_left_where_it_is(tmp_path):
    SherlockDesk(tmp_path, "3x3/1").close()
    (tmp_path / "sherlock/players/1.json").write_text("{")
    folder = DataFolder(tmp_path)
    assert progress(folder) is None
    assert (tmp_path / "sherlock/players/1.json").read_text() == "{" and not folder.notices
