"""No slip costs a turn or a game, and quick presses that were meant all count."""

from random import Random

import pytest

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Accused, Passed, ReadCard, Showed, Suggested
from retrocluedo.cluedo.game import Game
from retrocluedo.storage.cluedo.saves import last_game
from retrocluedo.storage.cluedo.settings import Settings
from tests.support.saves import latest_save
from tools.cluedo_desk import MURDER, into_the_lounge, known_deal, pick, resumed
from tools.sample_games import played_game

THREE, ALONE = known_deal([0, 0, 0]), known_deal([0, 1, 1])
ASKED = Suggested(0, (Card.MUSTARD, Card.SPANNER, Card.LOUNGE))  # BOB holds two of them.


def test_enter_alone_always_shows_a_matching_card_and_not_always_the_same(tmp_path):
    shown = set()
    for seed in range(10):
        desk = resumed(tmp_path / str(seed), THREE, [*into_the_lounge(THREE), ASKED], seed=seed)
        desk.run("key Y" + "\nwait 15\nkey ENTER" * 3)
        shown.add(latest_save(desk).game.events[-1])
    assert shown == {Showed(1, Card.MUSTARD), Showed(1, Card.LOUNGE)}


def test_after_one_wrong_answer_enter_alone_shows_a_matching_card(tmp_path):
    desk = resumed(tmp_path, THREE, [*into_the_lounge(THREE), ASKED])
    desk.key("Y")
    pick(desk, Card.KITCHEN)
    desk.run("wait 60\nkey ENTER\n" * 3)
    assert latest_save(desk).game.events[-1] in (Showed(1, Card.MUSTARD), Showed(1, Card.LOUNGE))


def test_a_wrong_answer_given_with_a_stammer_costs_one_try(tmp_path):
    desk = resumed(tmp_path, THREE, [*into_the_lounge(THREE), ASKED])
    desk.key("Y")
    desk.click_on("I have none")
    desk.run("key ENTER\nwait 5\nkey ENTER\nwait 5\nkey ENTER")
    assert desk.shows("2 tries left")


@pytest.mark.parametrize("press", ["click 240 80", "key ENTER"])
def test_a_double_press_on_end_turn_does_not_roll_the_next_persons_die(tmp_path, press):
    desk = resumed(tmp_path, THREE, into_the_lounge(THREE)[:2])
    desk.run(f"wait 30\n{press}\nwait 6\n{press}\nwait 80")
    assert desk.shows("BOB'S TURN") and desk.shows("Roll the die")


def test_a_double_click_on_a_suspect_picks_no_weapon(tmp_path):
    desk = resumed(tmp_path, THREE, into_the_lounge(THREE))
    desk.run("key 3\nclick 270 38\nwait 5\nclick 270 38\nwait 100")
    assert desk.shows("With what")


def test_a_double_y_at_the_cover_prompt_marks_nothing(tmp_path):
    desk = resumed(tmp_path, THREE)
    desk.run("key N\nwait 30\nkey Y\nwait 6\nkey Y")
    assert desk.shows("ANNA'S NOTES") and not latest_save(desk).contents.notes[0].marks


def test_quick_enters_go_through_a_suggestion(tmp_path):
    desk = resumed(tmp_path, ALONE, into_the_lounge(ALONE))
    desk.run("key 3" + "\nwait 4\nkey ENTER" * 2)
    assert latest_save(desk).game.enquiries


def test_a_double_press_that_hurries_does_not_put_the_card_away_unseen(tmp_path):
    desk = resumed(tmp_path, ALONE, into_the_lounge(ALONE), Settings(speed=5))
    desk.key("3")
    pick(desk, Card.MUSTARD, Card.SPANNER)
    desk.run("wait 5\nkey ENTER\nwait 6\nkey ENTER")
    assert desk.shows("shows you")


@pytest.mark.parametrize("gap", [1, 8, 22])
@pytest.mark.parametrize(
    ("suspect", "answer"), [(Card.MUSTARD, "shows you"), (Card.PLUM, "Nobody")]
)
def test_a_double_press_on_the_answer_to_a_suggestion_ends_no_turn(tmp_path, suspect, answer, gap):
    setup = known_deal([0, 1, 1], swap=(Card.LOUNGE, Card.SCARLETT))
    desk = resumed(tmp_path, setup, into_the_lounge(setup))
    desk.key("3")
    pick(desk, suspect, Card.SPANNER)
    desk.until(answer)
    desk.run(f"wait 50\nkey ENTER\nwait {gap}\nkey ENTER\nwait 50")
    assert desk.description.title == "ANNA's turn" and "End turn" in desk.labels
    assert desk.shows("Round 3")


