"""What one seat knows: its own hand, what happened in public, and the cards it was shown."""

from dataclasses import dataclass

from msgspec import Struct

from retrocluedo.cluedo.board import Path, Place
from retrocluedo.cluedo.cards import Card, Theory
from retrocluedo.cluedo.events import Accused, GameEvent, Rolled, Showed
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.rules import Faces, Rules
from retrocluedo.cluedo.setup import HUMAN, Player
from retrocluedo.cluedo.state import Enquiry, Option, Phase, State


class ShowedUnseen(Struct, frozen=True):
    """`Showed`, to all but the two players concerned."""

    seat: int


class AccusedWrongly(Struct, frozen=True):
    """A wrong `Accused`, to all but the accuser."""

    seat: int


Seen = GameEvent | ShowedUnseen | AccusedWrongly


@dataclass(frozen=True, slots=True)
class View(State):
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
    throw: int | None  # Between the roll and the move.
    has_moved: bool
    has_suggested: bool
    actor: int  # Who must act now.
    tries_left: int  # For the actor to show a card.
    round: int
    weapons: dict[Card, Card]
    taken_over: frozenset[int]
    rules: Rules
    face_up: tuple[Card, ...]  # Dealt to nobody, and seen by all.
    starts: dict[Card, Place]

    @property
    def faces(self) -> Faces:
        """Of the latest throw."""
        return next((e.faces for e in reversed(self.events) if isinstance(e, Rolled)), ())

    @property
    def humans(self) -> list[int]:
        """The seats that people began in, clockwise, whether or not they are still playing."""
        return [seat for seat in self.clockwise if self.players[seat].level == HUMAN]

    @property
    def all_people_out(self) -> bool:
        """Whether people began the game, and none of them is still in it."""
        return bool(self.humans) and self.out.issuperset(self.humans)

    @property
    def named_a_face_up_card(self) -> bool:
        """Whether the latest suggestion did."""
        return not {*self.face_up}.isdisjoint(self.enquiries[-1].theory)

    @property
    def matching(self) -> tuple[Card, ...]:
        """The cards in this seat's hand that answer the latest suggestion."""
        return tuple(card for card in self.enquiries[-1].theory if card in self.hand)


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
        throw=game.throw,
        has_moved=game.has_moved,
        has_suggested=game.has_suggested,
        actor=game.actor,
        tries_left=game.tries_left,
        round=game.round,
        weapons={**game.weapons},
        taken_over=frozenset(game.taken_over),
        rules=game.setup.rules,
        face_up=game.setup.face_up,
        starts=game.setup.starts,
    )
