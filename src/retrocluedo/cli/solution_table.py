"""A puzzle's solution as a table of names."""

import wcwidth

from retrocluedo.sherlock.clues import Solution
from retrocluedo.sherlock.reasoning.wording import BlockNames


def solution_table(solution: Solution, names: BlockNames) -> list[str]:
    rows = [[f"column {column + 1}" for column in range(len(solution[0]))]]
    rows += [[names[row][item] for item in items] for row, items in enumerate(solution)]
    widths = [max(map(wcwidth.width, column)) for column in zip(*rows, strict=True)]
    return ["  " + "  ".join(map(wcwidth.ljust, row, widths)).rstrip() for row in rows]
