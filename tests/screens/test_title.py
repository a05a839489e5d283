"""The title menu's ways into each game, counted in presses."""

import subprocess
import sys

import pytest

from retrocluedo.cluedo.events import Rolled
from retrocluedo.cluedo.rules import Rules
from tests.support.saves import latest_save
from tools.cluedo_desk import known_deal, resumed
from tools.desk import Desk
from tools.sherlock_desk import SherlockDesk


def at_the_title(folder):
    desk = Desk(None, folder)
    desk.until("CHOOSE A GAME")
    return desk


def put_the_hand_away(desk):
    desk.until("Done", patience=250)
    desk.key("ENTER")


@pytest.fixture
def desk(tmp_path):
    return at_the_title(tmp_path)


@pytest.mark.parametrize("script", ["key 1", "key C", "key DOWN\nkey ENTER", "click 50 175"])
def test_it_leads_to_cluedos_set_up(desk, script):
    desk.run(script)
    desk.until("PLAYER 1", patience=300)


@pytest.mark.parametrize("script", ["key 2", "key S", "key RIGHT\nkey ENTER", "click 130 100"])
def test_it_leads_to_sherlock(desk, script):
    desk.run(script)
    desk.until("NEW PLAYER", patience=300)


@pytest.mark.parametrize("script", ["key 4", "key N", "click 280 180"])
def test_it_leads_to_the_notepad(desk, script):
    desk.run(script)
    assert desk.micro.address == "notepad"


def test_a_name_that_would_push_the_puzzle_off_sherlocks_box_is_left_out(desk):
    desk.run(f"key 2\ntype {'W' * 15}\nkey ENTER\nkey ENTER")
    desk = desk.restarted()
    desk.until("CHOOSE A GAME")
    assert "Sherlock: Puzzle 3x3/0." in desk.description.text


@pytest.mark.parametrize("first", ["key ENTER", "key G", "click 50 100"])
def test_a_newcomer_is_playing_cluedo_after_a_name_and_three_presses(desk, first):
    desk.run(f"{first}\ntype Jo\nkey ENTER")
    put_the_hand_away(desk)
    assert desk.shows("Jo's turn") and desk.shows("Roll the dice")
    assert latest_save(desk).game.setup.rules is Rules.QUICK


def test_a_quick_games_rivals_are_novices_until_the_player_has_won(desk, tmp_path):
    def levels():
        return [player.level for player in latest_save(desk).game.setup.players]

    desk.run("key G\ntype Jo\nkey ENTER")
    put_the_hand_away(desk)
    assert levels() == [0, 1, 1]
    desk.choose("Accuse", *(card.label for card in latest_save(desk).game.setup.murder))
    desk.choose("Make the accusation")
    desk.until("PLAY AGAIN")
    desk.close()
    desk = at_the_title(tmp_path)
    desk.key("G")
    desk.until("Done", patience=250)
    assert levels() == [0, 1, 2]


def test_a_returning_player_is_in_a_new_game_of_cluedo_after_two_presses(desk, tmp_path):
    desk.run("key G\ntype Jo\nkey ENTER")
    put_the_hand_away(desk)
    desk.key("CTRL-C")
    desk.close()
    desk = at_the_title(tmp_path)
    desk.key("ENTER")
    put_the_hand_away(desk)
    assert desk.shows("Jo's turn") and desk.shows("Roll the dice")


def test_one_press_continues_the_latest_game_of_cluedo(tmp_path):
    resumed(tmp_path, known_deal([0, 1]), [Rolled(0, 2)]).close()
    resumed(tmp_path, known_deal([0, 2]), [Rolled(0, 5)]).close()
    desk = at_the_title(tmp_path)
    assert desk.shows("The latest of 2 games")
    desk.key("ENTER")
    assert desk.shows("You threw 5")


def test_a_double_enter_on_continue_makes_no_move(tmp_path):
    resumed(tmp_path, known_deal([0, 1])).close()
    desk = at_the_title(tmp_path)
    desk.run("key ENTER\nwait 6\nkey ENTER")
    assert desk.shows("Roll the die") and not latest_save(desk).game.events


def test_continuing_a_damaged_game_says_so_and_offers_a_new_one(tmp_path):
    (tmp_path / "cluedo").mkdir()
    (tmp_path / "cluedo/game-1.json").write_text("{")
    desk = at_the_title(tmp_path)
    desk.choose("Continue Cluedo")
    desk.until("damaged", patience=5)
    assert desk.description.title == "Player 1's name"


def test_sherlock_takes_a_name_and_three_presses_at_first_and_one_press_next_time(desk):
    desk.run("key 2\ntype Jo\nkey ENTER\nkey ENTER")
    assert any(label.startswith("Row 1, column 1") for label in desk.labels)
    desk = desk.restarted()
    desk.until("CHOOSE A GAME")
    assert desk.shows("NEXT") and desk.shows("Jo: Puzzle 3x3/0")
    desk.key("ENTER")
    assert desk.micro.address == "sherlock/3x3/0"


def test_one_press_opens_todays_puzzle(desk):
    desk.key("T")
    desk.until("HINT", patience=50)


def test_one_press_continues_a_puzzle(tmp_path):
    before = SherlockDesk(tmp_path, "4x4/7")
    before.key("H", "H")
    squares = [label for label in before.labels if label.startswith("Row")]
    before.close()
    desk = at_the_title(tmp_path)
    assert desk.description.focus == "Continue Sherlock" and desk.shows("Puzzle 4x4/7")
    desk.key("ENTER")
    assert squares and squares == [label for label in desk.labels if label.startswith("Row")]


def test_with_both_games_unfinished_the_second_is_two_presses_away(tmp_path):
    resumed(tmp_path, known_deal([0, 1])).close()
    before = SherlockDesk(tmp_path, "4x4/7")
    before.key("H", "H")
    before.close()
    desk = at_the_title(tmp_path)
    desk.key("RIGHT", "ENTER")
    assert desk.micro.address == "sherlock/4x4/7"


def test_todays_puzzle_is_ticked_once_it_is_solved(desk):
    desk.key("T")
    while not desk.shows("SOLVED"):
        desk.key("H")
    desk = desk.restarted()
    desk.until("CHOOSE A GAME")
    assert "Today's puzzle: done" in desk.labels


def test_a_newcomer_or_a_player_of_cluedo_waits_for_no_game_to_be_imported(tmp_path):
    resumed(tmp_path, known_deal([0, 1])).close()
    code = (
        "import sys, pathlib; from tools.desk import Desk;"
        "Desk(None, pathlib.Path(sys.argv[1])).until('CONTINUE'); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True).split()
    games = "retrocluedo.cluedo", "retrocluedo.sherlock"
    assert not [name for name in modules if name.startswith(games)]
