import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrocluedo.errors import InputError
from retrocluedo.host.recorder import line_for, phone_line
from retrocluedo.host.script import parse, parse_whole, plays_phones
from retrocluedo.machine.events import (
    NAMED_KEYS,
    Click,
    Focus,
    Key,
    KeyDown,
    KeyUp,
    MouseButton,
    Move,
    Press,
    Release,
)
from retrocluedo.machine.phones import Tapped

POINTS = st.tuples(st.integers(-50, 400), st.integers(-50, 400))
BUTTONS = st.sampled_from(MouseButton)
NAMES = st.sampled_from([*NAMED_KEYS, *'A1#-"', "CTRL-C", "SHIFT-TAB"])
KEYS = st.builds(Key, NAMES, st.sampled_from(["", " ", *'aA&é#"ж']))
INPUTS = st.one_of(
    KEYS,
    st.builds(KeyDown, KEYS),
    st.builds(KeyUp, NAMES),
    *(st.builds(kind, POINTS, BUTTONS) for kind in (Click, Press, Release)),
    st.builds(Move, POINTS),
    st.builds(Focus, st.booleans()),
)
WORDS = [
    "key",
    "type",
    "drag",
    "press",
    "wait",
    "seed",
    "text",
    "left",
    "CTRL-",
    "-1",
    "9" * 40,
    '"',
]


@given(st.lists(INPUTS, max_size=20))
def test_any_input_can_be_written_as_a_line_and_read_back(inputs):
    assert [*parse(map(line_for, inputs), "s")] == inputs


def test_comments_blank_lines_and_letter_case_do_not_matter():
    lines = ["# a note", "", "  KEY ctrl-c  ", "Type a B", "rdrag 1 2 3 4"]
    right = MouseButton.RIGHT
    assert [*parse(lines, "s")] == [
        *(Key("CTRL-C"), Key("A", "a"), Key("SPACE", " "), Key("B", "B")),
        *(Press((1, 2), right), Move((3, 4)), Release((3, 4), right)),
    ]


@pytest.mark.parametrize("line", ["phones", " Phones SCRIPTED", "phone 1 join"])
def test_a_line_about_phones_has_a_file_play_their_part_unless_it_is_a_comment(line):
    assert plays_phones(f"wait 1\n{line}\n") and len([*parse([line], "s")]) == 1
    assert not plays_phones(f"#{line}\n# Phones were invited.\ntype {line}\n")


@pytest.mark.parametrize("tap", [Tapped(2, "Go to row 7, column 8", 31), Tapped(1, (5, 6), 7)])
def test_a_phones_tap_is_read_back_as_it_was_recorded(tap):
    assert [*parse([phone_line(tap)], "s")] == [tap]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "no command 'jump'"),
        ("key F13", "no key 'F13'"),
        ("click 1", "expected 2 numbers"),
        ("wait -1", "'-1' is not a number"),
        ("seed 1", "seed must be the first"),
        ("start green mute", "start must come straight after seed"),
        ("phones invited", "expected scripted or nothing after phones"),
        ("text all", "text takes nothing"),
        ("phone", "phone takes something"),
        ("phone 1 choose", "expected join, on, off, choose LABEL or tap"),
        ("type a \x07", "no key types"),
        ("type " + "x" * 10_000, "longer than the limit"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    with pytest.raises(InputError, match=f"^moves.txt line 2: {cause}"):
        [*parse(["wait 1", line], "moves.txt")]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=5).map(" ".join))
def test_any_line_is_understood_or_refused_in_one_line(line):
    try:
        [*parse([line], "s")]
    except InputError as error:
        assert str(error).startswith("s line 1: ") and "\n" not in str(error)


def test_a_whole_script_is_checked_before_its_first_step():
    with pytest.raises(InputError, match=r"^s line 9001: no key types"):
        parse_whole("text\n\n# \x0c\n" * 2000 + "\n" * 3000 + "type \x07\n", "s")


@pytest.mark.parametrize("line", ["type " + "x" * 5000, "key A", "#"], ids=lambda line: line[:4])
def test_a_script_is_run_in_less_memory_than_its_text_takes(line):
    text = f"{line}\n" * min(100_000 // len(line), 8000)
    tracemalloc.start()
    try:
        for _ in parse_whole(text, "s"):
            pass
        assert tracemalloc.get_traced_memory()[1] < len(text)
    finally:
        tracemalloc.stop()
