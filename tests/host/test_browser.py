"""The Python side of the page, with no browser."""

import json
from unittest.mock import Mock

import pytest

from retrocluedo.cli import page
from retrocluedo.host import clock
from retrocluedo.host.browser.keys import key_of, retyped
from retrocluedo.machine.events import Key
from tools.cluedo_desk import known_deal, resumed
from tools.sherlock_desk import SherlockDesk


@pytest.fixture
def open_at(tmp_path, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(clock.Clock, "now", lambda _: now[0])
    monkeypatch.setattr(page, "warm_up", lambda: None)

    def start(address):
        outlets = Mock()
        machine = page.start(outlets, address, str(tmp_path), 1, lambda value: value)

        def text_after(*lines, frames=15):
            for line in lines:
                machine.feed(line)
            for _ in range(frames):
                machine.tick()
                now[0] += 0.02
            return " ".join(json.loads(outlets.describe.call_args.args[0])["drawn"])

        return machine, text_after

    return start


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("#cluedo", "NAME"),
        ("#sherlock", "What is your name"),
        ("#sherlock/7", "Puzzle 7"),
        ("#Sherlock/Expert/7/", "expert/7"),
        ("#sherlock%2F4x4%2F7", "Puzzle 4x4/7"),
        ("#sherlock/today", "HINT"),
    ],
)
def test_an_address_does_as_its_command_does(open_at, address, words):
    assert words in open_at(address)[1]()


@pytest.mark.parametrize(
    "address",
    ["#chess", "#cluedo/7", "#sherlock/65536", "#sherlock/7x7/1", "#%ff%00\n", "#" * 9999],
    ids=range(6),
)
def test_a_bad_address_gets_the_title_menu_and_a_notice(open_at, address):
    text = open_at(address)[1]()
    assert "No game at #" in text and "CHOOSE A GAME" in text


def test_a_press_is_drawn_by_one_call_and_described_by_the_next_at_once(open_at):
    machine, text_after = open_at("#sherlock/7")
    before = text_after()
    machine.idle_work = idle = iter([None])
    machine.feed("key H")
    assert machine.tick() == 0 and text_after(frames=0) == before
    assert machine.tick() > 0 and "CLOSE" in text_after(frames=0)
    assert [*idle] == [None]  # Neither call had time to spare for it.


def test_tab_is_left_to_the_browser_on_a_screen_with_no_use_for_it(open_at):
    machine, text_after = open_at("#sherlock/7")
    assert machine.key_down("Tab", "Tab", "")
    machine.key_up("Tab")
    assert "PAUSED" in text_after("focus off")
    assert not machine.key_down("Tab", "Tab", "")


@pytest.fixture
def at_a_secret(open_at, tmp_path):
    resumed(tmp_path, known_deal([0, 0])).close()
    _, text_after = open_at("#cluedo")
    text_after("key ENTER")
    text_after("key N")
    assert "Candlestick" in text_after("key Y")
    return text_after


def test_a_hidden_tab_covers_its_secret_at_once_even_behind_other_input(at_a_secret):
    text = at_a_secret("key DOWN", "key DOWN", "focus off", frames=1)
    assert "ARE YOU READY" in text and "Candlestick" not in text


@pytest.mark.parametrize("answer", ["ENTER", "ESC", "N"])
def test_ctrl_c_asks_and_no_leads_back_to_the_same_place(at_a_secret, answer):
    before = at_a_secret()
    assert "Give this game up?" in at_a_secret("key CTRL-C", "key Y")  # Typed ahead.
    assert "Give this game up?" in at_a_secret("key CTRL-C")
    assert at_a_secret(f"key {answer}") == before
    at_a_secret("key CTRL-C")
    assert "MURDER CARDS" in at_a_secret("key Y", frames=600)


def test_a_secret_beneath_that_question_is_covered_when_the_focus_is_lost(at_a_secret):
    at_a_secret("key CTRL-C")
    text = at_a_secret("focus off", frames=1)
    assert "ARE YOU READY" in text and "Candlestick" not in text and "Give" not in text


def test_a_key_from_the_menu_is_not_dropped_with_the_return_of_the_focus(open_at):
    _, text_after = open_at("#sherlock/7")
    assert "PAUSED" in text_after("focus off")
    text_after("key F9", "focus on", frames=1)
    assert "Muted" in text_after("key F3")


def test_image_sets_are_downloaded_and_no_message_names_a_path(open_at, tmp_path):
    SherlockDesk.with_players(tmp_path, "Ann").close()
    _, text_after = open_at("#sherlock")
    text_after("key I")

    def answered(button, name):
        text_after(f"key {button}")
        return text_after(f"type {name}", "key ENTER", frames=40)

    assert "Downloaded as pets.SHI" in answered("S", "pets")
    assert "Downloaded as pets.png" in answered("P", "pets")
    assert "A browser has no folders" in answered("S", "../pets")
    text_after("key ESC")
    text_after("key ESC")
    assert " cats.SHI: No such file" in answered("L", "cats")


def test_notices_name_files_as_the_download_does(open_at, tmp_path):
    SherlockDesk.with_players(tmp_path, "Ann").close()
    player = tmp_path / "sherlock/players/1.json"
    player.write_text(player.read_text().replace('"images":null', '"images":"file:pets.SHI"'))
    (tmp_path / "preferences.json").write_text("{")
    _, text_after = open_at("#sherlock/7")
    said = " ".join(text_after(frames=100) for _ in range(8))
    assert "Download everything includes it, as preferences.json.damaged-1" in said
    assert "images. pets.SHI: No such file" in said
    assert "Downloaded as screen-1.png" in text_after("key F12", frames=40)


@pytest.mark.parametrize(
    ("key", "code", "held", "expected"),
    [
        ("h", "KeyH", "", Key("H", "h")),
        ("?", "Slash", "shift", Key("?", "?")),
        ("&", "Digit1", "", Key("1", "&")),
        ("\N{CYRILLIC SMALL LETTER ES}", "KeyC", "ctrl", Key("CTRL-C")),
        ("ArrowLeft", "ArrowLeft", "shift", Key("SHIFT-LEFT")),
        (" ", "Space", "", Key("SPACE", " ")),
        ("2", "Digit2", "cmd", Key("F2")),
        ("r", "KeyR", "ctrl", None),
        ("c", "KeyC", "cmd", None),
        ("ArrowLeft", "ArrowLeft", "alt", None),
        ("Shift", "ShiftLeft", "shift", None),
    ],
)
def test_keys_are_named_as_at_the_desk_and_the_browser_keeps_its_own(key, code, held, expected):
    assert key_of(key, code, set(held.split())) == expected


def test_text_that_a_keyboard_corrects_is_rubbed_out_and_typed_again():
    assert retyped("  Zoe", "  Zo\u00eb") == [Key("DEL"), Key("\u00cb", "\u00eb")]
