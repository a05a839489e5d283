"""Plays each event out in public: with its animation, its sound and its words."""

from retrocluedo.cluedo import board
from retrocluedo.cluedo.board import Path
from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import (
    Accused,
    Event,
    FailedToShow,
    Moved,
    Passed,
    Rolled,
    Showed,
    Suggested,
    TookPassage,
    TurnEnded,
)
from retrocluedo.cluedo.game import Enquiry, Phase
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import line_points
from retrocluedo.machine.micro import Draw, KeyHelp
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.public import animation
from retrocluedo.screens.cluedo.shortcuts import SHORTCUT_KEYS, linger
from retrocluedo.screens.cluedo.table import Caption, Table
from retrocluedo.screens.cluedo.widgets import panel, plan
from retrocluedo.screens.cluedo.widgets.pictures import draw_picture, sprite_named
from retrocluedo.screens.cluedo.widgets.words import spelt_out
from retrocluedo.ui.flow import pause
from retrocluedo.ui.prose import Part, Tinted

_ANSWER_FRAMES = 12
_READING_FRAMES = 90
_HURRY_KEYS: KeyHelp = (("ANY KEY", "Hurry"),)
_HURRY_BAR = panel.body_keys(("Any key", "hurries"))
_ON_BARS = {
    True: panel.body_keys(("SPACE", "Go on"), ("N", "Notes"), ("L", "Log")),
    False: panel.body_keys(("SPACE", "On"), ("L", "Log"), ("O", "Options")),
}


