import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from retrocluedo.errors import InputError
from retrocluedo.sherlock.play.time_limit import LONGEST_TIME, clock_text, parse_limit


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("5", 300), ("5:00", 300), ("0:5:0", 300), (" 90 : 00", 5400), ("1:02:03", 3723), ("٣", 180)],
)
def test_limits(text, seconds):
    assert parse_limit(text) == seconds


@pytest.mark.parametrize(
    ("text", "why"),
    [
        *(
            (text, "digits and colons")
            for text in ("", "5m", "5:", "-1:00", "1:2:3:4", "1.5:00", "x")
        ),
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


@given(st.integers(0, 120), st.integers(0, 70), st.integers(0, 70))
@example(0, 0, 0)
@example(99, 59, 59)
@example(100, 0, 0)
def test_a_limit_is_taken_exactly_when_each_part_is_in_range(hours, minutes, seconds):
    text, total = f"{hours}:{minutes}:{seconds}", 3600 * hours + 60 * minutes + seconds
    if total and hours < 100 and minutes < 60 and seconds < 60:
        assert parse_limit(text) == total
    else:
        with pytest.raises(InputError):
            parse_limit(text)
