import pytest
from PIL import Image

from retrocluedo.screens.boot.shelf import Shelf
from retrocluedo.storage.folder import DataFolder
from tools.desk import Desk


@pytest.fixture
def desk(tmp_path):
    desk = Desk(None, tmp_path)
    desk.key("X")
    return desk


def test_the_title_menu_is_up_within_two_seconds(tmp_path):
    desk = Desk(None, tmp_path)
    assert desk.shows("retrocluedo") and desk.shows("Ready")
    desk.until("CHOOSE A GAME", patience=100)


def test_any_key_skips_the_loading_and_does_nothing_else(tmp_path):
    desk = Desk(None, tmp_path)
    desk.key("1")
    assert desk.shows("CHOOSE A GAME")


def test_f1_lists_the_keys_of_the_screen_and_any_key_only_shuts_it(desk):
    desk.key("F1")
    assert desk.shows("Pick a button") and desk.shows("F11 Full screen")
    desk.key("Q")
    assert desk.micro.on and not desk.shows("Pick a button")


def test_f1_tells_of_the_other_ways_and_its_switches_can_be_clicked(desk):
    desk.key("F1")
    assert desk.shows("ALT-ENTER") and desk.shows("CTRL or CMD")
    desk.click_on("Scan lines")
    assert desk.micro.monitor.scan_lines and not desk.shows("ALT-ENTER")


def test_a_text_field_under_the_list_of_keys_does_not_ask_for_text(desk):
    desk.key("ESC")
    assert desk.micro.screen.typing
    desk.key("F1")
    assert not desk.micro.screen.typing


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
    assert desk.shows("Pick a button")


def test_a_letter_that_two_programs_begin_with_is_listed_only_for_the_first(tmp_path):
    keys = [
        key
        for target in Shelf(DataFolder(tmp_path), None).targets()
        for key in target.action.keys.split()
    ]
    assert "C" in keys and len(keys) == len(set(keys))
