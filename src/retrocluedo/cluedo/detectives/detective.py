"""What all detectives share: the shape of a turn, and walking to a room."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, cached_property
from math import inf
from random import Random
from typing import TypeVar

from retrocluedo.cluedo import board
from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import CATEGORIES, ROOMS, Card, Theory
from retrocluedo.cluedo.detectives.routes import routes_in
from retrocluedo.cluedo.events import (
    Accused,
    Moved,
    PlayerAction,
    Roll,
    Showed,
    Suggested,
    TookPassage,
    TurnEnded,
)
from retrocluedo.cluedo.state import Option, Phase
from retrocluedo.cluedo.view import View
from retrocluedo.work import Work

T = TypeVar("T")


def by_category(cards: int) -> list[list[Card]]:
    """The suspects, the weapons and the rooms in a mask."""
    return [[card for card in category if cards >> card & 1] for category in CATEGORIES]


class Detective(ABC):
    """A way of thinking. One is made afresh for each decision, from a view and nothing else."""

    def __init__(self, view: View, seat: int, rng: Random) -> None:
        self.view = view
        self.seat = seat
        self.rng = rng
        self.here = view.place(seat)
        self.routes = routes_in(view)

    @abstractmethod
    def candidates(self) -> Sequence[Sequence[Card]]:
        """The suspects, the weapons and the rooms not yet ruled out."""

    @abstractmethod
    def suggestion(self, room: Card) -> Theory:
        """What to suggest in this room."""

    @cached_property
    def goals(self) -> Sequence[Card]:
        """The rooms not ruled out and, once the room is known, its own: nobody can show those."""
        rooms = self.candidates()[-1]
        if len(rooms) > 1:
            return rooms
        return [*rooms, *(card for card in self.view.hand if card in ROOMS)]

    def cost(self, place: Place) -> float:
        """How bad it is to end this turn's move here."""
        return self.turns_to(self.goals, place)

    def card_to_show(self, matching: Sequence[Card]) -> Card:
        return self.rng.choice(matching)

    def accusation(self) -> Theory | None:
        """What to accuse now, if anything."""
        suspects, weapons, rooms = self.candidates()
        if len(suspects) == len(weapons) == len(rooms) == 1:
            return suspects[0], weapons[0], rooms[0]
        if self.all_walled_in():
            return self.rng.choice(suspects), self.rng.choice(weapons), self.rng.choice(rooms)
        return None

    def opening(self) -> Option:
        """How to begin a turn in a room: ROLL, PASSAGE, or stay and SUGGEST."""
        costs = {Option.SUGGEST: self.cost(self.here)}
        if self.here in board.PASSAGES:
            costs[Option.PASSAGE] = self.cost(board.PASSAGES[self.here])
        costs[Option.ROLL] = self.cost_of_rolling()
        # Pythons add floats differently in the last place, which must not break a tie.
        return min(costs, key=lambda option: round(costs[option], 9))

    def cost_of_rolling(self) -> float:
        occupied = self.view.pieces.values()
        throws, cost = self.view.rules.throws, cache(self.cost)
        ends = {throw: self._ends(throw, occupied) for throw in set(throws)}
        best = {throw: min(map(cost, places)) for throw, places in ends.items()}
        return sum(best[throw] for throw in throws) / len(throws)

    def _ends(self, throw: int, occupied: Collection[Place]) -> Iterable[Place]:
        """A long throw is taken to reach all that is near enough, which saves finding paths."""
        if throw in board.DIE:
            return board.destinations(self.here, throw, occupied)
        near = [place for place, steps in self._steps.items() if 0 < steps <= throw]
        return near or [self.here]

    @cached_property
    def _steps(self) -> dict[Place, int]:
        return board.steps_from(self.here, set(self.view.pieces.values()))

    def turns_to(self, rooms: Iterable[Card], place: Place) -> float:
        return min((self.routes[room][place] for room in rooms), default=inf)

    def least(self, choices: Iterable[T], cost: Callable[[T], float]) -> T:
        """The cheapest choice, with ties broken at random."""
        costs = {choice: round(cost(choice), 9) for choice in choices}
        lowest = min(costs.values())
        return self.rng.choice([choice for choice in costs if costs[choice] == lowest])

    @property
    def thinking_frames(self) -> int:
        """How long a screen lets it `think`. Everyone sees this, so it must not depend on cards."""
        return 0

    def think(self) -> Work[None]:
        """Fill the caches that `act` will use, a piece at a time. It must change no decision."""
        yield from ()

    def act(self) -> PlayerAction:
        """Decide what to do next."""
        view, seat = self.view, self.seat
        if view.phase is Phase.REFUTE:
            matching = [*view.matching]
            return Showed(seat, self.card_to_show(matching) if len(matching) > 1 else matching[0])
        if (theory := self.accusation()) is not None:
            return Accused(seat, theory)
        if view.phase is Phase.MOVE:
            return Moved(seat, self.least(view.destinations, self.cost))
        if Option.ROLL in view.options:
            opening = self.opening() if isinstance(self.here, Card) else Option.ROLL
            if opening is Option.ROLL:
                return Roll(seat)
            if opening is Option.PASSAGE:
                return TookPassage(seat)
        if Option.SUGGEST in view.options and isinstance(self.here, Card):
            return Suggested(seat, self.suggestion(self.here))
        return TurnEnded(seat)

    def all_walled_in(self) -> bool:
        """Whether the pieces of those who are out keep everyone else from every room."""
        view = self.view
        still_in = (seat for seat in view.clockwise if seat not in view.out)
        return all(self.turns_to(self.routes, view.place(seat)) == inf for seat in still_in)
