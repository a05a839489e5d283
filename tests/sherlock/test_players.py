from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrocluedo.errors import InputError
from retrocluedo.sherlock.attempt import Result, Verdict
from retrocluedo.sherlock.players import PlayerStats, parse_name, parse_number


def test_a_name_is_tidied():
    assert parse_name("  Zoe\u0308   B ", []) == "Zoë B"


@pytest.mark.parametrize("text", ["", " ", "\u200b", "a\x1b", "x" * 17, "ZOË", "zoe\u0308"])
def test_a_name_that_will_not_do(text):
    with pytest.raises(InputError):
        parse_name(text, ["Zoë"])


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=5))
def test_a_name_in_any_script_is_taken_and_then_refused_to_others(text):
    name = parse_name(f" {text} ", [])
    assert name == normalize("NFC", text)
    with pytest.raises(InputError, match="Another player"):
        parse_name(text, [name])


@given(
    st.text(st.characters(categories=["Cc", "Cs"]).filter(lambda c: not c.isspace()), min_size=1)
)
def test_a_name_that_could_not_be_shown_or_stored_is_refused(text):
    with pytest.raises(InputError, match="control characters"):
        parse_name(f"A{text}", [])


def test_a_number_may_have_a_separator():
    assert [parse_number(text) for text in (" 007", "65,535")] == [7, 65535]


@given(st.integers(0, 65535), st.sampled_from(["{}", "{:,}", " {:06} "]))
def test_every_puzzles_number_is_read(number, form):
    assert parse_number(form.format(number)) == number


@pytest.mark.parametrize(
    "text", ["", "65536", "-1", "1.5", "7 7", "²", "x", "9" * 5000], ids=range(8)
)
def test_what_is_no_puzzles_number_is_refused(text):
    with pytest.raises(InputError, match="0 to 65535"):
        parse_number(text)


def test_a_record_keeps_the_best_time_of_each_grade():
    record = PlayerStats()
    for seconds, grade in (90, 1), (60, 1), (70, 1), (200, 4):
        record = record.after(Result(Verdict.SOLVED, seconds, False), grade)
    record = record.after(Result(Verdict.WRONG, 5, False), 1)
    assert record == PlayerStats(won=4, lost=1, best={1: 60, 4: 200})
