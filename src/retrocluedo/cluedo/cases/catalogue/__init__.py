"""The Casebook's numbered cases, each made on demand from its number.

What defines a case is frozen: a number must give the same case and grade in every release, and a
date the same number. That covers this folder and `stable_random`. Their code may be tidied, but no
result may change. The tests pin the series by its digest.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from math import inf
from typing import NamedTuple

from retrocluedo.cluedo.cards import CATEGORIES, SUSPECTS, Card, Theory
from retrocluedo.cluedo.cases.catalogue.generator import READER, CaseDraft, CaseLine, CaseRecipe
from retrocluedo.cluedo.cases.catalogue.whereabouts import Reasoning
from retrocluedo.stable_random import StableRandom
from retrocluedo.work import Work, finish, remembered

CASES = 10_000
GRADES = range(1, 6)

_RECIPES = (
    CaseRecipe(Reasoning.SEEN, (3, 3, 3, 4), range(5, 8), 3),
    CaseRecipe(Reasoning.ONE_OF_THREE, (3, 4, 4), range(5, 9), 0),
    CaseRecipe(Reasoning.CHAINS, (4, 4, 5), range(6, 11), 0),
    CaseRecipe(Reasoning.HAND_SIZES, (4, 5, 6), range(6, 11), 0),
    CaseRecipe(Reasoning.WHAT_IF, (4, 5, 5, 6), range(6, 11), 0),
)
_FIRST_RECIPES = (  # Of the cases that teach.
    CaseRecipe(Reasoning.SEEN, (3,), range(4, 6), 6),
    CaseRecipe(Reasoning.SEEN, (3,), range(4, 5), 1),
    CaseRecipe(Reasoning.ONE_OF_THREE, (3,), range(4, 5), 1),
)
_TEACHING_SEEDS = 297, 69, 175
"""Picked for what their cases teach: cards seen, passes, and one of three."""
TEACHING_CASES = range(len(_FIRST_RECIPES))
_FIRST_SEED = 7 << 32
_DRAFTS_BEFORE_SETTLING, _DRAFTS_AT_ONCE = 64, 2
_GRADES_BY_WEEKDAY = (1, 2, 2, 3, 3, 4, 5)  # From Monday.


class Case(NamedTuple):
    """Seats go clockwise from the reader's, which is 0."""

    number: int
    grade: int
    murder: Theory
    characters: tuple[Card, ...]
    """Whom each seat plays."""
    hand_sizes: tuple[int, ...]
    hand: tuple[Card, ...]
    lines: tuple[CaseLine, ...]


def case(number: int) -> Case:
    """The case of that number: the same everywhere and for ever."""
    return finish(making(number))


def grade_of(number: int) -> int:
    """It is known without making the case."""
    return int(_recipe_of(number).grade)


def following(number: int, grade: int | None = None) -> int:
    """The next case, or the next of a grade. The last is followed by 0."""
    numbers = ((number + step) % CASES for step in range(1, CASES + 1))
    return next(each for each in numbers if grade in (None, grade_of(each)))


def of_the_day(day: date) -> int:
    """The same everywhere on that date. They get harder through the week."""
    start = len(TEACHING_CASES) + StableRandom(_FIRST_SEED - day.toordinal()).below(CASES - 10)
    return following(start, _GRADES_BY_WEEKDAY[day.weekday()])


@remembered(most=20)
def making(number: int) -> Work[Case]:
    """`case`, as work that can be spread over frames."""
    if not 0 <= number < CASES:
        raise ValueError(f"cases are numbered 0 to {CASES - 1}, not {number}")
    seed = _TEACHING_SEEDS[number] if number in TEACHING_CASES else _FIRST_SEED + number
    chance, recipe = StableRandom(seed), _recipe_of(number)
    players = chance.pick(recipe.players)
    draft, lines = yield from _best_draft(chance, recipe, players)
    clockwise = sorted(chance.shuffled(SUSPECTS)[:players])
    first = chance.below(players)
    return Case(
        number,
        int(recipe.grade),
        draft.murder,
        characters=(*clockwise[first:], *clockwise[:first]),
        hand_sizes=tuple(map(len, draft.hands)),
        hand=tuple(draft.hands[READER]),
        lines=_in_turn(lines, chance.below(players), players),
    )


def _recipe_of(number: int) -> CaseRecipe:
    return _FIRST_RECIPES[number] if number in TEACHING_CASES else _RECIPES[number % len(_RECIPES)]


def _best_draft(
    chance: StableRandom, recipe: CaseRecipe, players: int
) -> Work[tuple[CaseDraft, list[CaseLine]]]:
    """The first that is not dull at all. A long search settles for its best, to end the wait."""
    best, least, tries = None, inf, 0
    while best is None or (least > 0 and tries < _DRAFTS_BEFORE_SETTLING):
        draft = CaseDraft(chance, recipe, players)
        lines = yield from draft.lines()
        if lines and (dullness := _dullness(lines, draft, recipe.grade)) < least:
            best, least = (draft, lines), dullness
        tries += 1
        if tries % _DRAFTS_AT_ONCE == 0:
            yield
    return best


def _dullness(lines: Sequence[CaseLine], draft: CaseDraft, grade: int) -> int:
    """How much of the murder stands out with no reasoning: 0, 1, or at worst 2.

    At grade 1, at least one card should be found by crossing off the others. Above it, the worst is
    that more rivals passed on each murder card than on any unseen card of its kind. From grade 3
    it is as bad to be mostly the reader's own suggestions, whose cards are simply seen. It is then
    also a little dull if every rival passed on two of the murder cards.
    """
    rivals = range(1, len(draft.hands))
    passes = Counter(
        card
        for seat in rivals
        for card in {card for line in lines if seat in line.passed for card in line.theory}
    )
    given_away = sum(passes[card] == len(rivals) for card in draft.murder)
    if grade == Reasoning.SEEN:
        return 2 if given_away == len(draft.murder) else 0
    seen = {*draft.hands[READER], *(line.card for line in lines)}
    is_guessed = all(
        passes[guilty] > passes[card]
        for guilty, kind in zip(draft.murder, CATEGORIES, strict=True)
        for card in kind
        if card is not guilty and card not in seen
    )
    if grade == Reasoning.ONE_OF_THREE:
        return 2 if is_guessed else 0
    if is_guessed or sum(line.suggester == READER for line in lines) > len(lines) / 2:
        return 2
    return 1 if given_away > 1 else 0


def _in_turn(lines: Sequence[CaseLine], first: int, players: int) -> tuple[CaseLine, ...]:
    """Round the table from the `first` seat, with each player's own spread out and in order."""

    def when(line: CaseLine) -> tuple[float, int]:
        own = [each for each in lines if each.suggester == line.suggester]
        return (own.index(line) + 0.5) / len(own), (line.suggester - first) % players

    return tuple(sorted(lines, key=when))
