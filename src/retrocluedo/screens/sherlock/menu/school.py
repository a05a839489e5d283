"""SCHOOL: the list of lessons, and playing them one after another."""

from msgspec import structs

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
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
    lessons = [
        Action(
            f"Lesson {n}",
            str(n),
            answer=n - 1,
            shown=f"LESSON {n}",
            note="learnt" if n - 1 in passed else "",
        )
        for n in range(1, len(LESSONS) + 1)
    ]
    placed = [*zip(lessons, _BUTTONS, strict=True), (Action("Done", "D ESC CTRL-C"), _DONE)]
    buttons = Buttons(placed, min({*range(len(LESSONS))} - passed, default=0))

    def draw(screen: Framebuffer) -> None:
        draw_page(screen, look, "SCHOOL", "Each lesson is a puzzle of a minute or two")
        for number, (lesson, button) in enumerate(zip(LESSONS, _BUTTONS, strict=True)):
            frame = button._replace(y=button.y - 57, height=44)
            what_if = lesson is LESSONS[-1]
            picture = clue_sprite(lesson.puzzle.clues[0], look.images)
            draw_framed(
                screen, frame, art("sherlock/signs")["query"] if what_if else picture, look.style
            )
            prose.write(
                screen,
                frame._replace(y=frame.bottom + 3).inset(-2, 0),
                lesson.title,
                look.style.text,
                align=Align.CENTRE,
            )
            if number in passed:
                screen.fill(Box(frame.right - 12, frame.y + 1, 11, 11), Colour.BLACK)
                screen.blit(art("sherlock/signs")["star"], frame.right - 11, frame.y + 2)
        screen.text(
            f"Learnt: {len(passed)} of {len(LESSONS)}", LEFT, _DONE.y + 3, look.style.heading
        )

    return ask(state.micro, Page("School", [buttons], draw, style=look.style))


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
