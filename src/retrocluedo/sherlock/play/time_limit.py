"""A time limit, as a player types it."""

import re
import unicodedata
from typing import Annotated

from msgspec import Meta

from retrocluedo.errors import InputError

LONGEST_TIME = 100 * 3600 - 1
"""99:59:59, in seconds: the longest limit, and where a clock that counts up stops."""

Limit = Annotated[int, Meta(ge=1, le=LONGEST_TIME)] | None
"""In seconds. None is no limit."""


def parse_limit(text: str) -> int:
    """The seconds in ``HH:MM:SS``, ``MM:SS`` or ``MM``, with or without leading zeros."""
    parts = [part.strip() for part in unicodedata.normalize("NFKC", text).split(":")]
    if len(parts) == 1:
        parts.append("0")
    if len(parts) > 3 or not all(re.fullmatch(r"\d{1,8}", part) for part in parts):
        raise InputError("Use digits and colons: 5:00 is five minutes.")
    seconds, *smaller = map(int, parts)
    for part in smaller:
        if part >= 60:
            raise InputError("Minutes and seconds stop at 59.")
        seconds = 60 * seconds + part
    if not 1 <= seconds <= LONGEST_TIME:
        raise InputError("A limit runs from 00:00:01 to 99:59:59.")
    return seconds


def clock_text(seconds: int) -> str:
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
