"""A line of a case, seen as a scene in its room."""

from collections.abc import Collection, Mapping
from functools import partial

from retrocluedo.cluedo.cards import SUSPECTS, WEAPONS, Card
from retrocluedo.cluedo.cases.catalogue import Case
from retrocluedo.cluedo.cases.catalogue.generator import READER, CaseLine
from retrocluedo.cluedo.cases.lines import NAMES
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.casebook.look import STYLE, badge
from retrocluedo.screens.cluedo.public.room import draw_room
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import BOARD_AREA
from retrocluedo.screens.cluedo.widgets.words import spelt_out
from retrocluedo.ui import Action, Anywhere, Buttons, Page, Shape, ask, in_a_row
from retrocluedo.ui.prose import Part, Tinted

_PEOPLE = BOARD_AREA._replace(y=64, height=BOARD_AREA.height - 64)
"""As much of a room as a finger is shown."""

_WORDS = panel.BODY._replace(y=76, height=106)
_BUTTONS = panel.INSIDE._replace(y=panel.INSIDE.bottom - 13, height=13)


def draw_gathering(
    screen: Framebuffer,
    room: Card,
    present: Collection[Card],
    green: bool,
    badges: Mapping[Card, Sprite] | None = None,
) -> None:
    """Clear the screen, and draw a room with these suspects and weapons in it."""
    places = {card: room if card in present else (0, 0) for card in (*SUSPECTS, *WEAPONS)}
    with screen.undescribed():
        draw_room(screen, room, places, green, {}, badges or {})
    screen.part(_PEOPLE)


def show_scenes(micro: Micro, case: Case, index: int) -> Dialogue[int]:
    """From that line on. Gives the line that was seen last."""

    def turn(step: int) -> None:
        nonlocal index
        index = (index + step) % len(case.lines)
        micro.speaker.play("summon")

    def title() -> str:
        return f"Line {index + 1} of {len(case.lines)}"

    def draw(screen: Framebuffer) -> None:
        line = case.lines[index]
        suspect, weapon, room = line.theory
        seats = line.suggester, *line.passed, line.showed
        badges = {case.characters[seat]: badge(seat) for seat in seats}
        draw_gathering(screen, room, {suspect, weapon, *badges}, micro.monitor.green, badges)
        panel.draw_frame(screen, title())
        panel.draw_summoned(screen, line.theory)
        panel.say(screen, _speech(line), _WORDS)

    back = Action("Back to the notes", "ESC ENTER CTRL-C", shown="BACK", shape=Shape(words="Back"))
    earlier = Action(
        "Previous line",
        "LEFT UP SHIFT-TAB",
        partial(turn, -1),
        shown="←",
        shape=Shape(words="◀ Line"),
    )
    later = Action(
        "Next line", "RIGHT DOWN TAB", partial(turn, 1), shown="→", shape=Shape(words="Line ▶")
    )
    controls = Buttons(in_a_row([earlier, back, later], _BUTTONS), None), Anywhere(back, BOARD_AREA)
    turn(0)
    yield from ask(micro, Page(title, controls, draw, style=STYLE))
    return index


def _speech(line: CaseLine) -> list[Part]:
    question = Tinted(f'"Was it {spelt_out(line.theory)}?"', Colour.YELLOW)
    parts: list[Part] = [*_doing(line.suggester, "ask", "asks"), ": ", question]
    for seat in line.passed:
        parts += ["\n", *_doing(seat, "pass", "passes"), "."]
    whom = "you" if line.suggester == READER else NAMES[line.suggester]
    if line.card is None:
        card = Tinted("one of the three, in secret.", Colour.PINK)
    else:
        card = Tinted(f"{line.card.label}.", Colour.PINK)
    return [*parts, "\n", *_doing(line.showed, "show", "shows"), f" {whom} ", card]


def _doing(seat: int, own_verb: str, verb: str) -> list[Part]:
    return [badge(seat), f"{NAMES[seat]} {own_verb if seat == READER else verb}"]
