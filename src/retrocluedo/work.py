"""Long computations that can pause, so that a screen may spread them over several frames.

A `Work` is a generator that yields wherever it may be paused, and returns its result.
"""

from collections.abc import Callable, Generator, Hashable
from functools import wraps
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Do all that is left of it, at once."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def remembered(most: int) -> Callable[[Callable[[*Ts], Work[T]]], Callable[[*Ts], Work[T]]]:
    """Keep the `most` latest results. ``lru_cache`` would keep the spent generators instead."""

    def decorate(start: Callable[[*Ts], Work[T]]) -> Callable[[*Ts], Work[T]]:
        results: dict[Hashable, T] = {}

        @wraps(start)
        def work(*arguments: *Ts) -> Work[T]:
            if arguments in results:
                results[arguments] = results.pop(arguments)  # It is now the latest.
            else:
                results[arguments] = yield from start(*arguments)
            if len(results) > most:
                del results[next(iter(results))]
            return results[arguments]

        return work

    return decorate
