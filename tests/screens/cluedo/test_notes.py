"""Notes and cards, through the screens."""

import pytest

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Moved, ReadCard, Rolled, Showed, Suggested, TurnEnded
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.notes.marks import ENTRY
from retrocluedo.machine.colour import Colour
from retrocluedo.screens.cluedo.seat.notes_grid import GRID, ROW
from tests.support.saves import latest_save
from tools.cluedo_desk import (
    CLUEDO,
    click_note,
    enter_players,
    into_the_lounge,
    known_deal,
    pick,
    resumed,
)
from tools.desk import Desk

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


def test_blank_notes_stay_so_until_tab_has_them_tick_off_what_was_seen(desk):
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


def new_game(desk, name):
    enter_players(desk, [0, 1], [name, "BOB"])
    desk.key("ENTER", "ENTER", "ENTER")
    while not desk.shows("Round 1"):
        desk.key("SPACE")
    desk.key("N")


def test_notes_record_by_default_and_their_setting_and_help_go_with_the_name(tmp_path):
    desk = Desk(CLUEDO, tmp_path)
    new_game(desk, "Jo")
    assert desk.shows("TAB Records") and "✓" in desk.text and desk.shows("SPACE rubs out")
    desk.key("TAB", "ESC", "CTRL-C")
    for name, setting, helped in ("JO", "Deduces", False), ("Al", "Records", True):
        desk = desk.restarted()
        new_game(desk, name)
        assert desk.shows(f"TAB {setting}") and desk.shows("SPACE rubs out") == helped
        desk.key("CTRL-C")


def shade(desk, card):
    screen = desk.micro.screen
    ink = screen.pixels[GRID.y + ROW * card + 3, GRID.x]
    return next((c for c in (Colour.PINK, Colour.MAROON) if screen.palette.table[c] == ink), None)


@pytest.mark.parametrize(("mark", "shaded"), [("x", Colour.PINK), ("?", None)])
def test_a_query_does_not_shade_a_row(desk, mark, shaded):
    desk.key("N", "Y")
    desk.rclick(200, 24)
    desk.type(mark)
    assert shade(desk, Card.SCARLETT) == shaded


def test_a_guilty_row_stands_out_and_says_why_and_ones_own_mark_stays(tmp_path):
    setup = known_deal([0, 2])
    desk = resumed(tmp_path, setup, into_the_lounge(setup))
    desk.key("N", *["DOWN"] * Card.SPANNER, "x", "TAB", "TAB", "ESC", "3")
    pick(desk, Card.PLUM, Card.SPANNER)
    desk.until("Nobody can answer")
    desk.key("N")
    assert shade(desk, Card.PLUM) == shade(desk, Card.SPANNER) == Colour.MAROON
    assert desk.shows("Plum !") and desk.shows("Spanner x")
    click_note(desk, setup, (Card.PLUM, ENTRY))
    assert desk.shows("BOB passed on Plum.") and desk.shows("So Plum is a murder card.")
    desk.key("ENTER")
    desk.type(",")  # The key that has ? on a French keyboard.
    assert desk.shows("Plum: why?") and notes(desk).marks == {Card.SPANNER: {ENTRY: "x"}}


def test_hand_sizes_head_the_columns(tmp_path):
    desk = resumed(tmp_path, known_deal([0, 1, 1, 1]))
    desk.key("N")
    assert desk.shows("ANNA's notes 5 5 4 4")


@pytest.mark.parametrize(("levels", "named"), [([0, 2, 2], True), ([0, 2, 0], False)])
def test_beside_a_lone_players_notes_the_log_names_the_cards_seen(tmp_path, levels, named):
    setup = known_deal(levels)
    game = Game(setup, into_the_lounge(setup))
    theory = Card.PLUM, Card.REVOLVER, Card.LOUNGE
    events = [*game.events, Suggested(0, theory), Showed(1, Card.REVOLVER), ReadCard(0)]
    desk = resumed(tmp_path, setup, events)
    desk.key("N", *["Y"] * (not named))
    assert desk.shows("showed Revolver") == named
    desk.key("ESC", "L")
    assert desk.shows("showed a card")


def test_the_answer_list_marks_the_cards_that_this_rival_has_seen(tmp_path):
    setup = known_deal([2, 0, 2])
    game = Game(setup, into_the_lounge(setup))
    theory = Card.MUSTARD, Card.REVOLVER, Card.LOUNGE
    for event in Suggested(0, theory), Showed(1, Card.REVOLVER), ReadCard(0), TurnEnded(0):
        game.apply(event)
    for seat in 1, 2:
        game.apply(Rolled(seat, 1))
        game.apply(Moved(seat, next(iter(game.destinations))))
        game.apply(TurnEnded(seat))
    desk = resumed(tmp_path, setup, [*game.events, Suggested(0, theory)])
    while not desk.shows("Which card do you show?"):
        desk.key("SPACE")
    assert "Revolver •✓" in desk.text and "Mustard ✓" in desk.text
