"""Playing one case."""

import pytest

from retrocluedo.cluedo.cards import CATEGORIES, ROOMS
from retrocluedo.cluedo.cases.catalogue import TEACHING_CASES, case
from retrocluedo.cluedo.cases.lines import NAMES, cells_of, line_words
from retrocluedo.machine.screen_view import screen_view
from retrocluedo.screens.casebook.words import story
from tools.casebook_desk import CasebookDesk

NUMBER = 7
CASE = case(NUMBER)
MURDERER = CASE.murder[0].label


@pytest.fixture
def desk(tmp_path):
    desk = CasebookDesk(tmp_path, NUMBER)
    desk.read_on()
    return desk


def lit_cells(desk):
    views = screen_view(desk.micro).controls
    lit = (view.cell for view in views if view.ground is not None and view.ground.name == "CYAN")
    return {(row, column - 1) for column, row in lit}


def test_it_opens_with_its_story_and_every_line_is_described(tmp_path):
    desk = CasebookDesk(tmp_path, NUMBER)
    assert desk.shows("HINT") and desk.shows(story(CASE).partition("\n")[0])
    text = " ".join(desk.description.text)
    assert all(line_words(line) in text for line in CASE.lines)
    assert desk.micro.address == "casebook/7" and desk.micro.keep_awake


def test_a_story_names_no_card():
    cards = [card.label for kind in CATEGORIES for card in kind]
    stories = {story(CASE._replace(number=number)) for number in range(100)}
    assert len(stories) == 100
    assert not [card for card in cards for each in stories if card.lower() in each.lower()]


@pytest.mark.parametrize("number", range(8))  # The lessons, and one of each grade.
def test_pressing_h_over_and_over_finishes_it(tmp_path, number):
    desk = CasebookDesk(tmp_path, number)
    desk.follow_hints()
    assert desk.shows(case(number).murder[0].full_name) and desk.shows("The proof")
    assert desk.micro.address == "casebook" and not desk.folder.names("casebook/cases/*")


def test_a_hint_first_says_where_to_look_and_marks_nothing(desk):
    cells = [label for label in desk.labels if ": " in label]
    desk.key("H")
    assert {*cells} <= {*desk.labels} and "Hint: show me" in desk.labels
    desk.key("H")
    assert not {*cells} <= {*desk.labels} and desk.shows("I have marked that")
    assert desk.shows(f"{CASE.lines[0].theory[1].label}, {CASE.lines[0].theory[2].label}?")


def test_a_hint_is_worked_out_over_the_frames_before_it_is_asked_for(tmp_path, monkeypatch):
    desk = CasebookDesk(tmp_path, 14)
    desk.choose(f"{case(14).murder[0].label}: blank")
    desk.wait(30)
    monkeypatch.delattr("retrocluedo.cluedo.cases.hints.solving")
    desk.key("H")
    assert "Hint: show me" in desk.labels


def test_after_a_wrong_mark_a_hint_points_to_it(desk):
    desk.choose(f"{MURDERER}: blank")
    desk.key("V", "H")
    assert desk.shows(f"Check your mark beside {MURDERER}")
    desk.key("H")
    assert f"{MURDERER}: blank" in desk.labels


def test_marks_are_saved_undone_and_redone(desk):
    desk.click_control(f"{MURDERER}: blank")
    desk = desk.reopened(NUMBER)
    assert f"{MURDERER}: murder card" in desk.labels and "Go on" not in desk.labels
    desk.key("U")
    assert f"{MURDERER}: blank" in desk.labels
    desk.key("R")
    assert f"{MURDERER}: murder card" in desk.labels


def test_a_recorded_fact_gives_its_reason_and_stays(desk):
    label = f"{CASE.hand[0].label}, your column: tick, marked by the notes"
    desk.choose(label)
    desk.key("X")
    assert label in desk.labels and desk.shows(f"You hold {CASE.hand[0].label}")


def test_an_unseen_card_has_its_lines_number_until_a_tick_accounts_for_it(desk):
    def numbered(index):
        return [
            label for label in desk.labels if label.endswith(f": {index + 1}, marked by the notes")
        ]

    for index, line in enumerate(CASE.lines):
        if len(cells := numbered(index)) > 1:
            assert all(NAMES[line.showed] in label for label in cells)
            desk.choose(cells[0])
            assert not numbered(index)
            return
    raise AssertionError("the case has no such line")


