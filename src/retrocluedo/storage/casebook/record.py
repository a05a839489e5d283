"""How one person has done at the Casebook, and which case comes next."""

from datetime import date, datetime
from typing import Annotated, Self

from msgspec import Meta, Struct, field, structs

from retrocluedo.cluedo.cases.attempt import CaseAttempt
from retrocluedo.cluedo.cases.catalogue import (
    CASES,
    TEACHING_CASES,
    following,
    grade_of,
    of_the_day,
)
from retrocluedo.daily import DAY, DailyRecord, DayResult

HINT_SECONDS = 30

CaseNumber = Annotated[int, Meta(ge=0, lt=CASES)]


class ClosedCase(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    seconds: Annotated[int, Meta(ge=0, le=10**12)]
    """With the cost of hints."""
    hints: Annotated[int, Meta(ge=0)]
    credited: bool
    """False if a wrong accusation came first."""

    @classmethod
    def of(cls, attempt: CaseAttempt) -> Self:
        seconds = attempt.seconds + HINT_SECONDS * attempt.hints
        return cls(seconds, attempt.hints, attempt.earns_credit)


class CasebookRecord(DailyRecord, frozen=True, forbid_unknown_fields=True):
    closed: dict[CaseNumber, ClosedCase] = field(default_factory=dict)
    """The first go at each case, since any later one knows the answer."""
    by_hints_alone: frozenset[CaseNumber] = frozenset()
    """Those that were cracked, but in which a hint was taken for every mark."""

    def cracked(self, grade: int | None = None) -> list[int]:
        """The cases that are to their credit."""
        credited = (number for number, result in self.closed.items() if result.credited)
        return [number for number in credited if grade in (None, grade_of(number))]

    def best_time(self, grade: int) -> int | None:
        """The cases that teach set none, and nor do those that hints solved."""
        fair = {*self.cracked(grade)} - {*TEACHING_CASES} - self.by_hints_alone
        return min((self.closed[number].seconds for number in fair), default=None)

    def next_case(self, after: int, grade: int) -> int:
        """The next of that grade that is still open, if any is. It is never one that teaches."""
        number = first = following(max(after, TEACHING_CASES[-1]), grade)
        while number in self.closed or number in TEACHING_CASES:
            if (number := following(number, grade)) == first:
                break
        return number

    def after(self, attempt: CaseAttempt, begun_for: date | None, now: datetime) -> Self:
        """A case counts for the day that it was begun for, however late it is finished.

        One that was begun by its number counts if it is today's case or yesterday's.
        """
        number, result = attempt.number, ClosedCase.of(attempt)
        first_go = result.credited and number not in self.closed
        record = structs.replace(self, closed={number: result} | self.closed)
        if first_go and attempt.by_hints_alone:
            record = structs.replace(record, by_hints_alone=self.by_hints_alone | {number})
        for day in filter(None, (begun_for, now.date(), now.date() - DAY)):
            if of_the_day(day) == number:
                entry = DayResult(day, "", result.seconds, result.hints, first_go)
                return record.after_result(entry).after_day(day, now)
        return record
