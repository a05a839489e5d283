"""The Casebook's menu, beside a line-up of all the suspects."""

from collections.abc import Callable
from datetime import date
from functools import partial

from retrocluedo.cluedo.cards import SUSPECTS, WEAPONS, Card
from retrocluedo.cluedo.cases.catalogue import CASES, TEACHING_CASES, grade_of, of_the_day
from retrocluedo.daily import streak_words
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.casebook.address import parse_case
from retrocluedo.screens.casebook.daily import open_calendar, open_day
from retrocluedo.screens.casebook.grades import ask_grade
from retrocluedo.screens.casebook.look import STYLE
from retrocluedo.screens.casebook.play import play, play_on
from retrocluedo.screens.casebook.players import choose_player
from retrocluedo.screens.casebook.scene import draw_gathering
from retrocluedo.screens.casebook.state import CasebookState
from retrocluedo.screens.cluedo.public.room import draw_banner
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.storage.today import now, today
from retrocluedo.ui import Action, Page, Shape, ask, breakable, prose
from retrocluedo.ui.controls.tiles import Tiles
from retrocluedo.ui.dialogs import ask_text

_WORDS = panel.INSIDE._replace(y=17, height=20)
_LARGE = Box(panel.INSIDE.x + 2, 41, panel.INSIDE.width - 4, 34)
_SMALL = _LARGE._replace(y=118, height=16)
_BOXES = _LARGE, _LARGE.moved(0, 39), *(_SMALL.moved(0, 20 * row) for row in range(4))

_Choice = Callable[[], Dialogue[None]]


def main_menu(state: CasebookState) -> Dialogue[None]:
    while choice := (yield from ask(state.micro, _page(state))):
        yield from choice()


def _page(state: CasebookState) -> Page:
    record = state.player.record
    words = "Who did it?\nWith what, and where?"
    if record.closed:
        words = f"Cases cracked: {len(record.cracked())}.\n{streak_words(record.streak(now()))}."

    def draw(screen: Framebuffer) -> None:
        draw_gathering(screen, Card.LIBRARY, (*SUSPECTS, *WEAPONS), state.micro.monitor.green)
        draw_banner(screen, "THE CASEBOOK")
        with screen.undescribed():
            panel.draw_frame(screen, state.name)
        screen.describe(f"Player: {state.name}.")  # The name alone would read as the murderer's.
        prose.write(screen, _WORDS, words, Colour.WHITE, align=Align.CENTRE, pitch=10)

    tiles = Tiles([*zip(_actions(state), _BOXES, strict=True)], leads=True)
    return Page("The Casebook", [tiles], draw, style=STYLE)


def _actions(state: CasebookState) -> list[Action]:
    def leading_to(label: str, keys: str, choice: _Choice, note: str = "") -> Action:
        shape = Shape(words=f"{label}\n{note}", group="Cases") if note else Shape()
        return Action(label, keys, answer=choice, note=note, shape=shape)

    player, begun = state.player, state.files.unfinished()
    number = begun[0] if begun else player.next_case
    label = "First case" if player.place is None else "Next case"
    about = "Learn how to play" if number in TEACHING_CASES else f"Grade {grade_of(number)}"
    daily = f"Grade {grade_of(of_the_day(today()))}"
    if player.record.result(today()):
        daily = "Done! See your result"
    who = "Change player" if player.name else "Add your name"
    return [
        leading_to(
            "Continue" if begun else label, "C", partial(play_on, state), f"Case {number}. {about}"
        ),
        leading_to("Today's case", "D", lambda: open_day(state, today()), daily),
        leading_to("Choose a grade", "G", partial(_choose_case, state)),
        leading_to("Calendar", "A", partial(open_calendar, state)),
        leading_to(who, "Y", partial(choose_player, state)),
        Action("Exit", "X ESC CTRL-C"),
    ]


def _choose_case(state: CasebookState) -> Dialogue[None]:
    def ask_number() -> Dialogue[int | date | None]:
        question = f"Which case? They go from 0 to {CASES - 1}."
        return breakable(state.micro, ask_text(state.micro, question, 10, parse_case, STYLE))

    lessons = Action("Lessons", "L", answer=TEACHING_CASES[0])
    match (yield from ask_grade(state, [Action("By number", "N", ask_number), lessons])):
        case True:
            yield from play(state, state.next_case)
        case int(number):
            yield from play(state, number)
        case date() as day:
            yield from open_day(state, day)
