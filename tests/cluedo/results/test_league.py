from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.chance import SequentialChance
from retrocluedo.cluedo.events import Accused, GaveUp, TakenOver
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.referee import Referee
from retrocluedo.cluedo.results.league import Standing, with_game
from retrocluedo.cluedo.rules import Rules
from retrocluedo.storage.cluedo.league import count_game, standings
from retrocluedo.storage.folder import DataFolder
from tests.support.disk import full_disk
from tools.cluedo_desk import MURDER, known_deal

WRONG = Accused(0, (Card.WHITE, Card.ROPE, Card.HALL)), TakenOver(0)


def story(*events, names=("Ann", "Bob", "Cy")):
    game = Game(known_deal([0, 0, 2], names=names), events)
    return Referee(game, SequentialChance(Random(0))).story()


BOB_WINS = story(*WRONG, Accused(1, MURDER))


def test_a_game_counts_for_each_person_and_no_computer():
    assert with_game([], BOB_WINS) == [
        Standing("Bob", 1, 1, 0, {Rules.CLASSIC: 1}, frozenset({2})),
        Standing("Ann", 1, 0, 1),
    ]


def test_a_name_is_the_same_in_any_case_and_keeps_its_fastest_under_each_rules():
    before = Standing("BOB", 9, 2, 0, {Rules.CLASSIC: 5, Rules.QUICK: 3}, frozenset({1}))
    after = with_game([before], replace(BOB_WINS, rules=Rules.QUICK))[0]
    assert after == Standing("Bob", 10, 3, 0, {Rules.CLASSIC: 5, Rules.QUICK: 1}, frozenset({1, 2}))


def test_giving_up_does_not_wipe_a_wrong_accusation():
    assert with_game([], story(*WRONG, GaveUp())) == [Standing("Ann", 1, 0, 1)]


@pytest.mark.parametrize(
    ("wins", "beaten", "title"),
    [(0, 0, "Cadet"), (1, 0, "Constable"), (30, 1, "Sergeant"), (6, 3, "Inspector")],
)
def test_the_higher_ranks_need_a_good_computer_beaten(wins, beaten, title):
    standing = structs.replace(Standing("Ann"), wins=wins, beaten=frozenset({beaten} - {0}))
    assert standing.rank.title == title


def test_a_deal_counts_once_and_outlasts_a_full_disk(tmp_path):
    folder = DataFolder(tmp_path)
    with full_disk():
        count_game(folder, BOB_WINS, "first", None)
        count_game(folder, BOB_WINS, "second", None)
    count_game(folder, story(*WRONG, Accused(1, MURDER), names=("Di", "Bob", "Cy")), "third", None)
    assert standings(DataFolder(tmp_path))[0].wins == 2
