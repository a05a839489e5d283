"""Enters one go at a puzzle in its player's record, and keeps that record fair."""

from datetime import date, timedelta
from functools import partial

from retrocluedo.sherlock.catalogue import is_of_the_day
from retrocluedo.sherlock.play.attempt import Attempt, Result, Verdict
from retrocluedo.sherlock.records.players import PlayerStats
from retrocluedo.storage.sherlock.players import PlayerFile
from retrocluedo.storage.today import now, today


class Scorer:
    def __init__(self, file: PlayerFile, attempt: Attempt, day: date | None) -> None:
        """`day` is the one on which the attempt was begun, if it was that day's puzzle."""
        self._file, self._attempt, self._day, self._hints = file, attempt, day, attempt.hints
        attempt.spoiled = attempt.puzzle.id in file.player.spoiled
        self.streak: int | None = None
        """Set by a win at a puzzle of the day. It is 0 if the solution was seen first."""

    def update(self) -> Result | None:
        """Enter what has happened since the last call, and give the result if there is one."""
        attempt, file = self._attempt, self._file
        hints, self._hints = attempt.hints - self._hints, attempt.hints
        if hints:
            file.update_stats(lambda stats: stats.after_hints(hints))
        if attempt.solution_shown:
            file.reveal(attempt.puzzle.id)
        if result := attempt.take_result():
            file.update_stats(lambda stats: stats.after(result, attempt.puzzle))
            file.spoil(attempt.puzzle.id)
            if result.verdict is Verdict.SOLVED:
                self._count_day()
        return result

    def _count_day(self) -> None:
        """A go counts for the day on which it was begun, whatever the date has become since.

        Yesterday's puzzle counts too.
        """
        number, file = self._attempt.puzzle.id, self._file
        days = self._day, today(), today() - timedelta(days=1)
        if not (day := next((day for day in days if day and is_of_the_day(number, day)), None)):
            return
        if number in file.player.revealed and day not in file.player.record.days:
            self.streak = 0
        else:
            file.update_stats(partial(PlayerStats.after_day, day=day, now=now()))
            self.streak = file.player.record.streak(now()) or None
