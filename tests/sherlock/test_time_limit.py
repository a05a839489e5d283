from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrocluedo.errors import InputError
from retrocluedo.sherlock.time_limit import LONGEST_TIME, clock_text, parse_limit


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("5", 300), ("5:00", 300), ("0:5:0", 300), (" 90 : 00", 5400), ("1:02:03", 3723)],
)
def test_limits(text, seconds):
    assert parse_limit(text) == seconds


@pytest.mark.parametrize(
    ("text", "why"),
    [
        *((text, "digits and colons") for text in ("", "5m", "5:", "-1:00", "1:2:3:4", "1.5:00")),
        ("1:60", "stop at 59"),
        ("0:00", "runs from"),
        ("100:00:00", "runs from"),
    ],
)
def test_nonsense_is_explained(text, why):
    with pytest.raises(InputError, match=why):
        parse_limit(text)


@given(st.integers(1, LONGEST_TIME))
def test_what_the_clock_shows_can_be_typed(seconds):
    assert parse_limit(clock_text(seconds)) == seconds


@given(st.lists(st.text("0159 -²٣x", max_size=3), max_size=4))
def test_any_limit_taken_is_in_range(parts):
    with suppress(InputError):
        assert 1 <= parse_limit(":".join(parts)) <= LONGEST_TIME
