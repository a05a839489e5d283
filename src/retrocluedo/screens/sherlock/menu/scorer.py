"""Enters one go at a puzzle in its player's record, and keeps that record fair."""

from datetime import date

from retrocluedo.daily import DAY, DayResult
from retrocluedo.sherlock.catalogue.daily import DailyPuzzle
from retrocluedo.sherlock.play.attempt import Attempt, Result, Verdict
from retrocluedo.storage.sherlock.players import PlayerFile
from retrocluedo.storage.today import now, today


class Scorer:
    def __init__(self, file: PlayerFile, attempt: Attempt, day: date | None) -> None:
        """`day` is the one whose puzzle the attempt was begun as, if any."""
        self._file, self._attempt, self._day, self._hints = file, attempt, day, attempt.hints
        attempt.spoiled = attempt.puzzle.id in file.player.spoiled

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
                self._count_day(result)
        return result

    def _count_day(self, result: Result) -> None:
        """A go counts for the day that it was begun for, however late it is finished.

        One that was begun by its number counts if it is today's puzzle or yesterday's.
        """
        attempt, file = self._attempt, self._file
        if not (daily := DailyPuzzle.among(attempt.puzzle.id, self._day, today(), today() - DAY)):
            return
        first_go = not (attempt.spoiled or result.practice)
        entry = DayResult(
            daily.day, daily.series, result.seconds, attempt.hints, first_go, attempt.nudges
        )
        file.update_stats(lambda stats: stats.after_result(entry))
        if attempt.puzzle.id not in file.player.revealed:
            file.update_stats(lambda stats: stats.after_day(daily.day, now()))
