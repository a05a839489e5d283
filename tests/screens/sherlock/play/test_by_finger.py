"""What the play screen offers to a finger. Puzzle 0's last row is S M O H E L."""

import pytest

from retrocluedo.screens.sherlock.play import Ending
from retrocluedo.sherlock.play.arrangement import Bin
from retrocluedo.ui import ByEar, Form, Ticking


@pytest.fixture
def phone(desk):
    desk.micro.by_finger = True
    desk.micro.refresh()
    return desk


def row(phone, name):
    """With None for a gap."""
    offers = [each for each in phone.description.controls if each.shape.group == name]
    return [each.label if each.enabled else None for each in offers]


def words(phone):
    return [line for line in phone.description.text if not isinstance(line, ByEar | Ticking)]


def cut_outs(phone):
    return [each for each in phone.description.controls if each.shape.form is Form.CUT_OUT]


def test_each_block_keeps_its_place_in_the_two_rows(phone):
    phone.choose("Row 6, column 1", "Place S", "Row 6, column 2", "Remove O")
    assert row(phone, "Place") == ["Place H", None, "Place L", "Place M", "Place E", None]
    assert row(phone, "Remove")[:2] == ["Remove H", "Bring back O"]
    assert row(phone, "Remove")[5] is None
    phone.choose("Bring back O", "Place O", "Lift O")
    assert phone.description.focus == "Row 6, column 2: H, O, L, M, E"


def test_undo_and_a_hint_leave_the_square_picked(phone):
    phone.choose("Row 6, column 2", "Remove O", "Undo", "Hint", "Close")
    assert "Remove O" in phone.labels


def test_a_clue_stays_lit_and_read_out_while_the_board_is_worked(phone):
    phone.choose("Clue 2:", "Row 6, column 2", "Remove O")
    assert words(phone) == ["Villain is next to cherries."]
    assert "Clue 2: villain is next to cherries. Lit." in phone.labels


def test_next_clue_reaches_every_clue(phone):
    reached = []
    for _ in (clues := cut_outs(phone)):
        phone.choose("Next clue")
        reached.append(phone.description.focus)
    assert reached == [f"{clue.label} Lit." for clue in clues]
    assert len(clues) == len(phone.attempt.puzzle.clues)
    phone.choose("Next clue", "Previous clue")
    assert phone.description.focus == reached[-1]


def test_a_clue_that_is_put_aside_leaves_a_gap_and_can_be_fetched(phone):
    before = cut_outs(phone)
    phone.choose("Clue 2:", "Put the clue aside")
    assert "Put the clue aside" not in phone.labels
    assert [each.box for each in cut_outs(phone)] == [each.box for each in before]
    assert sum(not each.enabled for each in cut_outs(phone)) == 1
    phone.choose("More", "Other clues", "Clue 2:", "Send the clue back", "Back")
    assert phone.attempt.bin is Bin.GAME
    assert [each.label for each in cut_outs(phone)] == [each.label for each in before]


def test_more_has_the_buttons_for_which_there_is_no_room(phone):
    phone.choose("More", "Suppose", "Row 6, column 1", "Place H", "More", "Rule out")
    assert phone.description.focus == "Row 6, column 1: O, L, M, E, S"
    phone.choose("Undo", "More", "Redo")
    assert phone.description.focus == "Row 6, column 1: O, L, M, E, S"
    phone.choose("More", "Menu")
    assert phone.ending is Ending.MENU


def test_with_reduced_motion_a_hint_and_a_win_stand_still(phone):
    def pictures():
        seen = set()
        for _ in range(10):
            phone.wait(4)
            seen.add(phone.micro.screen.pixels[:120].tobytes())
        return len(seen)

    phone.micro.monitor.still = True
    phone.choose("Hint")
    assert pictures() == 1
    phone.choose("Close")
    phone.fill_in(phone.attempt.puzzle.solution)
    assert phone.description.title == "SOLVED!" and pictures() == 1
