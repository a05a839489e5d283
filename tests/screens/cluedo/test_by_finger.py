"""What a game offers and shows when there is no mouse."""

from itertools import groupby

import pytest

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Moved, Rolled
from retrocluedo.cluedo.notes.marks import ENTRY
from retrocluedo.screens.cluedo.widgets.pictures import BOARD_AREA
from retrocluedo.storage.cluedo.settings import Settings
from tests.support.saves import latest_save
from tools.cluedo_desk import into_the_lounge, known_deal, resumed
from tools.desk import Desk

PAGES = ["Notes", "Cards", "Hint", "Log", "Options"]


class Watcher(Desk):
    def __init__(self, *args):
        self.seen = []
        super().__init__(*args)

    def step_done(self, frame):
        title = self.description.title
        self.seen.append((title, self.labels, self.micro.screen.pixels.tobytes()))


def by_finger(folder, setup, events, kind=Desk, **settings):
    desk = resumed(folder, setup, events, Settings(**{"speed": 0, **settings}), kind)
    desk.micro.by_finger = True
    desk.micro.refresh()
    return desk


def last_event(desk):
    return latest_save(desk).game.events[-1]


def test_rooms_in_reach_come_first_and_no_square_has_a_button(tmp_path):
    setup = known_deal([0, 0])
    events = into_the_lounge(setup)
    entering = events.index(Moved(0, Card.LOUNGE))
    desk = by_finger(tmp_path, setup, events[:entering])
    assert desk.labels[:2] == ["Go into the Hall", "Go into the Lounge"] and len(desk.labels) <= 11
    assert not any("row" in label for label in desk.labels)
    desk.choose("All rooms")
    assert len(desk.labels) == 9 + 1
    desk.choose("Walk towards the Kitchen")
    assert not isinstance(last_event(desk).to, Card)


def test_every_dot_can_be_picked_and_only_stop_here_moves(tmp_path):
    desk = by_finger(tmp_path, known_deal([0, 0]), [Rolled(0, 5)])
    desk.choose("Pick a square")
    dots, offered = latest_save(desk).game.destinations, set()
    for _ in dots:
        desk.choose("Next dot")
        offered.add(asked := next(line for line in desk.description.text if "Go to row" in line))
    assert len(offered) == len(dots) > 2 and last_event(desk) == Rolled(0, 5)
    desk.choose("Stop here")
    column, row = last_event(desk).to
    assert asked.startswith(f"Go to row {row + 1}, column {column + 1}:")


def test_a_tap_only_picks_a_box_of_the_notes_or_asks_why(tmp_path):
    desk = by_finger(tmp_path, known_deal([0, 1]), [])
    desk.choose("Notes", "Set auto-fill", "What I see", "Plum: blank")
    assert desk.description.focus == "Plum: blank"
    desk.choose("Cross", "Plum: cross")
    assert latest_save(desk).contents.notes[0].marks == {Card.PLUM: {ENTRY: "✗"}}
    desk.choose("Scarlett: tick")
    assert desk.description.title == "Scarlett: why?"


def test_as_in_1985_nothing_says_what_is_in_reach(tmp_path):
    desk = by_finger(tmp_path, known_deal([0, 0]), [Rolled(0, 2)], as_in_1985=True)
    desk.choose("All rooms", "Go into the Lounge")
    assert "You cannot move there." in desk.description.text
    desk.choose("Back", "Pick a square")
    assert "Next dot" not in desk.labels
    desk.choose("Point up", "Stop here")
    assert "You cannot move there." in desk.description.text
    desk.choose("Point up", "Stop here")
    assert last_event(desk) == Moved(0, (7, 22))


def test_while_computers_play_the_title_and_the_button_stay(tmp_path):
    setup = known_deal([0, 1, 3])
    desk = by_finger(tmp_path, setup, into_the_lounge(setup), Watcher, speed=1)
    desk.seen.clear()
    desk.choose("End turn")
    desk.until("ANNA's turn")
    shown = [each for each, _ in groupby((title, labels) for title, labels, _ in desk.seen)]
    assert shown[:-1] == [("BOB's turn", ["Hurry"]), ("CY's turn", ["Hurry"])]


def test_a_caption_is_words_and_is_not_painted_over_the_room(tmp_path):
    setup = known_deal([0, 1])
    desk = by_finger(tmp_path, setup, into_the_lounge(setup))
    desk.choose("Suggest", "Plum", "Spanner", "Make the suggestion")
    desk.until("Nobody can answer")
    assert any(line.startswith("So each of the three") for line in desk.description.text)
    assert not desk.shows("So each") and desk.micro.parts == [BOARD_AREA]
    assert desk.labels == [*PAGES, "Go on"]


def test_the_log_is_a_page_with_the_newest_first_and_the_options_have_the_rest(tmp_path):
    setup = known_deal([0, 1])
    desk = by_finger(tmp_path, setup, into_the_lounge(setup))
    desk.choose("Suggest", "Plum", "Spanner", "Make the suggestion")
    desk.until("Nobody can answer")
    desk.choose("Go on", "Log")
    newest = "ANNA asked: Plum, Spanner, Lounge. Nobody could answer."
    assert desk.description.text == ["ROUND 3", newest] and desk.labels == ["Done"]
    desk.choose("Done")
    elsewhere = {"How to play", "Save and leave", "Give up"}
    assert elsewhere.isdisjoint(desk.labels)
    desk.choose("Options")
    assert elsewhere <= {*desk.labels}


@pytest.mark.parametrize("still", [False, True])
def test_with_reduced_motion_dice_do_not_tumble_nor_pieces_walk(tmp_path, still):
    setup = known_deal([0, 1])
    desk = by_finger(tmp_path, setup, into_the_lounge(setup), Watcher, speed=3)
    desk.micro.monitor.still = still
    desk.seen.clear()
    desk.choose("End turn")
    desk.until("ANNA's turn")
    pictures = {pixels for title, _, pixels in desk.seen if title == "BOB's turn"}
    assert (len(pictures) <= 3) == still
