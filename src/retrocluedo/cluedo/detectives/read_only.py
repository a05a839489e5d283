"""What a cache gives to one detective it may give to the next, so none may change it."""

from typing import Any, TypeVar

from numpy.typing import NDArray

A = TypeVar("A", bound=NDArray[Any])


def read_only(array: A) -> A:
    array.flags.writeable = False
    return array
