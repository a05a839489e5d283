"""What any program with a puzzle of the day needs: its dates, a streak, and a result to share."""

import re
from datetime import date, datetime, timedelta, timezone
from typing import Annotated, Self

from msgspec import Meta, Struct, structs

from retrocluedo.errors import InputError

DAY = timedelta(days=1)
FIRST_DAY = date(1970, 1, 1)
_DAY_SECONDS = 24 * 60 * 60


class DayResult(Struct, frozen=True, forbid_unknown_fields=True):
    """How a player first solved one of a day's puzzles."""

    day: date
    kind: str = ""
    """Which puzzle, if the program has several each day."""
    seconds: Annotated[int, Meta(ge=0, le=10**12)] | None = None
    """With the cost of help. None if the release that it was solved in did not keep this."""
    hints: Annotated[int, Meta(ge=0)] = 0
    first_go: bool = True
    nudges: Annotated[int, Meta(ge=0)] = 0


class DailyRecord(Struct, frozen=True, forbid_unknown_fields=True):
    """A day counts whenever its puzzle is solved, so a missed day can be made up later."""

    days: frozenset[date] = frozenset()
    """Those that count: a puzzle of theirs was solved before its solution was seen."""
    excused: frozenset[date] = frozenset()
    """The days that a change of time zone cut short. They neither add to a streak nor end it."""
    utc_offset: Annotated[int, Meta(gt=-_DAY_SECONDS, lt=_DAY_SECONDS)] | None = None
    """In seconds, of the time zone in which they last solved a puzzle of the day."""
    results: tuple[DayResult, ...] = ()

    def result(self, day: date, kind: str = "") -> DayResult | None:
        return next((each for each in self.results if (each.day, each.kind) == (day, kind)), None)

    def streak(self, now: datetime) -> int:
        """The days in a row whose puzzle is solved. Today's may be still to come."""
        day, length = now.date(), 0
        while day + DAY in self.days:  # The date has been put back.
            day += DAY
        excused = self.excused | self._cut_short(now) | {now.date()}
        while day in self.days or day in excused:
            if day in self.days:
                length += 1
            day -= DAY
        return length

    def remark(self, now: datetime) -> str:
        """For a day that has just been counted."""
        streak = self.streak(now)
        return f"Your {streak_words(streak).lower()}." if streak else "That day is ticked off."

    def after_result(self, result: DayResult) -> Self:
        """The first result stands, since any later go knows the answer."""
        if self.result(result.day, result.kind):
            return self
        return structs.replace(self, results=(*self.results, result))

    def after_day(self, day: date, now: datetime) -> Self:
        return structs.replace(
            self,
            days=self.days | {day},
            excused=self.excused | self._cut_short(now),
            utc_offset=int((now.utcoffset() or timedelta()).total_seconds()),
        )

    def _cut_short(self, now: datetime) -> set[date]:
        """The days that are over here, but not in the time zone of their last puzzle of the day."""
        if self.utc_offset is None:
            return set()
        there = now.astimezone(timezone(timedelta(seconds=self.utc_offset))).date()
        return {there + later * DAY for later in range((now.date() - there).days)}


def parse_day(text: str, today: date) -> date | None:
    """``today`` or ``YYYY-MM-DD``, and None for text of any other form.

    Tomorrow is allowed, since a link may come from a time zone where it has begun.
    """
    text = text.strip().lower()
    if text == "today":
        return today
    if not re.fullmatch(r"[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}", text):
        return None
    try:
        day = date(*map(int, text.split("-")))
    except ValueError:
        raise InputError("There is no such date. Write it as YYYY-MM-DD.") from None
    if day > today + DAY:
        raise InputError("That day has not come yet.")
    if day < FIRST_DAY:
        raise InputError(f"The first day is {FIRST_DAY}.")
    return day


def short_date(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"


def streak_words(streak: int) -> str:
    return f"Streak: {streak} {'day' if streak == 1 else 'days'}"


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"


def share_text(title: str, result: DayResult, link: str) -> str:
    """It gives nothing of the puzzle away. The `link` may be empty."""
    if result.seconds is None:
        how = "Done."
    else:
        how = f"Time: {duration(result.seconds)}. Hints: {result.hints or 'none'}."
    if result.nudges:
        how += f" Nudges: {result.nudges}."
    if not result.first_go:
        how += " Not my first go."
    return f"{title}, {long_date(result.day)}\n{how}\n{link}".rstrip()
