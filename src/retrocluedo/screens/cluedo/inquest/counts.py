"""The solutions still open to each player after each turn, counted a few a frame."""

from itertools import islice

from retrocluedo.cluedo.results.inquest import open_solutions
from retrocluedo.cluedo.results.story import Story

_A_FRAME = 2


class SolutionCounts:
    def __init__(self, story: Story) -> None:
        self.by_seat: list[list[int]] = [[] for _ in story.views]
        """As far as they are counted: at the deal, and then after each turn."""
        self._sources = [*map(open_solutions, story.views)]
        self._turns = len(story.turns)

    def is_complete(self, seat: int) -> bool:
        return len(self.by_seat[seat]) > self._turns

    def count_more(self, seat: int) -> bool:
        """For this player first, then for whoever is furthest behind. False once all is done."""
        if self.is_complete(seat):
            seat = min(range(len(self.by_seat)), key=lambda other: len(self.by_seat[other]))
        more = [*islice(self._sources[seat], _A_FRAME)]
        self.by_seat[seat] += more
        return bool(more)
