"""Random numbers that are the same on every machine and in every version of Python.

The numbered puzzles rest on this, so what each method gives for a seed is frozen.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_WORD = 2**64 - 1


class StableRandom:
    """The SplitMix64 generator of Steele, Lea and Flood."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, limit: int) -> int:
        """A number from 0 up to, but not including, `limit`."""
        word = self._state = (self._state + 0x9E3779B97F4A7C15) & _WORD
        word = ((word ^ (word >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
        word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & _WORD
        return (word ^ (word >> 31)) % limit

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        order: list[T] = []
        for thing in things:
            order.insert(self.below(len(order) + 1), thing)
        return order
