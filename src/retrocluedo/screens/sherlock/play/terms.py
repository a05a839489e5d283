"""Who is playing a puzzle, and on what terms."""

from collections.abc import Callable
from dataclasses import dataclass, field

from retrocluedo.screens.sherlock.look import Look
from retrocluedo.sherlock.play.aids import Aids
from retrocluedo.sherlock.play.school import Lesson
from retrocluedo.sherlock.records.players import PlayerStats


@dataclass(frozen=True)
class Terms:
    name: str
    look: Look = field(default_factory=Look)
    tournament: bool = False
    """Its turn has QUIT for MENU, a clock that never stops, and no practice or solution."""
    lesson: Lesson | None = None
    record: PlayerStats = field(default_factory=PlayerStats)
    """As it was before this attempt."""
    streak: Callable[[], int | None] = lambda: None
    """Of puzzles of the day, once this one is won. It is 0 if its solution was seen first."""
    keep_aids: Callable[[Aids], None] | None = None
    """None if the aids may not be changed."""
