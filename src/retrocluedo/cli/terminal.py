"""All that a command prints. Any line may hold a user's text, so every line is escaped."""

import sys
from collections.abc import Iterable, Sequence

from retrocluedo.storage.escapes import escaped

MOST_WARNINGS = 20


def print_result(lines: Iterable[str]) -> None:
    print("\n".join(map(escaped, lines)))


def print_answer(number: int, place: str, lines: Iterable[str]) -> None:
    """The answer to one of a file's records or puzzles, which are numbered from 0."""
    first, *rest = lines
    if number > 0:
        print()
    print_result([f"{place}: {first}", *rest])


def print_message(message: str) -> None:
    print(f"retrocluedo: {escaped(message)}", file=sys.stderr)


def print_warnings(warnings: Sequence[str]) -> None:
    for warning in warnings[:MOST_WARNINGS]:
        print_message(f"warning: {warning}")
    if len(warnings) > MOST_WARNINGS:
        print_message(f"warning: and {len(warnings) - MOST_WARNINGS:,} more")
