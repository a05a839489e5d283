"""SCHOOL: the list of lessons, and playing them one after another."""

from msgspec import structs

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.menu.single import SingleMode
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.play import Ending, Terms, play
from retrocluedo.screens.sherlock.widgets.clue_art import clue_sprite
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_framed, draw_page
from retrocluedo.sherlock.play.attempt import Attempt, Verdict
from retrocluedo.sherlock.play.school import LESSONS
from retrocluedo.sherlock.series import Series
from retrocluedo.storage.sherlock.saves import PuzzleKey
from retrocluedo.ui import Action, Buttons, Page, ask, prose

_ACROSS = 4
_BUTTONS = [
    Box(LEFT + 75 * (index % _ACROSS), 80 + 76 * (index // _ACROSS), 70, 14)
    for index in range(len(LESSONS))
]
_DONE = Box(RIGHT - 70, 176, 70, 14)


def attend_school(state: MenuState) -> Dialogue[None]:
    first = yield from _pick_lesson(state)
    if first is None:
        return
    for number in range(first, len(LESSONS)):
        if (yield from _take_lesson(state, number)) is not Ending.NEXT:
            return
    yield from _play_small_board(state)


def _pick_lesson(state: MenuState) -> Dialogue[int | None]:
    look, passed = state.current.look, state.current.player.lessons

    def button(number: int) -> Action:
        label, title = f"Lesson {number + 1}", LESSONS[number].title
        note = f"{title}, learnt" if number in passed else title
        return Action(label, str(number + 1), answer=number, shown=label.upper(), note=note)

    def draw(screen: Framebuffer) -> None:
        draw_page(screen, look, "SCHOOL", "Each lesson is a puzzle of a minute or two")
        for number in range(len(LESSONS)):
            _draw_lesson(screen, look, number, number in passed)
        learnt = f"Learnt: {len(passed)} of {len(LESSONS)}"
        screen.text(learnt, LEFT, _DONE.y + 3, look.style.heading)

    lessons = [(button(number), box) for number, box in enumerate(_BUTTONS)]
    first_unlearnt = min({*range(len(LESSONS))} - passed, default=0)
    buttons = Buttons([*lessons, (Action("Done", "D ESC CTRL-C"), _DONE)], first_unlearnt)
    return ask(state.micro, Page("School", [buttons], draw, style=look.style))


def _draw_lesson(screen: Framebuffer, look: Look, number: int, learnt: bool) -> None:
    """Above its button. Its picture is its first clue, or for the what-if a question mark."""
    lesson, signs = LESSONS[number], art("sherlock/signs")
    frame = _BUTTONS[number].moved(0, -57)._replace(height=44)
    clue = clue_sprite(lesson.puzzle.clues[0], look.images)
    draw_framed(screen, frame, signs["query"] if lesson is LESSONS[-1] else clue, look.style)
    below = frame._replace(y=frame.bottom + 3).inset(-2, 0)
    prose.write(screen, below, lesson.title, look.style.text, align=Align.CENTRE)
    if learnt:
        screen.fill(Box(frame.right - 12, frame.y + 1, 11, 11), Colour.BLACK)
        screen.blit(signs["star"], frame.right - 11, frame.y + 2)


def _take_lesson(state: MenuState, number: int) -> Dialogue[Ending]:
    """It has no time limit, and stays out of the player's record."""
    current, lesson = state.current, LESSONS[number]
    attempt = Attempt(lesson.puzzle)

    def save() -> None:
        if attempt.verdict is Verdict.SOLVED and number not in current.player.lessons:
            current.file.update(lambda now: structs.replace(now, lessons=now.lessons | {number}))

    return play(state.micro, attempt, Terms(current.name, current.look, lesson=lesson), save)


def _play_small_board(state: MenuState) -> Dialogue[None]:
    """It becomes the player's own series, unless they have begun or won a puzzle of another."""
    current, own = state.current, PuzzleKey(state.current.id)
    small = current.player.place_in(Series.THREE)
    if state.puzzle_store.load(own) or current.player.record.won:
        yield from SingleMode(state).play_number(small)
    else:
        current.go_to(small, None)
        state.key = own
        state.lineup_file.play_single_for_now()
        yield from SingleMode(state).play()
