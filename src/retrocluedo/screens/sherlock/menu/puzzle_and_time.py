"""The PUZZLE and TIME boxes."""

from collections.abc import Callable

from retrocluedo.errors import InputError
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.sherlock.widgets.page import draw_well
from retrocluedo.sherlock.catalogue import PUZZLES, next_of_grade
from retrocluedo.sherlock.grading import GRADES
from retrocluedo.sherlock.players import parse_number
from retrocluedo.sherlock.time_limit import clock_text, parse_limit
from retrocluedo.ui import dialogs, prose
from retrocluedo.ui.buttons import BUTTON_KEYS, Button, Buttons
from retrocluedo.ui.entry import TextEntry
from retrocluedo.ui.style import Style, window

_BOX = SCREEN.centred(240, 112)
_INSIDE = _BOX.inset(9)
_FIELD = _INSIDE.centred(72, 14)._replace(y=_INSIDE.y + 12)
_GRADES = {
    Button(f"GRADE {grade}", Box(_INSIDE.x + 45 * index, _INSIDE.y + 55, 42, 14)): grade
    for index, grade in enumerate(GRADES)
}
_OK, _RANDOM, _CANCEL = (
    Button(label, Box(_INSIDE.x + 24 + 60 * index, _INSIDE.bottom - 14, 54, 14), keys)
    for index, (label, keys) in enumerate((("OK", ()), ("RANDOM", ("R",)), ("CANCEL", ("ESC",))))
)
_KEYS: KeyHelp = (("0 to 9", "Type a number"), ("DEL", "Rub out"), *BUTTON_KEYS, ("ESC", "Cancel"))


def ask_number(
    micro: Micro, style: Style, current: int, set_number: Callable[[int], None]
) -> Dialogue[None]:
    """A puzzle is picked by its number, by its grade or by chance."""
    entry, buttons = TextEntry(7), Buttons([_OK, _RANDOM, _CANCEL, *_GRADES])
    problem = ""

    def draw(screen: Framebuffer) -> None:
        def say(words: str, top: int, pen: Colour) -> None:
            line = Box(_INSIDE.x, _INSIDE.y + top, _INSIDE.width, 8)
            prose.write(screen, line, words, pen, align=Align.CENTRE)

        window(screen, _BOX, style)
        say(f"Type a puzzle's number, to play in place of {current}.", 0, style.text)
        draw_well(screen, _FIELD, style)
        entry.draw(screen, _FIELD.inset(4, 3), Colour.WHITE)
        say(problem, 30, style.heading)
        say("Or take the next of a grade. 1 is the gentlest.", 43, style.text)
        buttons.draw(screen, style)

    with micro.showing(draw, _KEYS):
        while True:
            event = yield
            if button := buttons.handle(event):
                if button is _CANCEL or (button is _OK and not entry.text):
                    return
                try:
                    set_number(_picked(micro, button, entry.text, current))
                    return
                except InputError as error:
                    micro.speaker.play("beep")
                    problem = str(error)
            elif isinstance(event, Key) and (event.text or event.name == "DEL"):
                buttons.focus = 0
                if not entry.edit(event):
                    micro.speaker.play("beep")


def ask_limit(
    micro: Micro, style: Style, current: int | None, set_limit: Callable[[int | None], None]
) -> Dialogue[None]:
    now = f"The limit is {clock_text(current)}." if current else "There is no limit."
    choices = {"NO LIMIT": ("N",), "COUNT DOWN": ("C",), "CANCEL": ("ESC",)}
    question = f"{now}\nWhen a count down reaches zero, you lose."
    answer = yield from dialogs.choose(micro, question, choices, style, focus=int(not current))
    if answer == "NO LIMIT":
        set_limit(None)
    elif answer == "COUNT DOWN":
        question = f"{now}\nType the time allowed, as HH:MM:SS or in minutes."
        if limit := (yield from dialogs.ask(micro, question, TextEntry(12), parse_limit, style)):
            set_limit(limit)


def _picked(micro: Micro, button: Button, typed: str, current: int) -> int:
    if button in _GRADES:
        return next_of_grade(current, _GRADES[button])
    if button is _RANDOM:
        return micro.rng.randrange(PUZZLES)
    return parse_number(typed)
