"""A game as one person at the table, or an onlooker, could write it down."""

from bisect import bisect_left
from dataclasses import dataclass, replace

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.evidence import Evidence, Fact, Has, HasOneOf, Lacks, NotMurder
from retrocluedo.cluedo.odds import Odds, odds, open_theories
from retrocluedo.cluedo.state import Enquiry
from retrocluedo.cluedo.view import View

Entry = Enquiry | Fact
"""One of a record's events. A wrong accusation whose cards are known is a `NotMurder`."""


@dataclass(frozen=True, slots=True)
class Record:
    """Seats index `players` and `hand_sizes`. The `viewer` holds `hand`; an onlooker is None."""

    players: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    viewer: int | None = None
    hand: tuple[Card, ...] = ()
    events: tuple[Entry, ...] = ()
    face_up: tuple[Card, ...] = ()

    def evidence(self) -> Evidence:
        """Cards that lie face up count as one more hand, after the players'."""
        facts: list[Fact] = [] if self.viewer is None else [Has(self.viewer, self.hand)]
        for event in self.events:
            facts += _facts_of(event) if isinstance(event, Enquiry) else [event]
        if not self.face_up:
            return Evidence(self.hand_sizes, tuple(facts))
        table = Has(len(self.hand_sizes), self.face_up)
        return Evidence((*self.hand_sizes, len(self.face_up)), (*facts, table))

    def odds(self) -> Odds:
        """With a count for each player and the envelope, and none for a card that is face up."""
        exact, seats = odds(self.evidence()), len(self.players)
        return replace(exact, counts=tuple((*row[:seats], row[-1]) for row in exact.counts))

    def first_impossible_event(self) -> int | None:
        """The index of the first event that no deal fits together with all before it.

        None if no event is at fault: the record can be true, or the hand alone cannot.
        """

        def impossible(events: int) -> bool:
            return not open_theories(replace(self, events=self.events[:events]).evidence())

        needed = bisect_left(range(len(self.events) + 1), True, key=impossible)
        return needed - 1 if 0 < needed <= len(self.events) else None


def record_of(view: View) -> Record:
    """What a seat has seen of a game: each suggestion, then its own wrong accusation if any."""
    accusations = [NotMurder(view.wrong_accusation)] if view.wrong_accusation else []
    names = tuple(player.name for player in view.players)
    events: tuple[Entry, ...] = (*view.enquiries, *accusations)
    return Record(names, view.hand_sizes, view.seat, view.hand, events, view.face_up)


def _facts_of(enquiry: Enquiry) -> list[Fact]:
    facts: list[Fact] = [Lacks(seat, enquiry.theory) for seat in enquiry.passed]
    if enquiry.refuter is None:
        return facts
    if enquiry.card is None:
        return [*facts, HasOneOf(enquiry.refuter, enquiry.theory)]
    return [*facts, Has(enquiry.refuter, (enquiry.card,))]
