import pytest
from PIL import Image

from tools.desk import Desk


@pytest.fixture
def desk(tmp_path):
    desk = Desk(None, tmp_path)
    desk.key("X")
    return desk


def enter(desk, line):
    desk.type(line)
    desk.key("ENTER")


def test_the_title_menu_is_up_within_two_seconds(tmp_path):
    desk = Desk(None, tmp_path)
    assert desk.shows("retrocluedo") and desk.shows("Ready")
    desk.until("CHOOSE A GAME", patience=100)


def test_any_key_skips_the_loading_and_does_nothing_else(tmp_path):
    desk = Desk(None, tmp_path)
    desk.key("1")
    assert desk.shows("CHOOSE A GAME")


@pytest.mark.parametrize("script", ["key 1", "key ENTER", "click 80 100"])
def test_the_title_menu_leads_to_cluedo(desk, script):
    desk.run(script)
    desk.until("Miss Scarlett", patience=300)


@pytest.mark.parametrize("script", ["key 2", "key RIGHT\nkey ENTER", "click 240 100"])
def test_the_title_menu_leads_to_sherlock(desk, script):
    desk.run(script)
    desk.until("NEW PLAYER", patience=300)


def test_cat_lists_the_disc(desk):
    desk.key("ESC")
    enter(desk, "cat")
    assert desk.shows("CLUEDO .BIN") and desk.shows("SHERLOCK.BIN")


@pytest.mark.parametrize(
    ("line", "phrase"), [('RUN"CLUEDO"', "Miss Scarlett"), ('run "sherlock"', "NEW PLAYER")]
)
def test_run_loads_a_game(desk, line, phrase):
    desk.key("ESC")
    enter(desk, line)
    desk.until(phrase, patience=400)


def test_the_cassette_route_asks_for_play_and_a_key(desk):
    desk.key("ESC")
    enter(desk, 'RUN""')
    desk.wait(200)
    assert desk.shows("Press PLAY")
    desk.key("SPACE")
    desk.until("CLUEDO block 2", patience=50)
    desk.until("Miss Scarlett", patience=400)


@pytest.mark.parametrize("line", ["LIST", 'RUN"PACMAN"', "10 PRINT 1"])
def test_anything_else_is_a_syntax_error(desk, line):
    desk.key("ESC")
    enter(desk, line)
    assert desk.shows("Syntax error Ready")


def test_f1_lists_the_keys_of_the_screen_and_any_key_only_shuts_it(desk):
    desk.key("F1")
    assert desk.shows("Switch off") and desk.shows("F11 Full screen")
    desk.key("Q")
    assert desk.micro.on and not desk.shows("Switch off")


def test_f1_tells_of_the_other_ways_and_its_switches_can_be_clicked(desk):
    desk.key("F1")
    assert desk.shows("ALT-ENTER") and desk.shows("CTRL or CMD")
    desk.click_on("Scan lines")
    assert desk.micro.monitor.scan_lines and not desk.shows("ALT-ENTER")


def test_a_text_field_under_the_list_of_keys_does_not_ask_for_text(desk):
    desk.key("ESC")
    assert desk.micro.screen.text_cursor
    desk.key("F1")
    assert not desk.micro.screen.text_cursor


def test_the_function_keys_work_the_monitor_and_the_speaker(desk):
    desk.key("F2", "F3", "F4", "F11")
    monitor = desk.micro.monitor
    assert monitor.green and monitor.scan_lines and monitor.full_screen
    desk.sounds.clear()
    desk.key("1")
    assert not desk.sounds


def test_screenshots_never_replace_each_other(desk):
    desk.key("F12", "F12")
    shots = sorted(desk.folder.path.glob("screenshots/*.png"))
    assert [Image.open(shot).size for shot in shots] == [(960, 600)] * 2


def test_a_notice_soon_makes_way_for_someone_who_plays_on(desk):
    desk.folder.notify("Mind the step. " * 10)
    desk.wait(300)
    desk.key("LEFT")
    assert desk.shows("Mind the step")
    desk.wait(101)
    assert not desk.shows("Mind the step")


def test_q_switches_off(desk):
    desk.key("Q")
    assert not desk.micro.on


def test_a_click_on_f1_lists_the_keys(tmp_path):
    desk = Desk(None, tmp_path)
    desk.until("CHOOSE A GAME")
    desk.click_control("Keys")
    assert desk.shows("Pick a game")


def test_the_title_and_the_prompt_can_be_worked_by_labels_alone(tmp_path):
    desk = Desk(None, tmp_path)
    desk.choose("Skip the loading")
    assert (desk.description.title, desk.description.focus) == ("Choose a game", "Computer Cluedo")
    desk.choose("The Ready prompt", "List the disc")
    assert "SHERLOCK.BIN" in desk.description.text
    desk.choose("Load Computer Cluedo from tape", "Start the tape", "Skip the loading", "Begin")
    assert desk.shows("Miss Scarlett")


def test_f1_lists_the_commands_of_the_prompt(desk):
    desk.key("ESC", "F1")
    assert {"CAT: List the disc", 'RUN"SHERLOCK": Run Sherlock'} < {*desk.description.text}
