"""Makes an expert puzzle: takes clues out of a classic one while short what-ifs make up for them.

A classic puzzle needs every clue, so single clues cannot finish any puzzle made here. Every step
that finishes it is sound, so it has one solution. The order of the draws may never change.
"""

from bisect import bisect
from itertools import islice

from retrocluedo.sherlock.catalogue.generator import Draft
from retrocluedo.sherlock.catalogue.grading import GRADES
from retrocluedo.sherlock.catalogue.short_chains import ShortChains
from retrocluedo.sherlock.deducer import Rule
from retrocluedo.sherlock.grid import STANDARD
from retrocluedo.stable_random import StableRandom
from retrocluedo.work import Work

_MOST_WHAT_IFS = 8
_WORK = 28  # Searches for a what-if, after which it settles for the puzzle that it has.
_PAUSE_AFTER = 3  # Searches.
_FINDING = 3  # The effort of finding a what-if, where each step of its chain is 1.
_THRESHOLDS = (8, 12, 17, 22)  # Of effort. They cut the series into fifths, near enough.


def thinned(draft: Draft, chance: StableRandom) -> Work[tuple[list[Rule], int] | None]:
    """The rules that are kept, and the grade. None if no clue can go."""
    rules, effort, work, paused = draft.rules, 0, 0, 0
    for rule in chance.shuffled(rules):
        fewer = [other for other in rules if other is not rule]
        chains = ShortChains(STANDARD, fewer, draft.opening)
        found = [*islice(chains.eliminations(draft.answer), _MOST_WHAT_IFS)]
        if found and found[-1].after == draft.answer:
            rules, effort = fewer, sum(_FINDING + what_if.steps for what_if in found)
        work += len(found) + 1
        if work >= paused + _PAUSE_AFTER:
            paused = work
            yield
        if effort >= _THRESHOLDS[-1] or (effort and work >= _WORK):
            break
    return (rules, GRADES[bisect(_THRESHOLDS, effort)]) if effort else None
