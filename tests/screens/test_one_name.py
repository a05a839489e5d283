"""A name that is given to one program is not asked for by the others."""

from functools import partial

import pytest

from retrocluedo.screens.boot.games import cluedo, sherlock
from retrocluedo.storage import archive
from retrocluedo.storage.cluedo.settings import last_table
from retrocluedo.storage.person import SharedName
from retrocluedo.storage.sherlock.players import PlayerStore
from tools.desk import Desk

QUICK_GAME = partial(cluedo, start="quick")


def give_name(program, folder, name):
    desk = Desk(program, folder)
    desk.type(name)
    desk.key("ENTER")
    desk.close()
    return desk


@pytest.mark.parametrize("program", [sherlock, partial(sherlock, number=7)])
def test_sherlock_knows_a_name_from_cluedos_quick_game(tmp_path, program):
    give_name(QUICK_GAME, tmp_path, "Ann")
    desk = Desk(program, tmp_path)
    assert not desk.shows("NEW PLAYER") and desk.shows("Ann")
    assert [player.name for player in PlayerStore(desk.folder).players().values()] == ["Ann"]


@pytest.mark.parametrize(
    ("name", "short"), [("Jo Ann", "Jo Ann"), ("Irene Adler", "Irene"), ("Christopher", "Christop")]
)
def test_the_quick_game_knows_a_name_from_sherlock(tmp_path, name, short):
    give_name(sherlock, tmp_path, name)
    desk = Desk(QUICK_GAME, tmp_path)
    desk.until("Done", patience=300)
    assert last_table(desk.folder).load().players[0].name == short
    assert SharedName(desk.folder).get() == name


def test_the_manuals_first_question_is_still_asked(tmp_path):
    give_name(sherlock, tmp_path, "Ann")
    desk = Desk(partial(cluedo, titles=False), tmp_path)
    assert desk.shows("NAME") and not desk.shows("Ann")


def test_the_name_is_in_the_backup(tmp_path):
    desk = give_name(sherlock, tmp_path, "Ann")
    assert b"Ann" in archive.unpacked(archive.packed(desk.folder), "a.zip")["person.json"]
