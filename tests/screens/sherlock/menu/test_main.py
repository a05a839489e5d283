"""The main menu's own boxes, in SINGLE play."""

import shutil

import pytest

from retrocluedo.screens.sherlock.menu.help_topics import PAGES
from retrocluedo.screens.sherlock.play.layout import LAYOUTS
from retrocluedo.sherlock.catalogue import puzzle
from retrocluedo.sherlock.clues import PICTURED_KINDS
from retrocluedo.sherlock.records.players import PlayerStats
from tools.sherlock_desk import SherlockDesk


def table(desk):
    """The board and the clues, with the pointer out of the way."""
    desk.run("move 400 400")
    pixels = desk.micro.screen.pixels
    return [
        pixels[b.y : b.bottom, b.x : b.right].tobytes()
        for b in (LAYOUTS[6].board, LAYOUTS[6].beside)
    ]


def test_play_becomes_resume_restart_and_new_puzzle(desk):
    assert desk.shows("PUZZLE 0") and not desk.shows("RESUME")
    desk.press("PLAY")
    assert desk.shows("HINT") and desk.shows("Ann") and desk.shows("Puzzle 0")
    desk.press("MENU")
    assert desk.labels[:3] == ["Resume: Puzzle 0", "Restart", "New puzzle"]


def test_the_right_button_presses_a_box_too(desk):
    box = desk.description.find("Play:").box
    desk.rclick(box.x, box.y)
    assert desk.shows("HINT")


def test_the_arrows_reach_every_button(desk):
    reached = set()
    sizes = "UP RIGHT RIGHT RIGHT RIGHT"
    for key in f"{sizes} DOWN DOWN RIGHT LEFT LEFT UP DOWN DOWN DOWN UP UP".split():
        desk.key(key)
        reached.add(desk.description.focus)
    assert reached == set(desk.labels)


def test_the_menu_is_short_and_the_rest_of_the_manuals_boxes_are_one_press_away(desk):
    assert [label.partition(":")[0] for label in desk.labels] == [
        *("Play", "3x3", "4x4", "5x5", "6x6, chosen", "Expert"),
        *("Today", "Calendar", "School", "Players and tournaments", "More options", "Exit"),
    ]
    desk.choose("More options")
    offered = {label.partition(":")[0] for label in desk.labels}
    assert offered >= {"Puzzle", "Time", "Sound", "Colors", "Background", "Images", "Help"}


def test_each_size_keeps_its_unfinished_puzzle_and_the_others_are_listed_by_name(desk):
    desk.key("P", "H", "H")
    classic = table(desk)
    desk.key("M")
    desk.choose("3x3", "Play: Puzzle 3x3/0")
    desk.key("M")
    desk = desk.restarted()
    desk.choose("4x4")
    assert desk.labels[-2:] == ["Puzzle 3x3/0: no moves", "Puzzle 0: 1 move"]
    desk.choose("6x6", "Resume")
    assert table(desk) == classic
    desk.key("M")
    desk.choose("Puzzle 3x3/0")
    desk.fill_in("3x3/0")
    desk.key("M")
    assert desk.stored("Ann").puzzle == "3x3/1" and desk.stored("Ann").spoiled == {"3x3/0"}
    assert desk.labels[-1] == "Puzzle 0: 1 move"


def test_resume_returns_to_the_same_board_and_the_clock_waits_in_the_menu(desk):
    desk.key("P", "H", "H")
    before = table(desk)
    desk.key("M")
    desk.wait(200)
    desk.press("RESUME")
    assert table(desk) == before and desk.shows("00:00:30")


def test_restart_asks_and_then_starts_the_same_puzzle_afresh(desk):
    desk.key("P")
    fresh = table(desk)
    desk.key("H", "H", "M")
    desk.press("RESTART")
    desk.key("ENTER", "R")
    assert table(desk) != fresh
    desk.key("M")
    desk.press("RESTART", "YES")
    assert table(desk) == fresh and desk.shows("00:00:00")


def test_new_puzzle_asks_and_takes_the_next_or_the_one_in_the_puzzle_box(desk):
    desk.key("P", "M")
    desk.press("NEW PUZZLE", "NO", "RESUME")
    assert desk.shows("Puzzle 0")
    desk.press("MENU", "NEW PUZZLE", "YES")
    assert desk.shows("Puzzle 1")
    desk.key("M")
    desk.set_puzzle(77)
    desk.key("N", "Y")
    assert desk.shows("Puzzle 77") and desk.stored("Ann").record == PlayerStats()


def test_a_win_is_recorded_and_moves_the_player_on_round_the_end(desk):
    desk.set_puzzle(65535)
    desk.key("P", "H", "H")
    desk.fill_in(65535)
    assert desk.shows("SOLVED")
    desk = desk.restarted()
    assert desk.shows("PUZZLE 0") and desk.shows("PLAY") and desk.shows("Won 1 Lost 0 Hints 1")
    assert desk.stored("Ann").record.best == {puzzle(65535).grade: 30}


