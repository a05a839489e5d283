"""The Python side of the page, with no browser."""

from unittest.mock import Mock

import pytest

from retrocluedo.cli import page
from retrocluedo.host import clock
from retrocluedo.host.browser.keys import key_of, retyped
from retrocluedo.machine.events import Key
from tools.cluedo_desk import known_deal, resumed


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
            return " ".join(outlets.set_text.call_args.args[0].split())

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


def test_a_hidden_tab_covers_its_secret_at_once_even_behind_other_input(open_at, tmp_path):
    resumed(tmp_path, known_deal([0, 0])).close()
    _, text_after = open_at("#cluedo")
    text_after("key ENTER")
    text_after("key N")
    assert "Candlestick" in text_after("key Y")
    text = text_after("key DOWN", "key DOWN", "focus off", frames=1)
    assert "ARE YOU READY" in text and "Candlestick" not in text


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
