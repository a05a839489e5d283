"""The lessons: tiny puzzles, each of which brings in one kind of clue, and the last a what-if.

Scripts wait for the words "hint" and "solved", so neither is used here.
"""

from typing import NamedTuple

from retrocluedo.sherlock.catalogue import Puzzle
from retrocluedo.sherlock.clues import Block, Clue, Kind
from retrocluedo.sherlock.reasoning.wording import Sentence
from retrocluedo.sherlock.series import Series

_GRID = Series.THREE.grid
DETECTIVE, DOCTOR, LADY, COTTAGE, CASTLE, CHURCH, ONE, TWO, THREE = _GRID.blocks


class Lesson(NamedTuple):
    title: str
    words: Sentence
    puzzle: Puzzle


def _words(text: str, blocks: list[Block]) -> Sentence:
    """The text, with each ``{}`` standing for the next of the blocks."""
    first, *pieces = text.split("{}")
    parts: list[str | Block] = [first]
    for block, piece in zip(blocks, pieces, strict=True):
        parts += [block, piece]
    return tuple(part for part in parts if part != "")


def _puzzle(answer: str, given: list[Block], *clues: tuple[Kind, *tuple[Block, ...]]) -> Puzzle:
    """`answer` has a word for each row, of the item in each column."""
    solution = tuple(tuple(map(int, row)) for row in answer.split())
    givens = (Clue(Kind.AT, (block,), solution[block.row].index(block.item)) for block in given)
    made = (Clue(clue[0], clue[1:]) for clue in clues)
    return Puzzle(0, 1, solution, tuple(givens), tuple(made), (), Series.THREE)


LESSONS = (
    Lesson(
        "Same column",
        _words(
            "Each row has three blocks to put in order. Big ones are in place. A clue with one"
            " block over another says that they share a column. So click the small {} above the"
            " {}. Then find where {} goes, and place the rest.",
            [DOCTOR, THREE, TWO],
        ),
        _puzzle(
            "102 012 201",
            [THREE, CHURCH, DETECTIVE, COTTAGE],
            (Kind.SAME, DOCTOR, THREE),
            (Kind.SAME, CHURCH, TWO),
        ),
    ),
    Lesson(
        "Not same column",
        _words(
            "A cross means NOT: these two are in different columns. Right click, or SPACE, takes"
            " away a small picture that cannot be. Take away the {} above the {}. When one picture"
            " remains in a square, place it.",
            [DOCTOR, THREE],
        ),
        _puzzle(
            "012 210 201",
            [CASTLE, CHURCH, LADY, THREE],
            (Kind.NOT_SAME, DOCTOR, THREE),
            (Kind.NOT_SAME, CASTLE, TWO),
        ),
    ),
    Lesson(
        "Next to",
        _words(
            "{}{}{} says that {} is in a column next to {}. It is drawn twice because it might be"
            " on either side. Rows do not matter: only columns do. Point at any clue to read it in"
            " words.",
            [DOCTOR, COTTAGE, DOCTOR, DOCTOR, COTTAGE],
        ),
        _puzzle(
            "012 021 021",
            [LADY, COTTAGE, THREE],
            (Kind.NEXT_TO, DOCTOR, COTTAGE),
            (Kind.NEXT_TO, CASTLE, THREE),
            (Kind.SAME, COTTAGE, ONE),
        ),
    ),
    Lesson(
        "Left of",
        _words(
            "Three dots say that {} is somewhere left of {}, near or far. So {} cannot be in the"
            " last column. Use the other clues, then come back to this one. If you are stuck,"
            " press H to see a step and its reason.",
            [LADY, CASTLE, LADY],
        ),
        _puzzle(
            "210 201 102",
            [CASTLE, THREE],
            (Kind.LEFT_OF, LADY, CASTLE),
            (Kind.LEFT_OF, CHURCH, ONE),
            (Kind.SAME, DOCTOR, COTTAGE),
        ),
    ),
    Lesson(
        "Not next to",
        _words(
            "With a cross, the clue says that {} is not next to {}. They may be far apart, or"
            " even in the same column. Take {} out of the column beside {}. U undoes any slip.",
            [COTTAGE, DETECTIVE, DETECTIVE, COTTAGE],
        ),
        _puzzle(
            "120 210 120",
            [THREE, COTTAGE, DOCTOR],
            (Kind.NOT_NEXT_TO, COTTAGE, DETECTIVE),
            (Kind.NOT_NEXT_TO, CHURCH, DETECTIVE),
            (Kind.LEFT_OF, CHURCH, ONE),
        ),
    ),
    Lesson(
        "Between",
        _words(
            "The arrow says that these three stand side by side, as {}{}{} or the other way"
            " round, {}{}{}. The middle one needs a column on each side, so start with {}.",
            [LADY, COTTAGE, ONE, ONE, COTTAGE, LADY, COTTAGE],
        ),
        _puzzle(
            "012 201 021",
            [CHURCH],
            (Kind.BETWEEN, LADY, COTTAGE, ONE),
            (Kind.BETWEEN, DETECTIVE, COTTAGE, TWO),
            (Kind.SAME, CHURCH, ONE),
        ),
    ),
    Lesson(
        "Not between",
        _words(
            "An arrow and a cross: {} and {} have one column between them, and {} is not in it."
            " On this board that puts {} and {} at opposite ends, though it does not say which way"
            " round.",
            [CHURCH, TWO, DETECTIVE, CHURCH, TWO],
        ),
        _puzzle(
            "120 210 021",
            [LADY, DOCTOR],
            (Kind.NOT_BETWEEN, CHURCH, DETECTIVE, TWO),
            (Kind.NOT_BETWEEN, ONE, DETECTIVE, COTTAGE),
            (Kind.SAME, DOCTOR, ONE),
        ),
    ),
    Lesson(
        "What if?",
        _words(
            "Do what the clues allow, and you will be stuck. Then press S, for SUPPOSE, place {}"
            " in column 3, and follow the clues. If they break, RULE OUT takes it all back and"
            " removes your guess.",
            [CASTLE],
        ),
        _puzzle(
            "021 210 120",
            [TWO],
            (Kind.SAME, CASTLE, THREE),
            (Kind.NEXT_TO, DOCTOR, CASTLE),
            (Kind.NEXT_TO, DETECTIVE, CASTLE),
            (Kind.LEFT_OF, CHURCH, DOCTOR),
        ),
    ),
)
