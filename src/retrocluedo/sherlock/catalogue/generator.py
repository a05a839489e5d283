"""Makes a puzzle: scramble the rows, add true clues until the rules finish it, then prune.

Every draw of chance here decides what the puzzle numbers mean, so none may be added, dropped
or reordered.
"""

from functools import cache
from itertools import product

from retrocluedo.sherlock.clues import Block, Clue, Kind, Solution
from retrocluedo.sherlock.deducer import Deducer, Rule
from retrocluedo.sherlock.grid import BitGrid, Position
from retrocluedo.sherlock.rules import narrowing
from retrocluedo.stable_random import StableRandom

# The numbers of given blocks to draw from, by the size of the board.
_GIVEN_COUNTS = {3: (1, 1, 2), 4: (1, 1, 2, 2), 5: (1, 1, 2, 2, 3), 6: (0, 1, 1, 2, 2, 3)}
# Past this many clues, one is kept only if it helps at once, which bounds the work of pruning.
_FREE_DRAWS = 28

# How often each kind is drawn. Pruning spares kinds in this order too, or it would leave few
# of the weak "not" clues.
_WEIGHTS = {
    Kind.NOT_SAME: 3,
    Kind.NOT_NEXT_TO: 2,
    Kind.NOT_BETWEEN: 2,
    Kind.LEFT_OF: 3,
    Kind.NEXT_TO: 7,
    Kind.BETWEEN: 3,
    Kind.SAME: 7,
}
_KINDS = tuple(kind for kind, weight in _WEIGHTS.items() for _ in range(weight))
_RANKS = {kind: rank for rank, kind in enumerate(_WEIGHTS)}


class Draft:
    """One try at a puzzle, which may turn out too big for the screen."""

    def __init__(self, chance: StableRandom, grid: BitGrid) -> None:
        self._chance, self._grid = chance, grid
        self._size = size = grid.width
        self._deducer = Deducer(grid)
        self.solution: Solution = tuple(tuple(chance.shuffled(range(size))) for _ in range(size))
        self.answer = grid.split(grid.pack(self.solution))
        self.givens = self._draw_givens()
        self.opening = grid.split(grid.everything)
        self._deducer.push([Rule(grid, given) for given in self.givens], self.opening)
        rules = sorted(self._draw_enough(), key=lambda rule: _RANKS[rule.clue.kind])
        # Shuffled, so that a clue's place in the list says nothing of its use.
        self.rules = chance.shuffled(self._prune(self.opening, [], rules))

    def _block_at(self, row: int, column: int) -> Block:
        return self._grid.blocks[row * self._size + self.solution[row][column]]

    def _draw_givens(self) -> tuple[Clue, ...]:
        order = self._chance.shuffled(range(self._size))
        rows = order[: self._chance.pick(_GIVEN_COUNTS[self._size])]
        squares = [(row, self._chance.below(self._size)) for row in sorted(rows)]
        return tuple(Clue(Kind.AT, (self._block_at(*square),), square[1]) for square in squares)

    def _draw_enough(self) -> list[Rule]:
        """True clues, each about a block not yet found, until all are found."""
        position, answer = self.opening.copy(), self.answer
        rules: list[Rule] = []
        unfound = list(range(len(position)))
        while unfound := [index for index in unfound if position[index] != answer[index]]:
            index = self._chance.pick(unfound)
            row, column = index // self._size, answer[index].bit_length() - 1
            rule = Rule(self._grid, self._draw_clue(row, column))
            if len(rules) < _FREE_DRAWS or rule.apply(position, position.copy(), set()):
                rules.append(rule)
                self._deducer.push([rule], position)
        self._deducer.pop(rules)
        return rules

    def _draw_clue(self, row: int, column: int) -> Clue:
        """A true clue about the block in a square."""
        ways = None
        while not ways:  # No NOT BETWEEN is true of a block in the middle of three columns.
            kind = self._chance.pick(_KINDS)
            ways = _arrangements(kind, self._size)[column]
        while True:
            subject, columns = self._chance.pick(ways)
            rows = [self._chance.below(self._size) for _ in columns[1:]]
            rows.insert(subject, row)
            blocks = tuple(map(self._block_at, rows, columns))
            if kind.vertical:
                if rows[0] != rows[1]:
                    return Clue(kind, tuple(sorted(blocks)))  # Upper block first, as on the board.
            elif len(set(blocks)) == len(blocks):
                return Clue(kind, blocks)

    def _prune(self, position: Position, assumed: list[Rule], rules: list[Rule]) -> list[Rule]:
        """Those of `rules` that are needed beside `assumed` and the rules already pushed.

        The result is that of dropping each in turn from the last, but halving the list (Junker's
        QuickXplain) lets neighbouring trials share most of their deductions.
        """
        position = position.copy()
        self._deducer.push(assumed, position)
        if position == self.answer:
            rules = []
        elif half := len(rules) // 2:
            later = self._prune(position, rules[:half], rules[half:])
            rules = self._prune(position, later, rules[:half]) + later
        self._deducer.pop(assumed)
        return rules


@cache
def _arrangements(kind: Kind, size: int) -> list[list[tuple[int, tuple[int, ...]]]]:
    """By column, each way for a clue to hold with a block there: which block, and all columns."""
    narrow = narrowing(Clue(kind, ()))
    by_column: list[list[tuple[int, tuple[int, ...]]]] = [[] for _ in range(size)]
    for columns in product(range(size), repeat=kind.block_count):
        if all(narrow(*[1 << column for column in columns])):
            for subject, column in enumerate(columns):
                by_column[column].append((subject, columns))
    return by_column