def test_blank_notes_are_remembered_for_the_next_case(desk):
    desk.key("M", "N")
    for each in desk, desk.reopened(NUMBER + 1):
        assert not [label for label in each.labels if "marked by the notes" in label]
    each.follow_hints()


def test_pointing_at_a_line_lights_its_cells(desk):
    desk.key("TAB")
    assert lit_cells(desk) == {*cells_of(CASE.lines[0])}
    x, y, *_ = desk.description.find("See line 3").box
    desk.run(f"move {x} {y}")
    assert lit_cells(desk) == {*cells_of(CASE.lines[2])}


def test_a_line_can_be_ticked_off_and_seen_in_its_room(desk):
    desk.click_control("Tick off line 2")
    assert "Tick off line 2: done" in desk.labels
    desk.click_control("See line 2")
    suspect, _, room = CASE.lines[1].theory
    assert desk.shows(room.label.upper()) and desk.shows(suspect.label)
    desk.key("RIGHT", "ESC", "T")
    assert "Tick off line 3: done" in desk.labels


def test_a_right_accusation_gets_the_arrest_and_the_credit(desk):
    desk.accuse(CASE.murder)
    assert desk.shows("confesses") and not desk.shows("CASE CLOSED")
    desk.until("CASE CLOSED")
    assert desk.player.record.cracked(CASE.grade) == [NUMBER]
    desk.choose("Next case")
    desk.until("HINT")
    assert desk.micro.address == "casebook/12"


def test_a_wrong_accusation_is_answered_and_costs_the_credit_for_good(desk):
    held = next(card for card in ROOMS if card not in CASE.murder)
    desk.accuse((*CASE.murder[:2], held))
    assert desk.shows(f"{held.label} innocent") or desk.shows(f"{held.label} is innocent")
    desk = desk.reopened(NUMBER)
    desk.key("U")
    desk.accuse(CASE.murder)
    desk.until("CASE CLOSED")
    desk = desk.reopened(NUMBER)
    desk.accuse(CASE.murder)
    assert NUMBER in desk.player.record.closed and not desk.player.record.cracked()


def test_enter_alone_never_accuses(desk):
    desk.key("A", *["ENTER"] * 10)
    assert desk.shows("Are you sure")


def test_the_lessons_follow_one_another_and_coach_for_nothing(tmp_path):
    desk = CasebookDesk(tmp_path)
    desk.key("ENTER")
    for number in TEACHING_CASES:
        desk.until("HINT")
        desk.read_on()
        assert desk.description.title == f"Case {number}" and desk.shows("Look")
        desk.accuse(case(number).murder)
        desk.until("Hints: none")
        desk.choose("Next case")
    desk.until("HINT")
    assert case(desk.player.latest).grade == 1 and desk.player.latest not in TEACHING_CASES


def test_a_finger_is_shown_every_line_or_the_one_that_it_points_at(desk):
    def shown():
        return [line.words for line in screen_view(desk.micro).lines if not line.by_ear]

    desk.micro.by_finger = True
    desk.micro.refresh()
    assert len(shown()) == len(CASE.lines) and desk.shows("HINT")
    desk.choose("Next line")
    assert shown() == [f"Line 1 of {len(CASE.lines)}: {line_words(CASE.lines[0])}"]


@pytest.mark.parametrize(
    ("number", "marked", "box"),
    [
        (0, ["Plum: blank", "Rope: blank"], "Hall: blank"),
        (2, ["Candlestick: blank", "Conservatory: blank"], "Scarlett, Quibble"),
    ],
)
def test_a_lesson_brings_the_next_box_into_a_fingers_view(tmp_path, number, marked, box):
    desk = CasebookDesk(tmp_path, number)
    desk.read_on()
    desk.micro.by_finger = True
    desk.choose(*marked)
    (focused,) = (view for view in screen_view(desk.micro).controls if view.focused)
    assert focused.label.startswith(box)
