"""The referee, who owns the game, the die and the notes.

People, detectives and the arena submit actions to it and get views from it. It commits each event
at once, and knows nothing of screens or files: those listen to it.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from operator import index
from random import Random
from typing import NamedTuple, cast

import msgspec

from retrocluedo.cluedo.chance import Chance
from retrocluedo.cluedo.detectives import DETECTIVES, STAND_IN, Detective
from retrocluedo.cluedo.events import (
    Accused,
    Forfeited,
    GameEvent,
    GaveUp,
    IllegalAction,
    PlayerAction,
    ReadCard,
    Roll,
    Rolled,
    TurnEnded,
)
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.notes.marks import Assist, Cell, Notes
from retrocluedo.cluedo.results.story import Story
from retrocluedo.cluedo.setup import Setup
from retrocluedo.cluedo.state import Opening, Phase, Secret
from retrocluedo.cluedo.turns import turns_of
from retrocluedo.cluedo.view import View, view_of
from retrocluedo.work import Work


class Snapshot(NamedTuple):
    """All that a saved game needs from the referee."""

    setup: Setup
    events: list[GameEvent]
    notes: list[Notes]
    open_secret: tuple[int, Secret] | None
    openings: list[Opening]


class Referee:
    def __init__(
        self,
        game: Game,
        chance: Chance,
        notes: Sequence[Notes] = (),
        detectives: Sequence[type[Detective]] = (),
        openings: Sequence[Opening] = (),
    ) -> None:
        """`notes` and `openings` are a saved game's. `detectives`, by seat, replace the levels."""
        self.on_event: list[Callable[[], None]] = []
        """Each is called after an event is committed."""
        self.on_change: list[Callable[[], None]] = []
        """Each is called whenever there is something new to save."""
        self.openings = tuple(openings)
        """Whose secrets have been opened, which is public."""
        self._game, self._chance, self._detectives = game, chance, detectives
        self._notes = [*notes] or [Notes() for _ in game.seats]
        self._open_secrets: list[tuple[int, Secret]] = []
        self._views: dict[int | None, View] = {}

    # What may be known.

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def round(self) -> int:
        return self._game.round

    @property
    def actor(self) -> int:
        """The seat that must act now."""
        return self._game.actor

    @property
    def waits_for_human(self) -> bool:
        return self._game.waits_for_human

    def view(self, seat: int | None) -> View:
        """The game as a seat sees it, or with None as an onlooker does."""
        if seat not in self._views:
            self._views[seat] = view_of(self._game, seat)
        return self._views[seat]

    def story(self) -> Story:
        game = self._game
        if not game.over:
            raise IllegalAction("the game is not over")
        return Story(
            players=game.players,
            clockwise=game.clockwise,
            murder=game.setup.murder,
            hands=game.setup.hands,
            turns=tuple(turns_of(game)),
            views=tuple(map(self.view, game.seats)),
            winner=game.winner,
            out=frozenset(game.out),
            given_up=isinstance(game.events[-1], GaveUp),
            rules=game.setup.rules,
            face_up=game.setup.face_up,
        )

    def snapshot(self) -> Snapshot:
        game = self._game
        latest = self._open_secrets[-1] if self._open_secrets else None
        return Snapshot(game.setup, [*game.events], self._notes, latest, [*self.openings])

    # Play.

    def submit(self, seat: int, action: PlayerAction) -> None:
        """Commit a seat's action, or raise IllegalAction and leave the game as it was."""
        if not isinstance(action, PlayerAction) or isinstance(action, Rolled | GaveUp | Forfeited):
            raise IllegalAction(f"{action!r} is not an action that a player can take")
        try:
            if action.seat != seat:
                raise IllegalAction("a player acts only for their own seat")
            if isinstance(action, Roll):
                event: GameEvent = msgspec.structs.replace(
                    self._chance.throw(self._game), seat=seat
                )
            else:
                event = _well_formed(action)
            self._game.apply(event)
        except IllegalAction as error:
            raise IllegalAction(f"{action!r}: {error}") from error
        self._committed()

    def thinking(self) -> Work[None]:
        """Prepare for `advance`. The number of pauses does not depend on the cards."""
        game = self._game
        if game.phase is Phase.TURN and game.forced_event is None:
            detective = _detective(game, Random(0), self._detectives)
            work = detective.think()
            for _ in range(detective.thinking_frames):
                yield next(work, None)

    def advance(self) -> None:
        """Commit the next event of a game that is not over and does not wait for a human."""
        if self.over or self.waits_for_human:
            raise IllegalAction("there is nothing for the computer to do")
        rng = self._chance.for_detective(self._game)
        self.submit(self.actor, computer_action(self._game, rng, self._detectives))

    def forfeit(self) -> None:
        """Put the actor out, and have the computer show their cards."""
        self._game.apply(Forfeited(self.actor))
        self._committed()

    def give_up(self) -> None:
        self._game.apply(GaveUp())
        self._committed()

    # Notes.

    def notes(self, seat: int) -> Notes:
        """To be read. They change through the methods below."""
        return self._notes[seat]

    def write_note(self, seat: int, cell: Cell, mark: str) -> None:
        if mark != self._notes[seat].mark(cell):
            self._notes[seat].write(cell, mark)
            self._changed()

    def set_assist(self, seat: int, assist: Assist) -> None:
        self._notes[seat].set_assist(assist)
        self._changed()

    def note_help_read(self, seat: int) -> None:
        if not self._notes[seat].help_read:
            self._notes[seat].help_read = True
            self._changed()

    def log_opening(self, seat: int, secret: Secret) -> None:
        ended = sum(isinstance(event, TurnEnded | Accused) for event in self._game.events)
        self.openings += (Opening(ended, self.round, seat, secret),)
        self._changed()

    @contextmanager
    def looking_at(self, seat: int, secret: Secret) -> Iterator[None]:
        """Note which secret is open, so that a resumed game returns to its cover prompt."""
        self._open_secrets.append((seat, secret))
        self._changed()
        try:
            yield
        finally:
            self._open_secrets.remove((seat, secret))
        self._changed()  # Not reached if the machine is switched off, so the save still says so.

    def _committed(self) -> None:
        self._views.clear()
        for listener in self.on_event:
            listener()
        self._changed()

    def _changed(self) -> None:
        for listener in self.on_change:
            listener()


def computer_action(
    game: Game, rng: Random, detectives: Sequence[type[Detective]] = ()
) -> PlayerAction:
    """What the rules force, or else what the actor's detective makes of a view of its own."""
    seat = game.actor
    if (forced := game.forced_event) is not None:
        return forced
    if game.phase is Phase.READ:
        return ReadCard(seat)
    return _detective(game, rng, detectives).act()


def _detective(game: Game, rng: Random, detectives: Sequence[type[Detective]]) -> Detective:
    seat = game.actor
    if seat in game.taken_over:
        kind = DETECTIVES[STAND_IN]
    else:
        kind = detectives[seat] if detectives else DETECTIVES[game.players[seat].level]
    return kind(view_of(game, seat), seat, rng)


def _well_formed(event: GameEvent) -> GameEvent:
    """The event with its declared types. A user's detective may give a list, or a card's number."""
    try:
        return cast(
            GameEvent, msgspec.convert(msgspec.to_builtins(event, enc_hook=index), GameEvent)
        )
    except (TypeError, msgspec.ValidationError) as error:
        raise IllegalAction(str(error)) from error
