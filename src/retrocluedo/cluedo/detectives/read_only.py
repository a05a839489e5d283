"""Cached arrays are shared between detectives, so they are made read-only."""

from typing import Any, TypeVar

from numpy.typing import NDArray

A = TypeVar("A", bound=NDArray[Any])


def read_only(array: A) -> A:
    array.flags.writeable = False
    return array
