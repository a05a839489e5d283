"""The rules: which event may come next, and what it changes."""

from collections.abc import Iterable

from retrocluedo.cluedo import board
from retrocluedo.cluedo.board import Path, Place
from retrocluedo.cluedo.cards import WEAPONS, Card, Theory
from retrocluedo.cluedo.events import (
    Accused,
    FailedToShow,
    Forfeited,
    GameEvent,
    GaveUp,
    IllegalAction,
    KeptCards,
    Moved,
    Passed,
    ReadCard,
    Rolled,
    Showed,
    Suggested,
    TakenOver,
    TookPassage,
    TurnEnded,
)
from retrocluedo.cluedo.setup import Setup, check_theory
from retrocluedo.cluedo.state import TRIES, Enquiry, Option, Phase, State


class Game(State):
    """The whole state of play, secrets included. It changes only through `apply`."""

    def __init__(self, setup: Setup, events: Iterable[GameEvent] = ()) -> None:
        setup.check()
        self.setup = setup
        self.players = setup.players
        self.seats = range(len(self.players))
        self.clockwise = tuple(sorted(self.seats, key=lambda seat: self.players[seat].character))
        self.events: list[GameEvent] = []
        self.enquiries: list[Enquiry] = []
        self.pieces: dict[Card, Place] = setup.starts
        self.weapons = dict(zip(WEAPONS, setup.weapon_rooms, strict=True))
        self.out: set[int] = set()
        self.taken_over: set[int] = set()
        self.winner: int | None = None
        self.round = 1
        self.phase = Phase.TURN
        self.turn = self.clockwise[0]  # Whose turn it is.
        self.actor = self.turn  # Who must act now.
        self.has_moved = False
        self.has_suggested = False
        self.throw: int | None = None  # Between the roll and the move.
        self.destinations: dict[Place, Path] = {}  # Likewise.
        self.tries_left = TRIES
        for event in events:
            self.apply(event)

    def after(self, seat: int) -> int:
        """The next seat clockwise, in the game or out."""
        return self.clockwise[(self.clockwise.index(seat) + 1) % len(self.clockwise)]

    @property
    def options(self) -> tuple[Option, ...]:
        """What the player whose turn it is may choose now."""
        if self.phase is not Phase.TURN:
            return (Option.ACCUSE,) if self.phase is Phase.MOVE else ()
        room = self.room(self.turn)
        options = []
        if not self.has_moved and not self.has_suggested:
            options.append(Option.ROLL)
            if room in board.PASSAGES:
                options.append(Option.PASSAGE)
        if room is not None and not self.has_suggested:
            options.append(Option.SUGGEST)
        options.append(Option.ACCUSE)
        if room is not None or self.has_moved:
            options.append(Option.END_TURN)
        return tuple(options)

    @property
    def matching(self) -> tuple[Card, ...]:
        """The cards with which the player being asked could refute the suggestion."""
        if self.phase is not Phase.REFUTE:
            return ()
        hand = self.setup.hands[self.actor]
        return tuple(card for card in self.enquiries[-1].theory if card in hand)

    @property
    def forced_event(self) -> GameEvent | None:
        """What happens next with no one's say: a pass, or the card of a player out of tries."""
        if self.phase is not Phase.REFUTE:
            return None
        matching = self.matching
        if not matching:
            return Passed(self.actor)
        return None if self.tries_left else Showed(self.actor, matching[0])

    @property
    def waits_for_human(self) -> bool:
        return not self.over and self.is_human(self.actor) and self.forced_event is None

    def apply(self, event: GameEvent) -> None:
        """Play an event, or raise IllegalAction and change nothing."""
        _require(not self.over, "the game is over")
        if isinstance(event, GaveUp):
            self._finish()
        elif event.seat != self.actor:
            raise IllegalAction(f"it is for {self.players[self.actor].name} to act")
        elif isinstance(event, Forfeited):
            self._forfeit(event.seat)
        elif self.phase in (Phase.TURN, Phase.MOVE):
            self._play(event)
        elif self.phase is Phase.REFUTE:
            self._answer(event)
        elif self.phase is Phase.READ:
            _require(isinstance(event, ReadCard), "the card shown has not been read")
            self.phase = Phase.TURN
        else:
            _require(isinstance(event, TakenOver | KeptCards), "the take-over offer is open")
            if isinstance(event, TakenOver):
                self.taken_over.add(event.seat)
            self._carry_on()
        self.events.append(event)

    def _play(self, event: GameEvent) -> None:
        match event:
            case Rolled(throw=throw, faces=faces):
                _require(Option.ROLL in self.options, "it is too late in the turn to roll")
                _require(len(faces) == self.setup.rules.dice, "that is the wrong number of dice")
                _require(all(face in board.DIE for face in faces), "the die shows 1 to 6")
                self.phase, self.throw = Phase.MOVE, throw
                self.destinations = board.destinations(
                    self.place(self.turn), throw, self.pieces.values()
                )
            case Moved(to=to):
                _require(to in self.destinations, "no throw allows that move")
                self._move(to)
            case TookPassage():
                _require(Option.PASSAGE in self.options, "there is no passage to take")
                self._move(board.PASSAGES[self.place(self.turn)])
            case Suggested(theory=theory):
                self._suggest(theory)
            case Accused(theory=theory):
                self._accuse(theory)
            case TurnEnded():
                _require(Option.END_TURN in self.options, "the piece has yet to move")
                self._next_turn()
            case _:
                raise IllegalAction("there is nothing to answer")

    def _move(self, to: Place) -> None:
        self.pieces[self.players[self.turn].character] = to
        self.phase, self.has_moved = Phase.TURN, True
        self.throw, self.destinations = None, {}

    def _suggest(self, theory: Theory) -> None:
        _require(Option.SUGGEST in self.options, "no suggestion can be made now")
        check_theory(theory)
        suspect, weapon, room = theory
        _require(room == self.place(self.turn), "a suggestion names the room it is made in")
        self.pieces[suspect] = self.weapons[weapon] = room
        self.enquiries.append(Enquiry(self.turn, theory))
        self.has_suggested, self.tries_left = True, TRIES
        self.phase, self.actor = Phase.REFUTE, self.after(self.turn)

    def _answer(self, event: GameEvent) -> None:
        enquiry = self.enquiries[-1]
        match event:
            case Passed(seat):
                _require(not self.matching, "a player who can show a card must")
                self.enquiries[-1] = enquiry._replace(passed=(*enquiry.passed, seat))
                self.actor = self.after(seat)
                if self.actor == self.turn:
                    self.phase = Phase.TURN
            case FailedToShow(seat):
                _require(self.forced_event is None, "there is no try to fail")
                self.tries_left -= 1
                if not self.tries_left and seat not in self.out:
                    self._put_out(seat)
            case Showed(seat, card):
                _require(card in self.matching, "that card does not refute the suggestion")
                self.enquiries[-1] = enquiry._replace(refuter=seat, card=card)
                self.phase, self.actor = Phase.READ, self.turn
            case _:
                raise IllegalAction("the suggestion has not been answered")

    def _accuse(self, theory: Theory) -> None:
        check_theory(theory)
        self.throw, self.destinations = None, {}
        if theory == self.setup.murder:
            self.winner = self.turn
            self._finish()
        else:
            self._put_out(self.turn)

    def _forfeit(self, seat: int) -> None:
        _require(seat not in self.taken_over, "the computer has taken that seat over already")
        self.taken_over.add(seat)
        self.throw, self.destinations = None, {}
        self._put_out(seat)

    def _put_out(self, seat: int) -> None:
        self.out.add(seat)
        if (room := board.room_beyond(self.place(seat))) is not None:
            self.pieces[self.players[seat].character] = room
        if len(self.out) == len(self.players):
            self._finish()
        elif self.is_human(seat):
            self.phase = Phase.TAKE_OVER
        else:
            self._carry_on()

    def _carry_on(self) -> None:
        """After someone has gone out: on their own turn, or with a card still to show."""
        if self.turn in self.out:
            self._next_turn()
        else:
            self.phase = Phase.REFUTE

    def _next_turn(self) -> None:
        while True:
            self.turn = self.after(self.turn)
            if self.turn == self.clockwise[0]:
                self.round += 1
            if self.turn not in self.out:
                break
        self.phase, self.actor = Phase.TURN, self.turn
        self.has_moved = self.has_suggested = False

    def _finish(self) -> None:
        self.phase = Phase.OVER
        self.throw, self.destinations = None, {}


def _require(allowed: bool, reason: str) -> None:
    if not allowed:
        raise IllegalAction(reason)
