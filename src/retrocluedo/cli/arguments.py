"""Argument types that several commands share."""

import argparse
from collections.abc import Callable

from retrocluedo.errors import InputError
from retrocluedo.sherlock.series import PuzzleId, Series, parse_series


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a number from `least` to `most`."""

    def convert(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            number = least - 1
        if not least <= number <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return number

    return convert


def puzzle_ids(text: str, ranges: bool = True) -> list[PuzzleId]:
    """An argparse type for ``[SERIES/]N[-M]``."""
    name, slash, text = text.rpartition("/")
    try:
        series = parse_series(name) if slash else Series.CLASSIC
    except InputError as error:
        raise argparse.ArgumentTypeError(f"no series {name!r}. {error}") from error
    ends = text.split("-")
    first, *last = map(
        whole_number(0, series.length - 1),
        ends if ranges and all(ends) and len(ends) == 2 else [text],
    )
    if last and last[0] < first:
        raise argparse.ArgumentTypeError(f"{text!r} runs backwards: write {last[0]}-{first}")
    return [series.id(number) for number in range(first, max([first, *last]) + 1)]
