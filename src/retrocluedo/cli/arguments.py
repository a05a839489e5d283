"""Argument types that several commands share."""

import argparse
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from retrocluedo.errors import InputError
from retrocluedo.sherlock.catalogue.daily import DailyPuzzle
from retrocluedo.sherlock.series import PuzzleId, Series, number_of, parse_id, parse_series
from retrocluedo.storage.today import today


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


@contextmanager
def refusing(thing: str, text: str) -> Iterator[None]:
    """Within an argparse type, reports that `text` names no such thing, and why."""
    try:
        yield
    except InputError as error:
        raise argparse.ArgumentTypeError(f"no {thing} {text!r}. {error}") from error


def number_range(text: str, parse: Callable[[str], int]) -> range:
    """``N-M``, or else any one number that `parse` reads."""
    ends = re.fullmatch(r"([\d, ]+)-([\d, ]+)", text)
    first, last = map(parse, ends.groups() if ends else (text, text))
    if last < first:
        raise argparse.ArgumentTypeError(f"{text!r} runs backwards: write {last}-{first}")
    return range(first, last + 1)


def puzzle_or_day(text: str) -> PuzzleId | DailyPuzzle:
    """An argparse type for ``[SERIES/]N``, ``[4x4/]today`` or ``[4x4/]YYYY-MM-DD``."""
    with refusing("puzzle", text):
        return DailyPuzzle.parse(text, today()) or parse_id(text)


def puzzle_ids(text: str) -> list[PuzzleId]:
    """An argparse type for ``[SERIES/]N[-M]``, or a day."""
    with refusing("puzzle", text):
        if daily := DailyPuzzle.parse(text, today()):
            return [daily.id]
        name, slash, rest = text.rpartition("/")
        series = parse_series(name) if slash else Series.CLASSIC
        numbers = number_range(rest, lambda end: number_of(parse_id(end, series)))
    return [series.id(number) for number in numbers]
