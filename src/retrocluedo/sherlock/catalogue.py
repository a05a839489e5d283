"""The 65,536 numbered puzzles, each made on demand from its number."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from retrocluedo.sherlock.chance import Chance
from retrocluedo.sherlock.clues import Block, Clue, Solution
from retrocluedo.sherlock.generator import Draft
from retrocluedo.sherlock.grading import GRADES, grade_of
from retrocluedo.sherlock.grid import STANDARD

PUZZLES = 65536
MAX_HORIZONTAL = 24
MAX_VERTICAL = 17  # Lone blocks included.
# Every player starts at puzzle 0. From this seed it has all seven kinds of clue, and the first
# nine puzzles climb from grade 1 to grade 4.
_FIRST_SEED = 1523

PuzzleNumber = Annotated[int, Meta(ge=0, lt=PUZZLES)]


class Puzzle(NamedTuple):
    number: int
    grade: int
    solution: Solution
    givens: tuple[Clue, ...]  # All of kind `at`.
    clues: tuple[Clue, ...]  # None of kind `at`.
    lone_blocks: tuple[Block, ...]  # Those that neither a clue nor a given mentions.


@lru_cache(maxsize=8)
def puzzle(number: int) -> Puzzle:
    """The puzzle of that number: the same on every machine and in every release."""
    if not 0 <= number < PUZZLES:
        raise ValueError(f"puzzles are numbered 0 to {PUZZLES - 1}, not {number}")
    chance = Chance(_FIRST_SEED + number)
    while True:
        draft = Draft(chance)
        clues = tuple(rule.clue for rule in draft.rules)
        mentioned = {block for clue in draft.givens + clues for block in clue.blocks}
        lone = tuple(block for block in STANDARD.blocks if block not in mentioned)
        vertical = sum(clue.kind.vertical for clue in clues)
        if len(clues) - vertical <= MAX_HORIZONTAL and vertical + len(lone) <= MAX_VERTICAL:
            grade = grade_of(draft.rules, draft.opening)
            return Puzzle(number, grade, draft.solution, draft.givens, clues, lone)


def following(number: int) -> int:
    """65535 is followed by 0."""
    return (number + 1) % PUZZLES


def next_of_grade(after: int, grade: int) -> int:
    """The first number past `after` whose puzzle has that grade."""
    if grade not in GRADES:
        raise ValueError(f"grades run from {GRADES[0]} to {GRADES[-1]}, not {grade}")
    number = following(after)
    while puzzle(number).grade != grade:
        number = following(number)
    return number
