"""One person against the computer's own detectives, with no questions but a name."""

from functools import partial

import pytest

from retrocluedo.cluedo.cards import CARDS, Card
from retrocluedo.cluedo.rules import Rules
from retrocluedo.storage.cluedo.settings import last_table
from tests.support.saves import latest_save
from tools.cluedo_desk import CLUEDO, enter_players
from tools.desk import Desk


@pytest.fixture
def desk(tmp_path):
    return Desk(CLUEDO, tmp_path)


def dealt(desk):
    """The deal, once the hand has come up with no key pressed."""
    desk.until("deals", patience=100)
    desk.until("Done", patience=200)
    setup = latest_save(desk).game.setup
    held = next(line for line in desk.description.text if line.startswith("You hold"))
    assert all(card.label in held for card in setup.hands[0])
    return setup


def given_up(desk):
    desk.key("CTRL-C")
    return desk.restarted()


@pytest.mark.parametrize(
    "script",
    ["type Jo\nkey F8", "choose Me, against\ntype Jo\nkey ENTER", "type Jo\nkey ENTER\nkey M"],
)
def test_a_name_is_all_that_is_asked_and_the_hand_comes_first(desk, script):
    desk.run(script)
    setup = dealt(desk)
    assert [player.level for player in setup.players] == [0, 1, 2]
    assert (setup.players[0].name, setup.rules) == ("Jo", Rules.CLASSIC)
    desk.key("ENTER")
    assert desk.shows("Roll the die")


@pytest.mark.parametrize("name", ["Jo", "fidget", "QUIBBLE"])
def test_the_rivals_are_named_after_no_card_and_no_player(desk, name):
    while not desk.shows("Call me Mustard"):
        desk.click_control("Next character")
    desk.run(f"type {name}\nkey F8")
    me, *rivals = dealt(desk).players
    taken = {name.casefold(), *(card.label.casefold() for card in CARDS)}
    assert len({rival.name.casefold() for rival in rivals} - taken) == 2
    assert me.character is Card.MUSTARD


def test_the_name_and_character_are_remembered_unless_others_are_given(desk):
    desk.run("key DOWN\ntype Jo\nkey F8")
    me = dealt(desk).players[0]
    desk = given_up(desk)
    desk.key("F8")
    assert dealt(desk).players[0] == me
    desk = given_up(desk)
    desk.key("DOWN", "UP", "F8")
    assert dealt(desk).players[0].character is Card.SCARLETT
    desk = given_up(desk)
    desk.run("type Al\nkey F8")
    assert dealt(desk).players[0].name == "Al"


def test_after_a_game_of_several_people_it_asks_who_but_keeps_the_settings(desk):
    enter_players(desk, [0, 0])
    desk.key("Y", "N", "7")
    desk = desk.restarted()
    desk.key("F8", "ENTER")
    assert desk.shows("YOUR NAME") and desk.shows("Type a name")
    assert 'Type a name first, or choose "Call me Scarlett".' in desk.description.text
    desk.run("type Jo\nkey ENTER")
    dealt(desk)
    settings = latest_save(desk).contents.settings
    assert (settings.sound, settings.speed) == (False, 7)


def test_esc_goes_back_to_the_first_question(desk):
    desk.key("F8", "ESC")
    assert desk.description.title == "Player 1's name"


def test_playing_again_has_no_roll_for_dealer_either(tmp_path):
    desk = Desk(partial(CLUEDO, start="quick"), tmp_path)
    desk.run("type Jo\nkey ENTER")
    dealt(desk)
    desk.key("CTRL-C", "Y")
    assert dealt(desk).rules is Rules.QUICK


def test_a_quick_game_leaves_the_last_players_and_rules(desk, tmp_path):
    enter_players(desk, [0, 0, 3])
    desk.key("Y", "N", "7")
    desk.close()
    family = last_table(desk.folder).load()
    desk = Desk(partial(CLUEDO, start="quick"), tmp_path)
    desk.run("type Jo\nkey ENTER")
    dealt(desk)
    desk.key("CTRL-C", "Y")
    dealt(desk)
    desk.close()
    assert last_table(desk.folder).load() == family
    desk = Desk(partial(CLUEDO, start="continue"), tmp_path)
    desk.choose("Options", "Sound effects")
    family.settings.sound = True
    assert last_table(desk.folder).load() == family
    desk.key("CTRL-C", "P")
    assert desk.shows("Classic rules") and desk.shows("ANNA")


def test_a_first_quick_game_keeps_its_options_and_leaves_the_rules_classic(tmp_path):
    desk = Desk(partial(CLUEDO, start="quick"), tmp_path)
    desk.run("type Jo\nkey ENTER")
    dealt(desk)
    desk.choose("Done", "Options", "Sound effects")
    table = last_table(desk.folder).load()
    assert (table.rules, table.settings.sound) == (Rules.CLASSIC, False)


def test_under_quick_rules_any_lone_person_sees_their_hand_first(desk):
    desk.key("F6")
    enter_players(desk, [0, 3])
    desk.key("Y", "Y", "0")
    while desk.shows("THE DEAL"):
        desk.key("F9")
    assert any(line.startswith("You hold") for line in desk.description.text)
