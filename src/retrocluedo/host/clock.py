"""A fine clock that never goes back, and that counts the time for which the computer sleeps."""

import sys
import time

_SHORTEST_SLEEP = 1  # Seconds. Anything less is the time of day being corrected.
_COUNTS_SLEEP = {"linux": "CLOCK_BOOTTIME", "darwin": "CLOCK_MONOTONIC_RAW"}


class Clock:
    """At a desk, setting the time of day does not move it.

    A browser has no clock that counts a sleep. There a jump forward in the time of day is taken for
    one, since the two cannot be told apart.
    """

    def __init__(self) -> None:
        self._slept = 0.0
        self._lead = time.time() - time.perf_counter()

    def now(self) -> float:
        if sys.platform == "win32":
            return time.perf_counter()  # It counts a sleep. `monotonic` is too coarse there.
        if name := _COUNTS_SLEEP.get(sys.platform):
            return time.clock_gettime(getattr(time, name))
        return self._with_sleeps_inferred()

    def _with_sleeps_inferred(self) -> float:
        # Read on both sides, or a process stopped between two readings would be counted twice.
        before, of_day, after = time.perf_counter(), time.time(), time.perf_counter()
        if (unseen := of_day - after - self._lead) >= _SHORTEST_SLEEP:
            self._slept += unseen
        self._lead = of_day - before
        return after + self._slept
