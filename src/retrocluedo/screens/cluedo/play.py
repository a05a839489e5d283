"""A game from its first turn, or from where it was left, to its end."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from retrocluedo.cluedo.detectives import next_event
from retrocluedo.cluedo.events import Event, GaveUp, TurnEnded
from retrocluedo.cluedo.game import Option, Phase
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.public.announcements import Announcer
from retrocluedo.screens.cluedo.seat.accusing import accuse
from retrocluedo.screens.cluedo.seat.moving import move
from retrocluedo.screens.cluedo.seat.notes_and_cards import open_notes_or_cards
from retrocluedo.screens.cluedo.seat.refuting import read_card, refute
from retrocluedo.screens.cluedo.seat.turn import offer_take_over, take_turn
from retrocluedo.screens.cluedo.table import GiveUp, Table
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.storage.cluedo.saves import Secret
from retrocluedo.ui.flow import intercepted, interruptible, is_break

_ASK: dict[Phase, Callable[[Table], Dialogue[Event]]] = {
    Phase.TURN: take_turn,
    Phase.MOVE: move,
    Phase.REFUTE: refute,
    Phase.READ: read_card,
    Phase.TAKE_OVER: offer_take_over,
}


def play(table: Table, open_secret: tuple[int, Secret] | None = None) -> Dialogue[None]:
    """Until the game is over, or `Leave` is raised. `open_secret` is a resumed game's."""
    game = table.game

    def between_events(screen: Framebuffer) -> None:
        panel.draw_player(screen, game, game.turn, table.green)

    with table.showing(between_events, (), summary=lambda: ""), suppress(GiveUp):
        yield from interruptible(
            intercepted(_play(table, open_secret), table.stage.log.consumes), is_break
        )
    if not game.over:
        table.do(GaveUp())


def _play(table: Table, open_secret: tuple[int, Secret] | None) -> Dialogue[None]:
    game, announcer = table.game, Announcer(table)
    if game.enquiry:
        table.stage.room = game.enquiry.theory[-1]
    if table.hot_seat and open_secret:
        yield from _reopen(table, announcer, *open_secret)
    elif len(table.humans) == 1 and game.phase in (Phase.REFUTE, Phase.READ):
        yield from announcer.remind()  # With no cover prompt to do it, this holds the secret back.
    while not game.over:
        if game.waits_for_human:
            event = yield from _ASK[game.phase](table)
        else:
            # A detective draws on its own chance, so that later throws betray none of its thinking.
            event = next_event(game, Random(table.micro.rng.getrandbits(64)))
        yield from announcer.enact(event)
        if isinstance(event, TurnEnded) and not (table.settings.speed or game.waits_for_human):
            yield  # Even a turn with nothing to watch takes a frame.


def _reopen(table: Table, announcer: Announcer, seat: int, secret: Secret) -> Dialogue[None]:
    game = table.game
    if secret is not Secret.ACCUSATION:
        if seat in table.humans:
            yield from open_notes_or_cards(table, secret, seat)
        return
    may_accuse = Option.ACCUSE in game.options and game.waits_for_human
    if may_accuse and (accusation := (yield from accuse(table))):
        yield from announcer.enact(accusation)
