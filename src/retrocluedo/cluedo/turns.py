"""A game's events gathered into turns, as a person would tell them."""

from dataclasses import dataclass, field

from retrocluedo.cluedo.board import PASSAGES, Place
from retrocluedo.cluedo.cards import Theory
from retrocluedo.cluedo.events import (
    Accused,
    FailedToShow,
    Forfeited,
    Moved,
    Rolled,
    Suggested,
    TookPassage,
    TurnEnded,
)
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.state import TRIES, Enquiry
from retrocluedo.cluedo.view import AccusedWrongly, Seen, View

_OPENINGS = Rolled, TookPassage, Suggested, Accused, AccusedWrongly, TurnEnded, Forfeited
_CLOSINGS = Accused, AccusedWrongly, TurnEnded


@dataclass
class Turn:
    round: int
    seat: int
    throw: int | None = None
    reached: Place | None = None
    """Where the throw led."""
    took_passage: bool = False
    enquiry: Enquiry | None = None
    failed_tries: list[int] = field(default_factory=list)
    """The refuter's seat, once for each."""
    accused: bool = False
    accusation: Theory | None = None
    """Unless it is a secret."""

    @property
    def penalised(self) -> int | None:
        """Who ran out of tries to show a card."""
        return self.failed_tries[0] if len(self.failed_tries) == TRIES else None


def turns_of(source: Game | View) -> list[Turn]:
    """Each turn begun so far. A game tells all, and a view only what its seat saw."""
    turns: list[Turn] = []
    enquiries = iter(source.enquiries)
    order = source.clockwise.index
    round_ = 1
    closed = True
    for event in source.events:
        if closed and isinstance(event, _OPENINGS):
            if turns and order(event.seat) <= order(turns[-1].seat):
                round_ += 1
            turns.append(Turn(round_, event.seat))
            closed = False
        if isinstance(event, Suggested):
            turns[-1].enquiry = next(enquiries)
        elif turns:
            _note(turns[-1], event)
        forfeited = isinstance(event, Forfeited) and event.seat == turns[-1].seat
        if forfeited or isinstance(event, _CLOSINGS):
            closed = True
    return turns


def suggestion_rounds(view: View) -> list[str]:
    """When each suggestion was made, as the notes' reasons cite it."""
    return [f"round {turn.round}" for turn in turns_of(view) if turn.enquiry]


def _note(turn: Turn, event: Seen) -> None:
    match event:
        case Rolled(throw=throw):
            turn.throw = throw
        case Moved(to=to):
            turn.reached = to
        case TookPassage():
            turn.took_passage = True
        case FailedToShow(seat):
            turn.failed_tries.append(seat)
        case Accused(theory=theory):
            turn.accused, turn.accusation = True, theory
        case AccusedWrongly():
            turn.accused = True


def called_by(view: View, seat: int) -> int | None:
    """Who has called this seat's piece into another room since its last turn, if anyone has."""
    character, caller = view.players[seat].character, None
    place = view.starts[character]
    for turn in turns_of(view):
        if turn.seat == seat:
            caller = None
            if turn.took_passage:
                place = PASSAGES[place]
            if turn.reached is not None:
                place = turn.reached
        elif turn.enquiry and turn.enquiry.theory[0] is character:
            room = turn.enquiry.theory[-1]
            if room != place:
                place, caller = room, turn.seat
    return caller
