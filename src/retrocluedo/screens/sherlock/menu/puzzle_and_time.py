"""The PUZZLE and TIME boxes."""

from retrocluedo.errors import InputError
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Event, Key
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.sherlock.menu.main_view import Mode
from retrocluedo.screens.sherlock.widgets.page import draw_well, underline_pushed
from retrocluedo.sherlock.catalogue import Puzzle, making, making_next, puzzle
from retrocluedo.sherlock.catalogue.grading import GRADES
from retrocluedo.sherlock.play.time_limit import clock_text, parse_limit
from retrocluedo.sherlock.series import PuzzleId, Series, number_of, parse_id, series_of
from retrocluedo.ui import dialogs, prose
from retrocluedo.ui.buttons import BUTTON_KEYS, Button, Buttons
from retrocluedo.ui.entry import TextEntry
from retrocluedo.ui.flow import interruptible, spread
from retrocluedo.ui.style import Style, window
from retrocluedo.work import Work

_BOX = SCREEN.centred(240, 112).inset(0, -16).moved(0, -16)
_INSIDE = _BOX.inset(9)
_FIELD = _INSIDE.centred(72, 14)._replace(y=_INSIDE.y + 44)
_OK, _RANDOM, _CANCEL = (
    Button(label, Box(_INSIDE.x + 24 + 60 * index, _INSIDE.bottom - 14, 54, 14), keys)
    for index, (label, keys) in enumerate((("OK", ()), ("RANDOM", ("R",)), ("CANCEL", ("ESC",))))
)
_KEYS: KeyHelp = (("0 to 9", "Type a number"), ("DEL", "Rub out"), *BUTTON_KEYS, ("ESC", "Cancel"))
_ABOUT = {
    Series.THREE: "Three rows of three: a first case.",
    Series.FOUR: "Four rows of four.",
    Series.FIVE: "Five rows of five.",
    Series.CLASSIC: "Six rows of six, one clue at a time.",
    Series.EXPERT: "Six rows of six, where you must also suppose.",
}


def ask_number(micro: Micro, style: Style, mode: Mode) -> Dialogue[None]:
    """A puzzle is picked in a series: by its number, by its grade or by chance."""
    current, problem, entry = mode.number, "", TextEntry(7)

    def laid_out() -> list[Button]:
        chosen = series_of(current)
        grades = _row({f"GRADE {grade}": grade == mode.grade for grade in GRADES}, 87)
        series = _row({series.label: series is chosen for series in Series}, 0)
        return [_OK, _RANDOM, _CANCEL, *grades, *series]

    def draw(screen: Framebuffer) -> None:
        def say(words: str, top: int, pen: Colour) -> None:
            line = Box(_INSIDE.x, _INSIDE.y + top, _INSIDE.width, 8)
            prose.write(screen, line, words, pen, align=Align.CENTRE)

        window(screen, _BOX, style)
        say(_ABOUT[series_of(current)], 18, style.heading)
        say(f"Type a puzzle's number, to play in place of {number_of(current)}.", 32, style.text)
        draw_well(screen, _FIELD, style)
        entry.draw(screen, _FIELD.inset(4, 3), Colour.WHITE)
        say(problem, 62, style.heading)
        say("Or keep to a grade. 1 is the gentlest.", 75, style.text)
        buttons.draw(screen, style)
        underline_pushed(screen, buttons.buttons, style)

    buttons = Buttons(laid_out())
    with micro.showing(draw, _KEYS):
        while (button := buttons.handle(event := (yield))) is not _CANCEL:
            if button and button.label.lower() in [*Series]:
                current = mode.place_in(Series(button.label.lower()))
                buttons.buttons, buttons.focus, problem = laid_out(), 0, ""
                micro.speaker.play("click")
            elif button is _OK and not entry.text and current == mode.number:
                return
            elif button:
                try:
                    problem = "Making the puzzle…"
                    picking = _picked(micro, button, entry.text, current, mode.grade)
                    if picked := (yield from interruptible(spread(micro, picking), _is_cancel)):
                        mode.set_number(picked[0].id, picked[1])
                    return
                except InputError as error:
                    micro.speaker.play("beep")
                    problem = str(error)
            elif isinstance(event, Key) and (event.text or event.name == "DEL"):
                buttons.focus = 0
                if not entry.edit(event):
                    micro.speaker.play("beep")


def _is_cancel(event: Event) -> bool:
    return isinstance(event, Key) and event.name in _CANCEL.keys


def _row(pushed: dict[str, bool], top: int) -> list[Button]:
    first = Box(_INSIDE.x, _INSIDE.y + top, 42, 14)
    return [
        Button(label, first.moved(45 * index, 0), pushed=pushed[label])
        for index, label in enumerate(pushed)
    ]


def ask_limit(micro: Micro, style: Style, mode: Mode) -> Dialogue[None]:
    current, set_limit = mode.limit, mode.set_limit
    now = f"Puzzle {mode.number} is of grade {puzzle(mode.number).grade}. "
    now += f"The limit is {clock_text(current)}." if current else "There is no limit."
    choices = {"NO LIMIT": ("N",), "COUNT DOWN": ("C",), "CANCEL": ("ESC",)}
    question = f"{now}\nWhen a count down reaches zero, you lose."
    answer = yield from dialogs.choose(micro, question, choices, style, focus=int(not current))
    if answer == "NO LIMIT":
        set_limit(None)
    elif answer == "COUNT DOWN":
        question = f"{now}\nType the time allowed, as HH:MM:SS or in minutes."
        if limit := (yield from dialogs.ask(micro, question, TextEntry(12), parse_limit, style)):
            set_limit(limit)


def _picked(
    micro: Micro, button: Button, typed: str, current: PuzzleId, grade: int | None
) -> Work[tuple[Puzzle, int | None]]:
    """The puzzle, and the grade to keep to. A number, typed or random, ends any such choice."""
    series = series_of(current)
    if button is _RANDOM:
        return (yield from making(series.random_id(micro.rng))), None
    if button is not _OK:
        grade = int(button.label.split()[-1])
        return (yield from making_next(current, grade)), grade
    if typed:
        return (yield from making(parse_id(typed, series))), None
    made = yield from making(current)
    if grade and made.grade != grade:
        return (yield from making_next(current, grade)), grade
    return made, grade
