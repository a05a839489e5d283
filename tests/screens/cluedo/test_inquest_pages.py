import json
from random import Random

import pytest

from retrocluedo.cli.main import main
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.results.inquest import open_solutions
from retrocluedo.cluedo.view import view_of
from tools.cluedo_desk import known_deal, resumed
from tools.sample_games import next_event

SETUP = known_deal([2, 2, 2])


@pytest.fixture(scope="module")
def game():
    game, rng = Game(SETUP), Random(4)
    while not game.over:
        game.apply(next_event(game, rng))
    return game


@pytest.fixture
def desk(tmp_path, game):
    desk = resumed(tmp_path, SETUP, game.events[:-1])
    desk.until("PLAY AGAIN")
    desk.key("ENTER")
    return desk


def test_every_hand_is_shown(desk):
    desk.key("1")
    for hand in SETUP.hands:
        assert desk.shows(" ".join(card.label for card in hand))


def test_the_story_names_the_cards_shown_and_ends_with_the_win(desk, game):
    desk.key("2")
    first = next(enquiry for enquiry in game.enquiries if enquiry.card is not None)
    assert desk.shows(f"showed {first.card.label}") and not desk.shows("and won")
    desk.key(*["PAGEDOWN"] * 12)
    assert desk.shows("accused Plum, Spanner, Study, and won")


def test_the_chart_marks_when_the_winner_could_first_have_known(desk, game):
    desk.click_on("3 CHART")
    desk.wait(200)
    counts = [*open_solutions(view_of(game, game.winner))]
    assert desk.shows(f"{game.players[game.winner].name} sure: turn {counts.index(1)}")
    desk.key(*["LEFT"] * len(counts))
    assert desk.shows("at the deal") and desk.shows(str(counts[0]))


def test_a_saved_record_is_one_that_odds_reads(desk, game, capsys):
    desk.key("1", *["DOWN"] * game.winner, "S")
    assert desk.shows("cluedo/records/record-1.json")
    assert main(["odds", str(desk.folder.path / "cluedo/records/record-1.json"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["counts"]["Spanner"] == {"envelope": answer["deals"]}


def test_esc_returns_to_the_end_of_the_game(desk):
    desk.key("ESC")
    assert desk.shows("PLAY AGAIN")


def test_a_game_given_up_before_it_began_has_an_inquest_too(tmp_path):
    desk = resumed(tmp_path, known_deal([0, 0]))
    desk.key("CTRL-C", "I", "2", "DOWN")
    assert desk.shows("Nobody made a suggestion")
    desk.key("3", "LEFT")
    assert desk.shows("never sure")
