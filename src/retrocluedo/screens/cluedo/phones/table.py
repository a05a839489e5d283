"""Who has a phone, from one game to the next, and the desk's screen that changes that."""

from collections.abc import Collection, Sequence
from functools import partial

from retrocluedo.cluedo.results.story import Story
from retrocluedo.cluedo.setup import HUMAN, Player
from retrocluedo.cluedo.state import Secret
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.phones.handset import Handset
from retrocluedo.screens.cluedo.phones.inviting import invite
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.widgets import manor, panel
from retrocluedo.screens.cluedo.widgets.words import brief, spelt_out
from retrocluedo.ui import CHOOSING, Action, Page, Rows, ask
from retrocluedo.ui.dialogs import CANCEL, choose, tell

_LIST = Box(panel.INSIDE.x, 18, panel.INSIDE.width, 72)
_ROW_HEIGHT = 12
_ABOUT = (
    "Pick a player, to invite their phone or to take their seat back to the desk. Everyone is "
    "told, and it goes in the log."
)
_AGAIN = "This game was played with phones. Any seat without one is played on this screen."
_CHOICES = (
    Action("Take it back", "T", answer=Secret.AT_DESK),
    Action("Another phone", "A", answer=Secret.ON_PHONE),
    CANCEL,
)


class TablePhones:
    def __init__(self, micro: Micro) -> None:
        self._micro = micro
        self._handsets: dict[str, Handset] = {}
        """By their owners' names, as they are spelt at this table."""

    @property
    def possible(self) -> bool:
        return self._micro.phones.network is not None

    @property
    def owners(self) -> Collection[str]:
        return self._handsets.keys()

    def of(self, player: Player) -> Handset | None:
        return self._handsets.get(player.name)

    def seat(self, players: Sequence[Player], inviting: bool) -> Dialogue[None]:
        """Before a game. Those who play again keep their phones, and the rest may be invited."""
        people = {player.name.casefold(): player for player in players if player.level == HUMAN}
        before, self._handsets = self._handsets, {}
        for name, handset in before.items():
            if player := people.get(name.casefold()):
                self._handsets[player.name] = handset
            else:
                self._micro.phones.dismiss(handset)
        self.stand_by(players, "Another game begins. Watch the desk for the deal.")
        for player in people.values():
            if inviting and self.possible and not self.of(player):
                yield from self._invite(player)

    def seat_again(self, players: Sequence[Player], had_phones: bool) -> Dialogue[None]:
        """Before a resumed game. Nothing listens unless somebody asks again."""
        inviting = self._micro.phones.wanted
        if had_phones and self.possible and not inviting:
            inviting = yield from _offer_again(self._micro, players)
        yield from self.seat(players, inviting)

    def stand_by(self, players: Sequence[Player], message: str) -> None:
        """Every phone shows this, and nothing else."""
        for player in players:
            if handset := self.of(player):
                handset.stand_by(player, message)

    def give_verdict(self, story: Story) -> None:
        winner = "Nobody" if story.winner is None else brief(story.players[story.winner].name)
        verdict = f"{winner} wins. It was {spelt_out(story.murder)}."
        self.stand_by(story.players, f"{verdict}\n\nKeep this page for the next game.")

    def rearrange(self, display: Display, seat: int) -> Dialogue[tuple[int, Secret] | None]:
        """In a game, starting at one seat. Gives the seat that was moved and where to, if any."""
        view = display.view
        start = view.humans.index(seat) if seat in view.humans else 0

        def move(human: int) -> Dialogue[tuple[int, Secret] | None]:
            where = yield from self._move(view.players[human])
            return (human, where) if where else None

        def person(number: int, human: int) -> Action:
            player = view.players[human]
            return Action(player.name, str(number), partial(move, human), note=self._where(player))

        def people() -> list[Action]:
            return [person(number, human) for number, human in enumerate(view.humans, 1)]

        def draw(screen: Framebuffer) -> None:
            panel.draw_frame(screen, "PHONES")
            panel.say(screen, _ABOUT, panel.BODY.moved(0, 24), Colour.IVORY)

        rows = Rows(people, _LIST, _ROW_HEIGHT, cursor=start)
        controls = rows, panel.foot_bar(CHOOSING, Action("Back", "ESC"))
        return display.ask("Phones", controls, draw, display.turn_caption)

    def _where(self, player: Player) -> str:
        if handset := self.of(player):
            return "phone" if handset.connected else "phone off"
        return "desk"

    def _move(self, player: Player) -> Dialogue[Secret | None]:
        if self.of(player):
            question = f"{player.name}'s seat is on a phone, which would stop working."
            answer = yield from choose(self._micro, question, _CHOICES, cursor=2)
            if answer is None:
                return None
            if answer is Secret.AT_DESK:
                self._micro.phones.dismiss(self._handsets.pop(player.name))
                return Secret.AT_DESK
        return Secret.ON_PHONE if (yield from self._invite(player)) else None

    def _invite(self, player: Player) -> Dialogue[bool]:
        """Any phone that the player has is dismissed only once another has joined."""
        if handset := (yield from invite(self._micro, player)):
            if former := self.of(player):
                self._micro.phones.dismiss(former)
            self._handsets[player.name] = handset
        return handset is not None


def announce_move(display: Display, seat: int, where: Secret) -> Dialogue[None]:
    said = display.words.seat_moved(seat, where)
    yield from tell(display.micro, f"{said} The log says so too.")


def _offer_again(micro: Micro, players: Sequence[Player]) -> Dialogue[bool]:
    def draw(screen: Framebuffer) -> None:
        manor.draw_manor(screen)
        panel.draw_frame(screen, "PHONES AGAIN?")
        panel.say(screen, _AGAIN, panel.INSIDE.moved(0, 6)._replace(height=54))
        manor.draw_players(screen, players, micro.monitor.green)

    answers = (
        Action("Invite the phones", "Y", answer=True, final=True),
        Action("No phones", "N ESC", answer=False, final=True),
    )
    return ask(micro, Page("Phones again?", [Rows(answers, _LIST.moved(0, 57), _ROW_HEIGHT)], draw))
