"""Warnings about a user's file, which go to stderr once all of it has been read."""

import sys
from collections.abc import Sequence

MOST_WARNINGS = 20


def print_warnings(warnings: Sequence[str]) -> None:
    more = len(warnings) - MOST_WARNINGS
    for warning in *warnings[:MOST_WARNINGS], *[f"and {more:,} more"] * (more > 0):
        print(f"retrocluedo: warning: {warning}", file=sys.stderr)
