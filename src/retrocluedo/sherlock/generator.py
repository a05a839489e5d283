"""Makes a puzzle: scramble the rows, add true clues until the rules finish it, then prune.

Every draw of chance here decides what the puzzle numbers mean, so none may be added, dropped
or reordered.
"""

from retrocluedo.sherlock.chance import Chance
from retrocluedo.sherlock.clues import Block, Clue, Kind, Solution
from retrocluedo.sherlock.grid import SIZE, STANDARD, Possibilities
from retrocluedo.sherlock.rules import Rule, settle

_GIVEN_COUNTS = (0, 1, 1, 2, 2, 3)
_WEIGHTS = {
    Kind.NOT_SAME: 2,
    Kind.NOT_NEXT_TO: 2,
    Kind.NEXT_TO: 6,
    Kind.LEFT_OF: 3,
    Kind.NOT_BETWEEN: 2,
    Kind.SAME: 5,
    Kind.BETWEEN: 3,
}
_KINDS = tuple(kind for kind, weight in _WEIGHTS.items() for _ in range(weight))
_RANK = {kind: rank for rank, kind in enumerate(_WEIGHTS)}


def generate(chance: Chance) -> tuple[Solution, list[Clue], list[Rule]]:
    solution = tuple(tuple(chance.shuffled(range(SIZE))) for _ in range(SIZE))
    column_of = dict(STANDARD.each(STANDARD.pack(solution)))
    rows = chance.shuffled(range(SIZE))[: chance.pick(_GIVEN_COUNTS)]
    blocks = [Block(row, chance.below(SIZE)) for row in sorted(rows)]
    givens = [Clue(Kind.AT, (block,), column_of[block]) for block in blocks]
    start = possible = settle(STANDARD, [Rule(STANDARD, g) for g in givens], STANDARD.everything)
    rules: list[Rule] = []
    while not STANDARD.is_complete(possible):
        kind = chance.pick(_KINDS)
        while True:
            bs = tuple(chance.pick(STANDARD.blocks) for _ in range(kind.block_count))
            if len(set(bs)) < len(bs) or (kind.vertical and bs[0].row >= bs[1].row):
                continue
            rule = Rule(STANDARD, Clue(kind, bs))
            if all(rule._narrow(*(1 << column_of[b] for b in bs))):
                break
        rules.append(rule)
        possible = settle(STANDARD, rules, possible)
    for rule in rules[::-1]:
        rest = [other for other in rules if other is not rule]
        if STANDARD.is_complete(settle(STANDARD, rest, start)):
            rules = rest
    return solution, givens, rules
