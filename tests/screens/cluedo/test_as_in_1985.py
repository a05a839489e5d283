"""One option turns off all that tells a player something, and that the original lacked."""

import pytest

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Moved, Rolled, Suggested
from retrocluedo.cluedo.rules import Rules
from retrocluedo.screens.cluedo.widgets.pictures import PANEL
from retrocluedo.storage.cluedo.settings import Settings, last_table
from tests.support.saves import latest_save
from tools.cluedo_desk import CLUEDO, enter_players, into_the_lounge, known_deal, resumed
from tools.desk import Desk
from tools.phone_desk import with_phones

ALONE = known_deal([0, 1, 1])


def in_1985():
    return Settings(speed=0, as_in_1985=True)


def test_it_is_set_before_the_deal_and_remembered_with_the_table_and_the_game(tmp_path):
    desk = Desk(CLUEDO, tmp_path)
    enter_players(desk, [0, 1])
    desk.key("F8", "ENTER", "ENTER", "ENTER")
    while not desk.shows("Round 1"):
        desk.key("SPACE")
    assert last_table(desk.folder).load().settings.as_in_1985
    desk = desk.restarted()
    desk.key("ENTER")
    assert "Roll the die" in desk.labels and "Hint" not in desk.labels
    desk.key("CTRL-C", "P")
    enter_players(desk, [0, 1])
    assert "As in 1985: on" in desk.labels


@pytest.mark.parametrize("rules", Rules)
def test_the_first_turn_says_that_it_is_on(tmp_path, rules):
    desk = resumed(tmp_path, known_deal([0, 1, 1], rules=rules), settings=in_1985())
    assert "As in 1985: see Options." in desk.description.text


def test_options_turns_it_on_and_off_at_once(tmp_path):
    desk = resumed(tmp_path, ALONE)
    desk.key("L")
    desk.choose("Options", "As in 1985", "Back")
    desk.key("L", "F5", "I")
    assert desk.description.title == "ANNA's turn" and not desk.shows("No suggestions yet")
    assert not {"Hint", "Log"} & {*desk.labels} and not desk.shows("innocent")
    desk.choose("Options", "As in 1985", "Back")
    assert {"Hint", "Log"} <= {*desk.labels} and desk.shows("innocent")


def test_the_board_and_the_controls_are_the_same_for_any_throw(tmp_path):
    one, six = (resumed(tmp_path / str(n), ALONE, [Rolled(0, n)], in_1985()) for n in (1, 6))
    boards = [desk.micro.screen.pixels[:, : PANEL.x] for desk in (one, six)]
    assert (boards[0] == boards[1]).all() and one.labels == six.labels
    one.choose("Go into the Lounge")
    assert one.shows("You cannot move there.")
    one.choose("Point as at first", "Point up", "Go to row")
    assert Moved(0, (7, 23)) in latest_save(one).game.events


def test_the_notes_fill_in_and_check_nothing(tmp_path):
    desk = resumed(tmp_path, ALONE)
    desk.choose("Notes", "Set auto-fill", "What I see", "Done", "Options", "As in 1985", "Back")
    desk.choose("Notes", "Scarlett: blank", "Cross")
    assert desk.description.focus == "Scarlett: cross"
    assert not any("marked by" in label for label in desk.labels)
    assert not {"Hint", "Log", "Why this mark", "Set auto-fill"} & {*desk.labels}


@pytest.mark.parametrize(("as_in_1985", "ticks"), [(False, 3), (True, 0)])
def test_the_cards_that_answer_are_not_ticked(tmp_path, as_in_1985, ticks):
    setup, theory = known_deal([0, 0, 0]), (Card.MUSTARD, Card.REVOLVER, Card.LOUNGE)
    events = [*into_the_lounge(setup), Suggested(0, theory)]
    desk = resumed(tmp_path, setup, events, Settings(as_in_1985=as_in_1985))
    desk.choose("Yes")
    assert sum("✓" in label for label in desk.labels) == ticks


def test_a_hopeless_accusation_gets_no_warning(tmp_path):
    desk = resumed(tmp_path, ALONE, settings=in_1985())
    desk.choose("Accuse", "Scarlett", "Rope", "Hall")
    assert desk.shows("Are you sure?") and not desk.shows("You hold")


@pytest.mark.parametrize("as_in_1985", [False, True])
def test_it_binds_a_seat_on_a_phone(tmp_path, as_in_1985):
    _, (anna,) = with_phones(tmp_path, ALONE, (), (0,), Settings(as_in_1985=as_in_1985))
    labels = {offer.label for offer in anna.handset.micro.describe().controls}
    assert {"Hint", "Log"} & labels == (set() if as_in_1985 else {"Hint", "Log"})


@pytest.mark.parametrize(
    "taps", [["Hint"], ["Log"], ["Notes", "Set auto-fill"], ["Notes", "Why this mark"]]
)
def test_it_shuts_an_aid_that_is_open_on_a_phone(tmp_path, taps):
    desk, (anna,) = with_phones(tmp_path, ALONE)
    anna.tap(*taps[:-1])
    beneath = anna.screen.view.title
    anna.tap(taps[-1])
    assert anna.screen.view.title != beneath
    desk.choose("Options", "As in 1985", "Back")
    assert anna.screen.view.title == beneath