class Announcer:
    def __init__(self, table: Table) -> None:
        self._table, self._game = table, table.game
        self._speaker = table.micro.speaker
        self._die: Sprite | None = None
        self._hurried = False
        """Whether a key has cut this throw or this enquiry short."""

    def enact(self, event: Event) -> Dialogue[None]:
        """Each event is made and saved first, so that nothing hangs on its being watched."""
        game = self._game
        before = {**game.pieces, **game.weapons}
        paths, throw = game.destinations, game.throw
        self._table.do(event)
        match event:
            case Rolled():
                yield from self._roll(event)
            case Moved(seat, to):
                self._die = sprite_named(f"die{throw}")
                yield from self._walk(seat, (before[game.players[seat].character], *paths[to]))
            case TookPassage(seat):
                yield from self._take_passage(seat)
            case Suggested(theory=(suspect, weapon, room)):
                yield from self._summon(room, [c for c in (suspect, weapon) if before[c] != room])
            case Passed() | Showed():
                yield from self._answer()
            case FailedToShow(seat):
                yield from self._put_out(seat, " has failed three times to show a card.")
            case Accused(seat) if not game.over:
                yield from self._put_out(seat, " has made an accusation, and it is wrong.")
            case TurnEnded() if game.waits_for_human:
                self._speaker.play("your_turn")

    def remind(self) -> Dialogue[None]:
        """Show the suggestion under way, until a key is pressed."""
        yield from self._linger(self._draw_enquiry, self._enquiry_summary, wait=True)

    def _roll(self, event: Rolled) -> Dialogue[None]:
        table = self._table
        table.stage.room, self._hurried = None, False

        def show(die: Sprite) -> None:
            self._die = die

        if table.settings.speed or self._game.is_human(event.seat):
            rolling = animation.roll_die(table.micro, event.throw, show)
            self._hurried = yield from self._narrate(event.seat, " rolls the die.", rolling)
        else:
            self._speaker.play("die")

    def _walk(self, seat: int, path: Path) -> Dialogue[None]:
        table, suspect = self._table, self._game.players[seat].character
        table.stage.room = None
        room = path[-1] if isinstance(path[-1], Card) and path[1:] else None
        where = " moves." if room is None else f" goes into the {room.label}."
        if self._game.is_human(seat) or not self._hurried:
            walking = animation.walk(table, suspect, [plan.spot(suspect, place) for place in path])
            yield from self._narrate(seat, where if path[1:] else " is boxed in.", walking)
        if room is not None:
            self._speaker.play("door")

    def _take_passage(self, seat: int) -> Dialogue[None]:
        table, suspect = self._table, self._game.players[seat].character
        table.stage.room, self._die = None, None
        beyond = self._game.place(seat)
        way = line_points(plan.spot(suspect, board.PASSAGES[beyond]), plan.spot(suspect, beyond))
        self._speaker.play("passage")
        with table.micro.speaker.enabling(False):
            walking = animation.walk(table, suspect, [*way[: -1 : len(way) // 6], way[-1]])
            yield from self._narrate(seat, " takes the secret passage.", walking)

    def _narrate(self, seat: int, deed: str, action: Dialogue[bool | None]) -> Dialogue[bool]:
        table = self._table

        def summary() -> list[Part]:
            return [*table.words.who(seat), deed]

        def draw(screen: Framebuffer) -> None:
            panel.draw_player(screen, self._game, seat, table.green)
            if self._die:
                panel.draw_die(screen, self._die)
            panel.say(screen, summary())
            _HURRY_BAR.draw(screen)

        with table.showing(draw, _HURRY_KEYS, summary=summary):
            return bool((yield from action))

    def _summon(self, room: Card, cards: list[Card]) -> Dialogue[None]:
        table = self._table
        table.stage.room, self._hurried = room, False
        self._speaker.play("summon")
        with table.showing(self._draw_asking, _HURRY_KEYS, summary=self._enquiry_summary):
            self._hurried = yield from animation.summon(table, cards)
        yield from self._beat()

    def _answer(self) -> Dialogue[None]:
        game = self._game
        self._table.stage.room = self._enquiry.theory[-1]
        self._speaker.play({Phase.REFUTE: "pass", Phase.READ: "show"}.get(game.phase, "no_answer"))
        if game.phase is Phase.REFUTE:
            yield from self._beat()
        elif not (game.phase is Phase.READ and game.waits_for_human):
            # A person who is shown a card has the result before them until they have read it.
            yield from self._linger(self._draw_enquiry, self._enquiry_summary)

    def _beat(self) -> Dialogue[None]:
        """A moment for each player asked, of the same length whatever they hold."""
        table = self._table
        if not self._hurried:
            with table.showing(self._draw_asking, _HURRY_KEYS, summary=self._enquiry_summary):
                self._hurried = yield from pause(table.micro, _ANSWER_FRAMES)

    def _put_out(self, seat: int, why: str) -> Dialogue[None]:
        table = self._table
        self._speaker.play("wrong")

        def summary() -> list[Part]:
            return [
                *table.words.who(seat),
                why,
                Tinted(f"\n{table.name(seat)} is out.", Colour.PINK),
            ]

        def draw(screen: Framebuffer) -> None:
            panel.draw_player(screen, self._game, seat, table.green)
            panel.say(screen, summary())

        yield from self._linger(draw, summary)

    def _linger(self, draw: Draw, summary: Caption, wait: bool = False) -> Dialogue[None]:
        """Leave a result up to be read: until a key if anyone wants that, or else for a while."""
        table = self._table
        wait |= table.settings.results_wait and not self._game.out.issuperset(table.humans)
        bar = _ON_BARS[bool(table.humans)]

        def draw_with_keys(screen: Framebuffer) -> None:
            draw(screen)
            bar.draw(screen)

        with table.showing(draw_with_keys, [("ANY KEY", "Go on"), *SHORTCUT_KEYS], summary=summary):
            yield from linger(table, bar, None if wait else _READING_FRAMES)

    @property
    def _enquiry(self) -> Enquiry:
        """The latest suggestion, without the card shown."""
        return self._game.enquiries[-1]._replace(card=None)

    def _enquiry_summary(self) -> list[Part]:
        return self._table.words.enquiry(self._enquiry)

    def _draw_asking(self, screen: Framebuffer) -> None:
        self._draw_enquiry(screen)
        _HURRY_BAR.draw(screen)

    def _draw_enquiry(self, screen: Framebuffer) -> None:
        table, enquiry = self._table, self._enquiry
        panel.draw_turn_frame(screen, self._game, table.green)
        for index, card in enumerate(enquiry.theory[:2]):
            draw_picture(screen, card, panel.MIDDLE - 53 + 56 * index, panel.INSIDE.y, Colour.IVORY)
        told: list[Part] = [Tinted(f"{spelt_out(enquiry.theory)}?", Colour.YELLOW)]
        for seat in enquiry.passed:
            told += ["\n", *table.words.who(seat), " passes."]
        if enquiry.refuter is not None:
            told += ["\n", *table.words.who(enquiry.refuter), Tinted(" shows a card.", Colour.PINK)]
        elif len(enquiry.passed) == len(self._game.players) - 1:
            told.append(Tinted("\nNobody can answer!", Colour.PINK))
        panel.say(screen, told, panel.BODY.moved(0, -1))
