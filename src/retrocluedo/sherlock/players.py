"""A player's name, and the record of how they have done."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated, Self

from msgspec import Meta, Struct, field, structs

from retrocluedo.errors import InputError
from retrocluedo.sherlock.attempt import Result, Verdict
from retrocluedo.sherlock.catalogue import PUZZLES
from retrocluedo.sherlock.grading import GRADES
from retrocluedo.sherlock.time_limit import LONGEST_TIME

LONGEST_NAME = 16

PlayerId = Annotated[int, Meta(ge=1, le=10**9)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Grade = Annotated[int, Meta(ge=GRADES[0], le=GRADES[-1])]
Count = Annotated[int, Meta(ge=0)]
Seconds = Annotated[int, Meta(ge=0, le=LONGEST_TIME)]


class PlayerStats(Struct, frozen=True):
    won: Count = 0
    lost: Count = 0
    hints: Count = 0
    best: dict[Grade, Seconds] = field(default_factory=dict)
    """The quickest win at each grade, in seconds with hint costs."""

    def after(self, result: Result, grade: int) -> Self:
        """Practice follows a loss that has been counted, and counts for nothing itself."""
        if result.practice:
            return self
        if result.verdict is not Verdict.SOLVED:
            return self.after_loss()
        if result.no_best_time:
            return structs.replace(self, won=self.won + 1)
        best = self.best | {grade: min(result.seconds, self.best.get(grade, result.seconds))}
        return structs.replace(self, won=self.won + 1, best=best)

    def after_loss(self) -> Self:
        return structs.replace(self, lost=self.lost + 1)

    def after_hints(self, hints: int) -> Self:
        return structs.replace(self, hints=self.hints + hints)


def parse_name(text: str, taken: Iterable[str]) -> str:
    """A name in any script, which differs from those taken by more than letter case."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    kinds = [unicodedata.category(character) for character in name]
    if "Cc" in kinds or "Cs" in kinds:
        raise InputError("A name cannot hold control characters.")
    if not any(kind[0] in "LNPS" for kind in kinds):
        raise InputError("Type a name first.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"A name has at most {LONGEST_NAME} characters.")
    if folded(name) in map(folded, taken):
        raise InputError("Another player has that name.")
    return name


def folded(name: str) -> str:
    """What names are compared and sorted by. Decomposed, so that É sorts with E, not after Z."""
    return unicodedata.normalize("NFKD", name).casefold()


def parse_number(text: str) -> int:
    """A puzzle's number, with or without a thousands separator."""
    digits = text.strip().replace(",", "")
    if not re.fullmatch(r"\d{1,8}", digits) or int(digits) >= PUZZLES:
        raise InputError(f"Puzzles are numbered 0 to {PUZZLES - 1}.")
    return int(digits)
