from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrocluedo.errors import InputError
from retrocluedo.sherlock.attempt import Result, Verdict
from retrocluedo.sherlock.players import LONGEST_NAME, PlayerStats, parse_name, parse_number


def test_a_name_is_tidied():
    assert parse_name("  Zoe\u0308   B ", []) == "Zoë B"


@pytest.mark.parametrize("text", ["", " ", "\u200b", "a\x1b", "x" * 17, "ZOË", "zoe\u0308"])
def test_a_name_that_will_not_do(text):
    with pytest.raises(InputError):
        parse_name(text, ["Zoë"])


@given(st.text(st.characters(), max_size=20))
def test_any_name_taken_can_be_stored_and_is_then_taken(text):
    try:
        name = parse_name(text, [])
    except InputError:
        return
    assert 0 < len(name.encode().decode()) <= LONGEST_NAME
    with pytest.raises(InputError, match="Another player"):
        parse_name(text, [name])


def test_a_number_may_have_a_separator():
    assert [parse_number(text) for text in (" 007", "65,535")] == [7, 65535]


@given(st.text("0123456789,-. ²٣x", max_size=9))
def test_any_number_taken_is_a_puzzle(text):
    with suppress(InputError):
        assert 0 <= parse_number(text) <= 65535


def test_a_record_keeps_the_best_time_of_each_grade():
    record = PlayerStats()
    for seconds, grade in (90, 1), (60, 1), (70, 1), (200, 4):
        record = record.after(Result(Verdict.SOLVED, seconds, False), grade)
    record = record.after(Result(Verdict.WRONG, 5, False), 1)
    assert record == PlayerStats(won=4, lost=1, best={1: 60, 4: 200})
