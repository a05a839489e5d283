import json
import zlib
from datetime import UTC, datetime

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.notes.marks import Notes
from retrocluedo.storage.cluedo.saves import GAME, GameSaver, SavedGame, SaveFile, saved_games
from retrocluedo.storage.cluedo.settings import LAST_TABLE, LastTable, Settings
from retrocluedo.storage.folder import DataFolder
from tests.support.mangling import mangled_bytes, mangled_json
from tools.cluedo_desk import into_the_lounge, known_deal

SETUP = known_deal([0, 0, 3])
CONTENT = SavedGame(SETUP, into_the_lounge(SETUP), [Notes({CARDS[3]: {1: "x"}})] * 3, Settings())
PLAIN = msgspec.json.encode(CONTENT)
FILE = "cluedo/game-1.json"


def save_file(contents):
    return GAME.encode(SaveFile(datetime(2001, 2, 3, tzinfo=UTC), zlib.compress(contents)))


def opened(path, contents):
    folder = DataFolder(path)
    folder.write(FILE, contents)
    return saved_games(folder), folder


def test_a_game_comes_back_as_it_was_saved(tmp_path):
    GameSaver(DataFolder(tmp_path)).save(CONTENT)
    assert saved_games(DataFolder(tmp_path))[0].contents == CONTENT


def test_the_file_shows_no_cards_at_a_glance(tmp_path):
    GameSaver(DataFolder(tmp_path)).save(CONTENT)
    text = next(tmp_path.glob("cluedo/game-*")).read_text()
    assert set(json.loads(text)["data"]) == {"saved", "contents"}
    assert "murder" not in text and "5,11,17" not in text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_still_opens(tmp_path, encoding):
    text = json.dumps(json.loads(save_file(PLAIN)), indent=1)
    games, _ = opened(tmp_path, text.replace("\n", "\r\n\r\n").encode(encoding))
    assert games[0].contents == CONTENT


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (save_file(b" " * 9_000_000), "larger than the limit"),
        (save_file(PLAIN.replace(b'"throw":6', b'"throw":9')), "1 to 6"),
        (save_file(b"[" * 100_000), "game-1.json"),
        (b"", "game-1.json"),
    ],
    ids=["bomb", "illegal", "nested", "empty"],
)
def test_a_damaged_game_is_set_aside_with_its_cause(tmp_path, contents, cause):
    games, folder = opened(tmp_path, contents)
    assert games == [] and cause in folder.notices[0]
    assert (tmp_path / f"{FILE}.damaged-1").read_bytes() == contents


@given(
    st.one_of(
        mangled_bytes(save_file(PLAIN)),
        mangled_json(PLAIN).map(save_file),
    )
)
def test_any_mangled_game_opens_or_gives_a_notice(tmp_path_factory, contents):
    games, folder = opened(tmp_path_factory.mktemp("fuzz"), contents)
    assert len(games) + len(folder.notices) == 1


@given(mangled_json(LAST_TABLE.encode(LastTable(SETUP.players, Settings()))))
def test_any_mangled_table_opens_or_gives_a_notice(tmp_path_factory, contents):
    folder = DataFolder(tmp_path_factory.mktemp("fuzz"))
    folder.write("table.json", contents)
    assert (folder.load("table.json", LAST_TABLE) is None) == bool(folder.notices)
