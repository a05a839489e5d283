"""A deal counts once in the league, however it ends."""

import shutil

import pytest

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Accused, TakenOver
from retrocluedo.storage.cluedo.league import standings
from retrocluedo.storage.folder import DataFolder
from tools.cluedo_desk import CLUEDO, MURDER, known_deal, pick, resumed
from tools.desk import Desk

SETUP = known_deal([0, 0])
ANNA_IS_OUT = Accused(0, (Card.WHITE, Card.ROPE, Card.HALL)), TakenOver(0)


def league(folder):
    table = standings(DataFolder(folder))
    return {each.name: (each.games, each.wins, each.wrong_accusations) for each in table}


def win(desk):
    desk.key("ENTER", "A", "Y")
    pick(desk, *MURDER)
    desk.key("Y")


def give_up(desk):
    desk.key("ENTER", "CTRL-C")


def discard(desk):
    desk.key("DEL", "Y")


@pytest.mark.parametrize(("events", "table"), [((), {}), (ANNA_IS_OUT, {"ANNA": (1, 0, 1)})])
def test_a_discarded_game_counts_for_those_who_were_out(tmp_path, events, table):
    discard(resumed(tmp_path, SETUP, events).restarted())
    assert league(tmp_path) == table


WON = {"ANNA": (1, 0, 1), "BOB": (1, 1, 0)}
UNFINISHED = {"ANNA": (1, 0, 1)}


@pytest.mark.parametrize(
    ("first", "second", "table"),
    [
        (win, win, WON),
        (give_up, win, UNFINISHED),
        (discard, win, WON),
        (win, discard, WON),
        (discard, discard, UNFINISHED),
    ],
)
def test_one_deal_in_two_files_counts_once(tmp_path, first, second, table):
    resumed(tmp_path, SETUP, ANNA_IS_OUT).close()
    (file,) = tmp_path.glob("cluedo/game-*")
    shutil.copy(file, file.with_name("game-twin.json"))
    for end in first, second:
        desk = Desk(CLUEDO, tmp_path)
        assert desk.shows("RESUME")
        end(desk)
        desk.close()
    assert league(tmp_path) == table and not [*tmp_path.glob("cluedo/game-*")]
