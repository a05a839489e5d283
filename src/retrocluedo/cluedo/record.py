"""A game as one person at the table, or an onlooker, could write it down."""

from bisect import bisect_left
from dataclasses import dataclass, replace

from retrocluedo.cluedo.cards import Card, Theory
from retrocluedo.cluedo.evidence import Evidence, Fact, Has, HasOneOf, Lacks
from retrocluedo.cluedo.odds import open_theories


@dataclass(frozen=True, slots=True)
class Suggestion:
    """Who named what, who had none of it, who showed a card, and which card if it was seen."""

    suggester: int
    theory: Theory
    passed: tuple[int, ...] = ()
    showed: int | None = None
    card: Card | None = None

    def facts(self) -> list[Fact]:
        facts: list[Fact] = [Lacks(seat, self.theory) for seat in self.passed]
        if self.showed is None:
            return facts
        if self.card is None:
            return [*facts, HasOneOf(self.showed, self.theory)]
        return [*facts, Has(self.showed, (self.card,))]


Event = Suggestion | Fact
"""A wrong accusation whose cards are known is a `NotMurder`."""


@dataclass(frozen=True, slots=True)
class Record:
    """Seats index `players` and `hand_sizes`. The `viewer` holds `hand`; an onlooker is None."""

    players: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    viewer: int | None = None
    hand: tuple[Card, ...] = ()
    events: tuple[Event, ...] = ()

    def evidence(self) -> Evidence:
        facts: list[Fact] = [] if self.viewer is None else [Has(self.viewer, self.hand)]
        for event in self.events:
            facts += event.facts() if isinstance(event, Suggestion) else [event]
        return Evidence(self.hand_sizes, tuple(facts))

    def first_impossible_event(self) -> int | None:
        """The index of the first event that no deal fits together with all before it.

        None if no event is at fault: the record can be true, or the hand alone cannot.
        """

        def impossible(events: int) -> bool:
            return not open_theories(replace(self, events=self.events[:events]).evidence())

        needed = bisect_left(range(len(self.events) + 1), True, key=impossible)
        return needed - 1 if 0 < needed <= len(self.events) else None
