"""The PLAYER menu."""

import pytest

from retrocluedo.sherlock.play.school import LESSONS
from retrocluedo.storage.sherlock.players import PlayerStore, SherlockPlayer
from tools.sherlock_desk import SherlockDesk


def names(desk):
    return [player.name for player in PlayerStore(desk.folder).players().values()]


def test_the_first_start_asks_for_a_name_and_later_ones_do_not(tmp_path):
    desk = SherlockDesk(tmp_path)
    assert desk.shows("NEW PLAYER")
    desk.key("ENTER")
    assert desk.shows("Type a name first")
    desk.enter("Ann")
    desk.press("SKIP")
    assert desk.shows("Puzzle 0") and desk.restarted().description.text[0] == "Ann"


def test_a_new_player_goes_from_their_name_to_the_school_and_is_left_on_a_small_board(tmp_path):
    desk = SherlockDesk(tmp_path)
    desk.enter("Ann")
    assert [label.partition(":")[0] for label in desk.labels] == ["Go to school", "Skip"]
    desk.wait(30)
    desk.key("ENTER")
    assert desk.shows(LESSONS[0].title) and desk.stored("Ann").puzzle == "3x3/0"


def test_a_guest_who_chooses_players_is_only_asked_for_a_name(tmp_path):
    desk = SherlockDesk(tmp_path, "3x3/0")
    desk.fill_in("3x3/0")
    desk.key("M", "L")
    desk.enter("Ann")
    assert desk.description.title == "Sherlock's menu" and desk.stored("Ann").record.won == 1


def test_there_is_no_going_on_without_a_name_but_there_is_a_way_out(desk):
    desk.key("L", "V", "Y")
    for label in "DONE", "RENAME", "REMOVE", "TOURNEY":
        desk.press(label)
        assert desk.shows("Choose New player first") and desk.sounds.pop() == "beep"
    desk = desk.restarted()
    desk.press("CANCEL")
    assert desk.shows("CHOOSE A GAME")


def test_players_are_added_selected_and_renamed_by_mouse(desk):
    desk.press("PLAYERS", "NEW PLAYER")
    desk.enter("Bob")
    desk.press("DONE")
    assert desk.shows("Bob")
    desk.press("PLAYERS", "Ann", "RENAME")
    desk.enter("bob")
    assert desk.shows("Another player has that name")
    desk.key("DEL", "DEL", "DEL")
    desk.enter("Cy")
    desk.press("DONE")
    assert desk.shows("Cy") and desk.restarted().shows("Cy") and names(desk) == ["Bob", "Cy"]


def test_the_buttons_are_reached_by_tab(desk):
    desk.key("L", "TAB", "DOWN", "ENTER")
    desk.enter("Bob")
    desk.key("UP", "ENTER")
    assert desk.description.text[0] == "Ann" and names(desk) == ["Ann", "Bob"]


def test_removing_asks_and_takes_the_players_puzzle_with_them(tmp_path):
    desk = SherlockDesk.with_players(tmp_path, "Ann", "Bob")
    desk.key("P", "M", "L", "V", "ENTER")
    assert names(desk) == ["Ann", "Bob"]
    desk.press("REMOVE", "YES", "DONE")
    assert names(desk) == ["Ann"] and desk.shows("Ann")
    assert not desk.folder.names("sherlock/puzzles/*")
    desk.key("L", "V", "Y", "N")
    desk.enter("Bob")
    desk.key("D")
    assert desk.shows("PLAY") and names(desk) == ["Bob"]


def test_a_mode_that_is_already_in_beeps(desk):
    desk.key("L")
    for label, sound in ("SINGLE", "beep"), ("TOURNEY", "click"), ("TOURNEY", "beep"):
        before = desk.text
        desk.press(label)
        assert desk.sounds[-1] == sound and (desk.text == before) == (sound == "beep")
    desk.key("SPACE", "D")
    assert desk.shows("Tournament entrants")


def test_each_player_has_their_own_settings_and_unfinished_puzzle(tmp_path):
    desk = SherlockDesk.with_players(tmp_path, "Ann", "Bob")
    desk.set_puzzle(12)
    desk.set_limit("9:00")
    desk.key("S", "C", "RIGHT", "D", "B", "LEFT", "D", "I", "L", "ENTER", "D", "P", "M")
    bobs = desk.micro.screen.pixels.copy()
    desk.key("L", "UP", "D")
    assert (
        desk.shows("PLAY")
        and desk.stored("Ann") == SherlockPlayer("Ann")
        and desk.micro.speaker.enabled
    )
    desk.key("L", "DOWN", "D")
    assert (desk.micro.screen.pixels[:150] == bobs[:150]).all() and not desk.micro.speaker.enabled
    desk.key("M")
    assert {"Puzzle: 12", "Time: 00:09:00", "Sound: no"} <= set(desk.labels)


def test_a_long_list_scrolls_by_keys_arrows_and_thumb(desk):
    for number in range(40):
        PlayerStore(desk.folder).add(f"P{number:02}")
    desk.key("L")
    assert desk.shows("P11") and not desk.shows("P12")
    desk.press("↓")
    assert desk.shows("P12")
    desk.drag(152, 50, 152, 199)
    desk.press("P39", "DONE")
    assert desk.shows("P39")
    desk.key("L", "PAGEUP", "D")
    assert desk.shows("P26")


@pytest.mark.parametrize("name", ["../../x", "/etc/passwd", "CON", "a\\b:*?", "{0}%s", "Zoë Щ 李"])
def test_a_name_is_only_ever_text(tmp_path, name):
    desk = SherlockDesk(tmp_path / "a" / "b")
    desk.enter(name)
    desk.key("S", "P", "M", "DOWN", "DOWN", "I", "SPACE", "RIGHT", "SPACE")
    desk = desk.restarted()
    assert desk.stored(name)
    files = {file.relative_to(desk.folder.path).as_posix() for file in tmp_path.rglob("*.*")}
    assert files - {".sherlock.lock"} == {
        "person.json",
        "sherlock/lineup.json",
        "sherlock/players/1.json",
        "sherlock/puzzles/1.json",
        "sherlock/unfinished-images/1.SHI",
    }


@pytest.mark.parametrize(
    ("keys", "focus"),
    [
        ("TAB TAB", "Ann: ✓"),
        ("SHIFT-TAB", "Single, chosen"),
        ("TAB ENTER", "Single, chosen"),
        ("S", "Ann: ✓"),
    ],
)
def test_tab_goes_between_the_list_and_the_buttons(desk, keys, focus):
    desk.key("L", *keys.split())
    assert desk.description.focus == focus
