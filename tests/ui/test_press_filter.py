import pytest

from retrocluedo.machine.events import Key, Press
from retrocluedo.ui.press_filter import guard_double_key, guard_unasked
from tools.desk import Desk


def presses_heard(tmp_path, script, after_each=lambda micro: None):
    heard = []

    def program(micro, _):
        while True:
            if isinstance(event := (yield), Key | Press):
                heard.append(event)
                after_each(micro)

    Desk(program, tmp_path).run(script.replace("; ", "\n"))
    return len(heard)


@pytest.mark.parametrize(
    ("script", "on_one_screen", "on_new_screens"),
    [
        ("click 9 9; wait 5; click 11 10", 1, 1),
        ("click 9 9; wait 20; click 9 9", 2, 1),
        ("click 9 9; wait 30; click 9 9", 2, 2),
        ("click 9 9; click 9 9; click 9 9", 3, 3),
        ("click 9 9; wait 5; click 17 9", 2, 2),
        ("click 9 9; wait 5; rclick 9 9", 2, 1),
        ("click 9 9" + "; wait 5; click 9 9" * 4, 4, 1),
        ("click 9 9; wait 5; click 9 9; wait 60; click 9 9; wait 5; click 9 9", 2, 2),
        ("press left 9 9; wait 40; release left 9 9; wait 5; click 9 9", 1, 1),
        ("drag 9 9 40 40; drag 9 9 60 60", 2, 2),
        ("click 9 9; wait 2; key X; wait 2; click 9 9", 3, 3),
        ("key ENTER; wait 3; key ENTER; wait 3; key ENTER", 3, 3),
    ],
)
def test_which_clicks_count(tmp_path, script, on_one_screen, on_new_screens):
    assert presses_heard(tmp_path, script) == on_one_screen
    assert presses_heard(tmp_path, script, lambda micro: micro.new_screen()) == on_new_screens


@pytest.mark.parametrize(
    ("script", "guard", "heard"),
    [
        ("key Y; wait 5; key Y", guard_double_key, 1),
        ("key Y; wait 5; key N", guard_double_key, 2),
        ("key Y; wait 15; key Y", guard_double_key, 2),
        ("key Y; key Y", guard_double_key, 2),
        ("key Y; wait 5; key N; click 5 5; wait 40; key ESC", guard_unasked, 1),
        ("key Y; wait 50; key N", guard_unasked, 2),
        ("key Y; wait 5; key CTRL-C", guard_unasked, 2),
        ("key Y; key N", guard_unasked, 2),
    ],
)
def test_which_keys_count_on_a_guarded_screen(tmp_path, script, guard, heard):
    assert presses_heard(tmp_path, script, guard) == heard