def test_next_puzzle_goes_straight_on_and_a_number_picked_meanwhile_stands(desk):
    desk.key("P", "M")
    desk.set_puzzle(500)
    desk.key("R")
    desk.fill_in(0)
    desk.press("NEXT PUZZLE")
    assert desk.shows("Puzzle 500")


def test_a_loss_keeps_the_number_and_practice_counts_for_nothing(desk):
    desk.key("P")
    desk.fill_in(0, rightly=False)
    desk.key("P", "M")
    assert desk.shows("Practising puzzle 0") and desk.shows("Won 0 Lost 1")
    desk.key("R", *"U" * 6)
    desk.fill_in(0)
    assert desk.shows("SOLVED") and desk.stored("Ann").record == PlayerStats(lost=1)


def test_a_wrong_finish_leaves_the_same_puzzle_to_play(desk):
    desk.key("P")
    desk.fill_in(0, rightly=False)
    desk.key("M")
    assert desk.shows("PLAY") and desk.shows("PUZZLE 0")


@pytest.mark.parametrize("typed", ["65536", "-1", "seven"])
def test_a_bad_puzzle_number_is_explained_and_changes_nothing(desk, typed):
    desk.press("MORE OPTIONS", "PUZZLE: 0")
    desk.enter(typed)
    assert desk.shows("numbered 0 to 65535")
    desk.press("CANCEL")
    assert desk.shows("PUZZLE: 0")


def test_a_puzzle_is_picked_by_grade_or_by_chance(desk):
    desk.press("MORE OPTIONS", "PUZZLE: 0", "GRADE 4")
    number = desk.stored("Ann").puzzle
    assert [puzzle(n).grade == 4 for n in range(1, number + 1)] == [False] * (number - 1) + [True]
    desk.key("Z", "R")
    assert desk.stored("Ann").puzzle != number


def test_only_sound_touches_a_puzzle_under_way(desk):
    desk.key("P")
    before = table(desk)
    desk.key("M", "C", "RIGHT", "D", "B", "LEFT", "D", "I", "L", "ENTER", "D", "S")
    desk.set_limit("5:00")
    desk.set_puzzle(9)
    desk = desk.restarted()
    desk.key("R")
    assert table(desk) == before and desk.shows("Puzzle 0") and desk.shows("00:00:00")
    desk.key("H")
    assert not desk.sounds
    desk.key("CTRL-C", "A", "Y")
    assert table(desk) != before and desk.shows("Puzzle 0") and desk.shows("00:05:00")


def test_a_puzzle_keeps_its_pictures_when_their_file_is_saved_over(desk):
    desk.key("I", "S", "ENTER", "D", "P")
    before = table(desk)
    desk.key("M", "I", "L", "ENTER", "S", "DOWN", "ENTER", "Y", "D", "R")
    assert table(desk) == before


def test_sound_toggles_and_is_sherlocks_alone(desk):
    desk.press("MORE OPTIONS", "SOUND: YES")
    assert desk.shows("SOUND: NO")
    desk.press("DONE")
    desk.sounds.clear()
    desk.key("P", "H", "H", "M")
    assert not desk.sounds
    desk.press("EXIT")
    assert desk.shows("CHOOSE A GAME") and desk.sounds == ["title"]


@pytest.mark.parametrize("typed", ["5:00", "0:5:0", "00:05:00"])
def test_a_count_down_is_typed(desk, typed):
    desk.press("MORE OPTIONS", "TIME: NO LIMIT", "COUNT DOWN")
    desk.enter(typed)
    assert desk.shows("TIME: 00:05:00")
    desk.key("D")
    assert desk.shows("limit 00:05:00")
    desk.key("P", "H", "H")
    assert desk.shows("00:04:30")


def test_nonsense_leaves_the_limit_as_it_was_and_no_limit_lifts_it(desk):
    desk.set_limit("2:00")
    desk.set_limit("1:75")
    assert desk.shows("stop at 59")
    desk.key("ESC")
    desk.press("MORE OPTIONS", "TIME: 00:02:00", "NO LIMIT")
    assert desk.shows("TIME: NO LIMIT")


def test_at_zero_the_player_loses(desk):
    desk.set_limit("0:02")
    desk.key("P")
    desk.until("OUT OF TIME", patience=101)
    assert desk.stored("Ann").record == PlayerStats(lost=1)


@pytest.mark.parametrize("killed", [False, True])
def test_a_puzzle_survives_with_its_clock_undo_and_clues(desk, tmp_path_factory, killed):
    desk.key("P")
    fresh = table(desk)
    desk.key("H", "H")
    desk.drag(170, 10, 290, 150)
    desk.rclick(210, 28)
    desk.wait(160)
    before = table(desk)
    if killed:  # What is on the disk now is all that a kill would leave.
        desk = SherlockDesk(shutil.copytree(desk.folder.path, tmp_path_factory.mktemp("k") / "d"))
    else:
        desk = desk.restarted()
    desk.key("R")
    assert table(desk) == before and desk.shows("00:00:33")
    desk.key("U", "U", "U")
    assert table(desk) == fresh


