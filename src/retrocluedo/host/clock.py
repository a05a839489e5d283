"""A fine clock that never goes back, and that counts the time for which the computer sleeps."""

import time

_SHORTEST_SLEEP = 1  # Seconds. Anything less is the time of day being corrected.


class Clock:
    """`perf_counter` stands still in a sleep on Linux and macOS, but the time of day does not.

    `monotonic` would not do even when awake: on Windows it ticks only 64 times a second.
    """

    def __init__(self) -> None:
        self._slept = 0.0
        self._lead = time.time() - time.perf_counter()

    def now(self) -> float:
        # Read on both sides, or a process stopped between two readings would be counted twice.
        before, of_day, after = time.perf_counter(), time.time(), time.perf_counter()
        if (unseen := of_day - after - self._lead) >= _SHORTEST_SLEEP:
            self._slept += unseen
        self._lead = of_day - before
        return after + self._slept
