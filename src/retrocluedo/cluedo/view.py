"""What one seat knows: its own hand, what happened in public, and the cards it was shown."""

from dataclasses import dataclass

from msgspec import Struct

from retrocluedo.cluedo.board import Path, Place
from retrocluedo.cluedo.cards import Card, Theory
from retrocluedo.cluedo.events import Accused, Event, Showed
from retrocluedo.cluedo.game import Enquiry, Game, Option, Phase
from retrocluedo.cluedo.setup import Player


class ShowedUnseen(Struct, frozen=True):
    """`Showed`, to all but the two players concerned."""

    seat: int


class AccusedWrongly(Struct, frozen=True):
    """A wrong `Accused`, to all but the accuser."""

    seat: int


Seen = Event | ShowedUnseen | AccusedWrongly


@dataclass(frozen=True, slots=True)
class View:
    """A copy of all that a seat may know. An onlooker's `seat` is None and their hand is empty."""

    seat: int | None
    hand: tuple[Card, ...]
    players: tuple[Player, ...]
    hand_sizes: tuple[int, ...]
    clockwise: tuple[int, ...]
    events: tuple[Seen, ...]
    enquiries: tuple[Enquiry, ...]  # `card` is None where this seat did not see it.
    wrong_accusation: Theory | None  # This seat's own.
    pieces: dict[Card, Place]
    out: frozenset[int]
    phase: Phase
    turn: int
    options: tuple[Option, ...]  # Those of the player whose turn it is.
    destinations: dict[Place, Path]  # Likewise.

    def place(self, seat: int) -> Place:
        return self.pieces[self.players[seat].character]


def view_of(game: Game, seat: int | None) -> View:
    """The game as a seat sees it, or with None as an onlooker does."""
    enquiries = tuple(
        enquiry
        if enquiry.card is None or seat in (enquiry.suggester, enquiry.refuter)
        else Enquiry(*enquiry[:-1], card=None)
        for enquiry in game.enquiries
    )
    refuted = (enquiry for enquiry in enquiries if enquiry.refuter is not None)
    events: list[Seen] = [*game.events]
    wrong_accusation = None
    for index, event in enumerate(game.events):
        if type(event) is Showed:
            if next(refuted).card is None:
                events[index] = ShowedUnseen(event.seat)
        elif type(event) is Accused and event.theory != game.setup.murder:
            if event.seat == seat:
                wrong_accusation = event.theory
            else:
                events[index] = AccusedWrongly(event.seat)
    return View(
        seat=seat,
        hand=() if seat is None else game.setup.hands[seat],
        players=game.players,
        hand_sizes=tuple(map(len, game.setup.hands)),
        clockwise=game.clockwise,
        events=tuple(events),
        enquiries=enquiries,
        wrong_accusation=wrong_accusation,
        pieces={**game.pieces},
        out=frozenset(game.out),
        phase=game.phase,
        turn=game.turn,
        options=game.options,
        destinations={**game.destinations},
    )