def test_a_number_goes_straight_in_as_a_guest_who_becomes_the_first_player(tmp_path):
    desk = SherlockDesk(tmp_path, 42)
    assert desk.shows("HINT") and desk.shows("Guest") and desk.shows("Puzzle 42")
    desk.fill_in(42)
    desk.key("N")
    assert desk.shows("Puzzle 43")
    desk = desk.restarted()
    desk.enter("Ann")
    assert desk.stored("Ann").record.won == 1 and desk.shows("Puzzle 0")


def test_a_number_keeps_the_players_own_number_and_unfinished_puzzle(desk):
    desk.key("P", "H", "H")
    own = table(desk)
    desk = desk.restarted(7)
    desk.key("H", "H")
    number = table(desk)
    desk = desk.restarted(7)
    assert table(desk) == number and desk.shows("Ann") and desk.shows("00:00:30")
    desk.key("M")
    desk.click_control("Puzzle 0")
    assert table(desk) == own
    desk.key("M", "W", "R")
    desk.fill_in(7)
    desk.key("M", "R")
    assert table(desk) == own and desk.stored("Ann").puzzle == 0
    assert table(desk.restarted(0)) == own


def test_giving_up_a_numbered_puzzle_goes_back_to_ones_own(desk):
    desk.key("P", "H", "H")
    desk = desk.restarted(7)
    desk.key("M", "N")
    assert desk.shows("Throw away puzzle 7 and go back to puzzle 0")
    desk.key("Y")
    assert desk.shows("Puzzle 0") and desk.shows("00:00:30")


@pytest.mark.parametrize("box", "ZLTCBIHMY")
@pytest.mark.parametrize("way_out", ["ESC", "CTRL-C"])
def test_every_page_leads_back(desk, box, way_out):
    menu = desk.text.splitlines()[:-1]
    desk.key(box)
    assert desk.text.splitlines()[:-1] != menu
    desk.key(way_out)
    assert desk.text.splitlines()[:-1] == menu


def test_help_shows_every_kind_of_clue_with_an_example(desk):
    desk.key("H")
    pages = []
    for _ in PAGES:
        pages.append(" ".join(desk.text.split()))
        desk.key("RIGHT")
    assert desk.shows(f"page {len(PAGES)}") and "NEXT" not in desk.text.splitlines()[-1]
    desk.key("ENTER")
    assert desk.shows("PLAY") and len(set(pages)) == len(PAGES)
    taught = [lesson.clue.kind for _, page in PAGES for lesson in page if hasattr(lesson, "clue")]
    assert set(taught) == set(PICTURED_KINDS)
    assert "column 4, 5 or 6" in pages[3]
    desk.key("H", "RIGHT", "RIGHT", "LEFT")
    assert desk.shows("page 2")


@pytest.mark.parametrize("keys", ["Z 7 ENTER", "T C 5 ENTER", "C RIGHT D", "B LEFT D", "I D"])
def test_a_setting_that_must_wait_for_the_next_puzzle_says_so(desk, keys):
    desk.key(*keys.split())
    assert not desk.shows("counts from")
    desk.key("P", "M", *keys.split())
    assert desk.shows("counts from the next puzzle")
    desk.key("S")
    assert not desk.shows("counts from")


@pytest.mark.parametrize("keys", ["Z 7 ENTER", "T N", "L D"])
def test_enter_plays_after_the_boxes_that_set_up_a_game(desk, keys):
    desk.key(*keys.split(), "ENTER")
    assert desk.shows("HINT")


def test_a_win_by_hints_alone_sets_no_best_time(desk):
    desk.key("P")
    while not desk.shows("SOLVED"):
        desk.key(*"H" * 20)
    record = desk.stored("Ann").record
    assert desk.shows("Hints alone set no best time") and (record.won, record.best) == (1, {})


@pytest.mark.parametrize("keys", ["P M A", "P M N", "L T CTRL-C P", "L T SPACE D P M A"])
def test_ctrl_c_leads_back_from_the_menus_questions(desk, keys):
    *before, box = keys.split()
    desk.key(*before)
    menu = desk.text
    desk.key(box)
    assert desk.text != menu
    desk.key("CTRL-C")
    assert desk.text == menu


def test_ctrl_c_leads_out_of_the_first_question(tmp_path):
    desk = SherlockDesk(tmp_path)
    assert desk.shows("What is your name")
    desk.key("CTRL-C")
    assert desk.shows("CHOOSE A GAME")


@pytest.mark.parametrize("page", ["M", "L", "Y", "H"])
def test_done_pressed_twice_does_not_start_the_clock_on_todays_puzzle(desk, page):
    desk.key(page, "D")
    desk.wait(5)
    desk.key("D")
    assert desk.description.title == "Sherlock's menu"
    desk.wait(30)
    desk.key("D")
    assert desk.shows("HINT")


def test_skip_pressed_twice_leaves_the_sound_on(tmp_path):
    desk = SherlockDesk(tmp_path)
    desk.enter("Ann")
    desk.key("S")
    desk.wait(5)
    desk.key("S")
    assert desk.stored("Ann").sound
