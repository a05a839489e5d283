"""A game as one person at the table, or an onlooker, could write it down."""

from dataclasses import dataclass, field
from typing import NamedTuple, cast

from retrocluedo.cluedo.evidence import (
    ENVELOPE,
    MOST_HANDS,
    Evidence,
    Fact,
    Has,
    HasOneOf,
    Holding,
    Lacks,
    NotMurder,
    Owner,
)
from retrocluedo.cluedo.records.pack import CLASSIC, Pack
from retrocluedo.cluedo.state import Enquiry
from retrocluedo.cluedo.view import View

ENVELOPE_NAME, FACE_DOWN_NAME = "envelope", "face_down"
"""What a written record calls the owners that are not players."""
HOLDINGS: dict[str, type[Holding]] = {"has": Has, "lacks": Lacks, "has_one_of": HasOneOf}
"""And what it calls each kind of fact about an owner."""


class Shown(NamedTuple):
    seat: int
    card: int | None = None


class Suggestion(NamedTuple):
    suggester: int
    theory: tuple[int, ...]
    """One to three cards. Only on a board are they always a suspect, a weapon and a room."""
    passed: tuple[int, ...] = ()
    shown: tuple[Shown, ...] = ()
    seen: tuple[int, ...] = ()
    """Cards that were seen, where it is not said which of several players showed which."""


RecordEntry = Suggestion | Fact
"""One of a record's events. A wrong accusation whose cards are known is a `NotMurder`."""


@dataclass(frozen=True, slots=True)
class Record:
    """Seats index `players` and `hand_sizes`. The `viewer` holds `hand`; an onlooker is None."""

    players: tuple[str, ...]
    hand_sizes: tuple[int | None, ...]
    """Those that are not known share the other cards as evenly as can be."""
    viewer: int | None = None
    hand: tuple[int, ...] = ()
    events: tuple[RecordEntry, ...] = ()
    face_up: tuple[int, ...] = ()
    face_down: int = 0
    pack: Pack = CLASSIC
    seating: tuple[int, ...] = field(default=(), compare=False)
    """The seats clockwise, if that is known. It changes no fact, and no file holds it."""

    @property
    def clockwise(self) -> tuple[int, ...]:
        """The `seating`, or else the order of the `players`."""
        return self.seating or tuple(range(len(self.players)))

    def asked_by(self, seat: int) -> tuple[int, ...]:
        """The other seats, in the order that they answer."""
        at = self.clockwise.index(seat)
        return self.clockwise[at + 1 :] + self.clockwise[:at]

    @property
    def sizes(self) -> tuple[int | None, ...]:
        """Of each hand. Any cards that lie face down are one more, as are any face up."""
        piles = [size for size in (self.face_down, len(self.face_up)) if size]
        return *self.hand_sizes, *piles

    @property
    def owners(self) -> tuple[Owner, ...]:
        """Where a card that is not face up may be: the seats, any face-down pile, the envelope."""
        pile = [len(self.players)] if self.face_down else []
        return *self.clockwise, *pile, ENVELOPE

    @property
    def facts(self) -> tuple[Fact, ...]:
        facts: list[Fact] = [] if self.viewer is None else [Has(self.viewer, self.hand)]
        for event in self.events:
            facts += self.facts_of(event)
        if self.face_up:
            facts.append(Has(len(self.sizes) - 1, self.face_up))
        return tuple(facts)

    @property
    def is_like_our_game(self) -> bool:
        """Whether it has an `evidence`."""
        known = None not in self.hand_sizes and len(self.sizes) <= MOST_HANDS
        return known and self.pack.sizes == CLASSIC.sizes

    def evidence(self) -> Evidence:
        assert self.is_like_our_game
        return Evidence(cast(tuple[int, ...], self.sizes), self.facts)

    def facts_of(self, event: RecordEntry) -> list[Fact]:
        if not isinstance(event, Suggestion):
            return [event]
        _, theory, passed, shown, seen = event
        facts: list[Fact] = [Lacks(seat, theory) for seat in passed]
        facts += (HasOneOf(s, theory) if card is None else Has(s, (card,)) for s, card in shown)
        if seen:
            others = {*range(ENVELOPE, len(self.sizes))} - {seat for seat, _ in shown}
            facts += (Lacks(owner, seen) for owner in sorted(others))
        return facts


def record_of(view: View) -> Record:
    """What a seat has seen of a game: each suggestion, then its own wrong accusation if any."""
    accusations = [NotMurder(view.wrong_accusation)] if view.wrong_accusation else []
    names = tuple(player.name for player in view.players)
    events: tuple[RecordEntry, ...] = (*map(_written_down, view.enquiries), *accusations)
    return Record(
        names, view.hand_sizes, view.seat, view.hand, events, view.face_up, seating=view.clockwise
    )


def _written_down(enquiry: Enquiry) -> Suggestion:
    shown = () if enquiry.refuter is None else (Shown(enquiry.refuter, enquiry.card),)
    return Suggestion(enquiry.suggester, enquiry.theory, enquiry.passed, shown)
