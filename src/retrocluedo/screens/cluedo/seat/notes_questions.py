"""The two questions that the notes ask, each within the private panel."""

from string import ascii_uppercase, digits

from retrocluedo.cluedo.notes.marks import Assist
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.layers import Draw
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.ui import CHOOSING, Action, Field, Keys, Rows, Shape

_QUESTION = panel.INSIDE._replace(y=18, height=27)
_ANSWERS = panel.INSIDE._replace(y=50, height=39)
_ABOUT = panel.INSIDE._replace(y=98, height=72)
_LETTER = Box(panel.MIDDLE - 14, 50, 28, 13)
_BACK = Action("Back", "ESC")
_ASSISTS = {
    Assist.BLANK: ("Nothing", "You make every mark yourself."),
    Assist.RECORD: ("What I see", "Your own cards, the cards that you are shown, and who passes."),
    Assist.DEDUCE: ("All they can work out", "What you see, and all that follows from it."),
}


def ask_assist(display: Display, now: Assist, left: Draw) -> Dialogue[Assist | None]:
    title = "Auto-fill"
    answers = [
        Action(label, str(key), answer=assist, chosen=assist is now, about=about)
        for key, (assist, (label, about)) in enumerate(_ASSISTS.items(), 1)
    ]
    rows = Rows(answers, _ANSWERS, 13, cursor=[*_ASSISTS].index(now), draw_row=panel.ON_PAPER)

    def draw(screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, title)
        panel.say(screen, "What shall your notes fill in for you?", _QUESTION, Colour.BLACK)
        panel.say(screen, answers[rows.cursor].about, _ABOUT, Colour.MAROON)

    return display.ask_beside(left, title, [rows, panel.paper_bar([CHOOSING, _BACK])], draw)


def ask_letter(display: Display, left: Draw) -> Dialogue[str | None]:
    """For a player with no keyboard, and for the letters that are keys of the notes."""
    title = "Write a letter"
    # It has room to spare, since a full field beeps, and a secret must make no sound.
    field = Field(display.micro, "Letter", _LETTER, 2, on_edit=lambda: _keep_last(field))
    write = Action("Write it", "ENTER", lambda: field.value.strip())

    def draw(screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, title)
        question = "Type any letter or digit. It means whatever you like."
        panel.say(screen, question, _QUESTION, Colour.BLACK)

    return display.ask_beside(left, title, [field, panel.paper_bar([write, _BACK])], draw)


def choose_letter(display: Display, left: Draw) -> Dialogue[str | None]:
    """The same on a phone, where nothing can be typed."""
    title = "Write a letter"
    letters = [
        Action(letter, answer=letter, shape=Shape(group="Letters and digits"))
        for letter in ascii_uppercase + digits
    ]

    def draw(screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, title)
        panel.say(screen, "It means whatever you like.", _QUESTION, Colour.BLACK)

    return display.ask_beside(left, title, [Keys([*letters, _BACK])], draw)


def _keep_last(field: Field) -> None:
    field.value = field.value[-1:]
