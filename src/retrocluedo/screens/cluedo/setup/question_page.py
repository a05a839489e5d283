"""What every set-up question shares: the house, the players so far, the rules and the phones."""

from collections.abc import Sequence
from typing import Any

from retrocluedo.cluedo.rules import Rules
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.layers import Draw
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.setup.line_up import LineUp
from retrocluedo.screens.cluedo.widgets import manor, panel, pictures
from retrocluedo.storage.cluedo.settings import LastTable
from retrocluedo.ui import CHOOSING, Action, Control, KeyBar, Page, Rows, Style, ask

BACK = Action("Back", "ESC")

_WELCOME = (
    "Dr Black lies dead at the foot of his own stairs at Tudor Close. Who did it, with what, "
    "and in which room?\n\nTwo to six can play, and the computer will take any of the parts."
)
_RULES = {
    Rules.CLASSIC: "Classic rules: one die, start at the edge",
    Rules.QUICK: "Quick rules: two dice, start in a room",
}
_STYLE = Style(button=Colour.ORANGE)
_RULES_LINE = manor.PLAYER_LIST._replace(y=181, height=9)
_SWITCHES = _RULES_LINE.moved(0, 9)


class QuestionPage:
    def __init__(self, micro: Micro, line_up: LineUp, last: LastTable | None, rules: Rules) -> None:
        """The `last` table is listed until a player has been entered."""
        self.micro, self.rules = micro, rules
        self.line_up, self.last = line_up, last

    def ask(
        self, title: str, controls: Sequence[Control], draw_panel: Draw, about_players: bool = True
    ) -> Dialogue[Any]:
        """For a question that is not `about_players`, a finger has the house in their place."""

        def draw(screen: Framebuffer) -> None:
            manor.draw_manor(screen)
            draw_panel(screen)
            if screen.by_finger and not about_players:
                screen.part(manor.HOUSE)
            else:
                self._draw_table(screen)
            x, y, *_ = _RULES_LINE.centred(0, _RULES_LINE.height)
            screen.text(_RULES[self.rules], x, y, Colour.ORANGE, align=Align.CENTRE)

        switches = KeyBar(_SWITCHES, self._switches)
        return ask(self.micro, Page(title, [*controls, switches], draw, style=_STYLE))

    def draw_entrant(self, screen: Framebuffer, title: str, question: str) -> None:
        character, green = self.line_up.entrant.character, self.micro.monitor.green
        screen.describe(f"The character is {character.full_name}.")
        with screen.undescribed():
            panel.draw_frame(screen, title.upper())
            panel.draw_portrait(screen, character)
            panel.say(screen, ["Piece: ", pictures.piece_icon(character, green)], panel.BESIDE)
            screen.text(question, panel.BODY.x, panel.BODY.y + 2, Colour.YELLOW, WIDE)

    def _draw_table(self, screen: Framebuffer) -> None:
        green, box = self.micro.monitor.green, manor.PLAYER_LIST
        if players := self.line_up.players:
            manor.draw_players(screen, players, green, box.y + 2)
        elif self.last:
            screen.text("Last time's players:", box.x, box.y - 1, Colour.ORANGE)
            manor.draw_players(screen, self.last.players, green, box.y + 9)
        else:
            panel.say(screen, _WELCOME, box.inset(6, 2))

    def _switches(self) -> list[Action]:
        phones = self.micro.phones
        other_rules = Rules.CLASSIC if self.rules is Rules.QUICK else Rules.QUICK

        def switch_rules() -> None:
            self.rules = other_rules

        def switch_phones() -> None:
            phones.wanted = not phones.wanted

        switches = [Action(f"Use {other_rules} rules", "F6", switch_rules)]
        if phones.network:
            label = "Use no phones" if phones.wanted else "Use phones"
            switches.append(Action(label, "F7", switch_phones))
        return switches


def answer_list(answers: Sequence[Action], cursor: int, top: int) -> list[Control]:
    box = panel.BODY._replace(y=top, height=11 * len(answers))
    return [Rows(answers, box, cursor=cursor), panel.foot_bar(CHOOSING, BACK)]