def test_a_finger_sees_its_suggestion_whole_and_can_mend_it(tmp_path):
    desk = resumed(tmp_path, ALONE, into_the_lounge(ALONE))
    desk.micro.by_finger = True
    desk.choose("Suggest", "Plum", "Rope")
    assert desk.shows("Is this your suggestion?") and desk.shows("WITH Rope")
    desk.choose("Back", "Spanner", "Make the suggestion")
    desk.until("Professor Plum, with the Spanner, in the Lounge?")


@pytest.mark.parametrize(
    ("theory", "warning"),
    [
        ((Card.SCARLETT, Card.SPANNER, Card.STUDY), "Stop! You hold Scarlett. So this is wrong"),
        ((Card.MUSTARD, Card.SPANNER, Card.STUDY), "Stop! You were shown Mustard."),
        ((Card.PLUM, Card.SPANNER, Card.STUDY), "Are you sure? If you are wrong, you are out."),
    ],
)
def test_an_accusation_of_a_card_that_was_seen_says_so(tmp_path, theory, warning):
    asked = Suggested(0, (Card.MUSTARD, Card.SPANNER, Card.LOUNGE))
    desk = resumed(
        tmp_path, ALONE, [*into_the_lounge(ALONE), asked, Showed(1, Card.MUSTARD), ReadCard(0)]
    )
    desk.choose("Accuse", *(card.label for card in theory))
    assert desk.shows(warning)


@pytest.fixture
def ending(tmp_path):
    """A computer is about to accuse, rightly."""
    game = played_game(3, Random(0))
    return resumed(tmp_path, game.setup, game.events[:-1])


def test_keys_meant_for_the_game_do_not_answer_its_sudden_end(ending):
    ending.run("wait 10\nkey N" + "\nwait 10\nkey N" * 4)
    assert ending.shows("is the winner") and not ending.shows("PLAY AGAIN")
    ending.until("PLAY AGAIN", patience=20)
    ending.run("wait 2\nkey N")
    assert ending.shows("CHOOSE A GAME")


def test_the_last_games_inquest_can_be_opened_later(ending):
    ending.until("PLAY AGAIN")
    ending.key("I")
    inquest = ending.text
    desk = ending.restarted()
    desk.click_on("Last game's inquest")
    assert desk.text == inquest
    desk.key("ESC")
    assert desk.shows("NAME")


def test_so_it_can_beside_unfinished_games_which_do_not_include_it(tmp_path):
    desk = resumed(tmp_path, ALONE)
    desk.key("A")
    pick(desk, *MURDER)
    desk.key("Y")
    assert last_game(desk.folder).events == Game(ALONE, [Accused(0, MURDER)]).events
    desk.close()
    desk = resumed(tmp_path, THREE).restarted()
    assert desk.shows("1 of 1")
    desk.key("F5")
    assert desk.shows("THE INQUEST") and "won" in desk.text


@pytest.mark.parametrize("page", ["N", "C"])
@pytest.mark.parametrize(("setup", "ready"), [(ALONE, ""), (THREE, "key Y")])
def test_a_double_enter_that_puts_a_page_away_does_not_end_the_turn(tmp_path, setup, ready, page):
    desk = resumed(tmp_path, setup, events := into_the_lounge(setup)[:2])
    desk.run(f"key {page}\n{ready}\nwait 30\nkey ENTER\nwait 6\nkey ENTER")
    assert desk.description.focus == "End turn" and latest_save(desk).game.events == events


def test_nor_does_it_show_a_card(tmp_path):
    desk = resumed(tmp_path, THREE, [*into_the_lounge(THREE), ASKED])
    desk.run("key Y\nkey N\nwait 30\nkey ENTER\nwait 6\nkey ENTER")
    assert desk.shows("Which card do you show")


@pytest.mark.parametrize(("page", "then"), [("F6", "Accuse"), ("C", "Accuse"), ("A", "End turn")])
def test_a_look_at_the_notes_does_not_take_enter_off_a_winning_accusation(tmp_path, page, then):
    setup = known_deal([0, 1], murder := (Card.PLUM, Card.SPANNER, Card.LOUNGE))
    desk = resumed(tmp_path, setup, [*into_the_lounge(setup), Suggested(0, murder), Passed(1)])
    assert desk.description.focus == "Accuse"
    desk.key(page, "ESC")
    assert desk.description.focus == then
