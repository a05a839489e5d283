"""Notes and cards, through the screens."""

import pytest

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.notes import ENTRY
from tests.support.saves import latest_save
from tools.cluedo_desk import into_the_lounge, known_deal, pick, resumed

SETUP = known_deal([0, 0, 2])


@pytest.fixture
def desk(tmp_path):
    return resumed(tmp_path, SETUP, into_the_lounge(SETUP))


def notes(desk, seat=0):
    return latest_save(desk).contents.notes[seat]


@pytest.mark.parametrize("mark", ["n", "Y", "L", "7", "é", "Щ"])
def test_any_letter_or_digit_marks_an_entry_and_space_rubs_it_out(desk, mark):
    desk.key("N", "Y")
    desk.rclick(200, 24)  # The cursor goes to Scarlett.
    desk.key("DOWN", mark)
    assert notes(desk).mark((Card.MUSTARD, ENTRY)) == mark
    desk.key("SPACE")
    assert notes(desk).mark((Card.MUSTARD, ENTRY)) == ""


def test_there_is_a_column_for_each_player(desk):
    desk.key("N", "Y")
    desk.rclick(200, 24)
    desk.key("UP", "RIGHT", "A", "RIGHT", "B", "RIGHT", "C", "RIGHT", "D")
    assert notes(desk).marks[Card.DINING_ROOM] == {0: "A", 1: "B", 2: "C", ENTRY: "D"}
    assert "Dining Room D A B C" in desk.text


def test_clicks_tick_cross_query_and_rub_out(desk):
    desk.key("N", "Y")
    marks = []
    for click in desk.click, desk.click, desk.click, desk.click, desk.click, desk.rclick:
        click(312, 24)
        marks.append(notes(desk).mark((Card.SCARLETT, 2)))
    assert marks == ["✓", "✗", "?", "", "✓", ""]


def test_any_human_can_open_their_own_on_anothers_turn(desk):
    desk.key("N", "TAB")
    assert desk.shows("BOB ARE YOU READY")
    desk.key("Y", "Q", "F7")
    assert all(desk.shows(card.label) for card in SETUP.hands[1])
    assert notes(desk, 1).marks and not notes(desk, 0).marks


def test_the_prompt_never_offers_a_computers_papers(desk):
    desk.key("C", "TAB", "TAB")
    assert desk.shows("ANNA ARE YOU READY")


def test_assisted_notes_are_off_until_chosen_and_then_tick_off_what_was_seen(desk):
    desk.key("N", "Y")
    assert "✓" not in desk.text
    desk.key("TAB")
    ticked = [card for card in Card if f"{card.label} ✓" in desk.text]
    assert ticked == [*SETUP.hands[0]]


def test_notes_sit_beside_the_log(desk):
    desk.key("N", "Y")
    assert desk.shows("LOG") and desk.shows("ANNA'S NOTES")


def test_a_shown_card_comes_with_notes_that_can_be_written_in(desk):
    desk.key("3")
    pick(desk, Card.PLUM, Card.REVOLVER)
    desk.until("ARE YOU READY")
    desk.key("Y")
    pick(desk, Card.REVOLVER)
    desk.key("ENTER", "Y", "B")
    assert notes(desk).marks == {Card.REVOLVER: {ENTRY: "B"}}


@pytest.mark.parametrize(
    ("before", "notes_keys"),
    [(["3", "DOWN", "ENTER", "UP"], ["N", "Y", "ESC"]), (["A", "Y", "UP", "ENTER"], ["N", "ESC"])],
)
def test_a_choice_half_made_is_kept_while_the_notes_are_open(desk, before, notes_keys):
    desk.key(*before)
    picture = desk.micro.screen.pixels.copy()
    desk.key(*notes_keys[:-1])
    assert desk.shows("ANNA'S NOTES")
    desk.key(notes_keys[-1])
    assert (desk.micro.screen.pixels == picture).all()
