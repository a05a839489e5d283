"""One lesson: the board, the step's clues beside it, and below them what the teacher says."""

from collections.abc import Callable
from functools import partial

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.play.celebration import FRAMES, draw_confetti
from retrocluedo.screens.sherlock.school.board import BOARD, LessonBoard
from retrocluedo.screens.sherlock.school.clue_card import draw_clue_strip, draw_clues
from retrocluedo.sherlock.play.lesson_attempt import Judgement, LessonAttempt
from retrocluedo.sherlock.play.school import LESSONS, Lesson, LessonMark, Task, Verb
from retrocluedo.sherlock.reasoning.wording import Sentence
from retrocluedo.ui import Action, Buttons, ByEar, Page, ask, prose
from retrocluedo.ui.press_filter import SLOW_DOUBLE, guard_double_key
from retrocluedo.ui.style import bevel

_TOP, _LEAVE = SCREEN._replace(height=15), Box(274, 1, 43, 13)
_CLUES = Box(BOARD.right, BOARD.y, 320 - BOARD.right, BOARD.height)
_PANEL = Box(0, BOARD.bottom, 320, 200 - BOARD.bottom)
_REPLY, _SAY, _HOW = Box(2, 131, 316, 20), Box(2, 151, 316, 29), Box(7, 181, 306, 18)
_STRIP = _PANEL._replace(width=BOARD.width, height=40)
"""A finger is shown the clues here, since it has the teacher's words as text."""
_BUTTON = Box(110, 181, 100, 17)
_PITCH = 9

_REPLIES = {
    Judgement.RIGHT: (Colour.GREEN, "tick"),
    Judgement.ALSO_TRUE: (Colour.TEAL, "star"),
    Judgement.GUESS: (Colour.MAROON, "cross"),
    Judgement.FALSE: (Colour.MAROON, "cross"),
    Judgement.NO_MOVE: (Colour.TEAL, "arrow"),
}
_WITH_A_MOUSE = {
    Verb.PLACE: "To place a picture, click it.\nOr go to it with the arrow keys, and press ENTER.",
    Verb.REMOVE: "To remove a picture, click it with the RIGHT mouse button.\n"
    "Or go to it with the arrow keys, and press SPACE.",
}
_EITHER_WITH_A_MOUSE = "Click or ENTER places a picture.\nRight click or SPACE removes one."
_WITH_A_FINGER = "Tap a square, then a picture in the {} row."


def take_lesson(
    micro: Micro, look: Look, lesson: Lesson, on_learnt: Callable[[], None]
) -> Dialogue[bool]:
    """Whether the player learnt it, and asked to go on."""
    screen = _LessonScreen(micro, look, lesson)
    guard_double_key(micro, SLOW_DOUBLE)
    yield from screen.teach()
    if not screen.attempt.learnt:
        return False
    on_learnt()
    return (yield from screen.celebrate())


class _LessonScreen:
    def __init__(self, micro: Micro, look: Look, lesson: Lesson) -> None:
        self._micro, self._look, self._lesson = micro, look, lesson
        self.attempt = LessonAttempt(lesson)
        self._board = LessonBoard(micro, look, self.attempt)
        self._number = LESSONS.index(lesson) + 1
        self._leave = Action("Leave the lesson", "L ESC CTRL-C", answer=False, shown="LEAVE")
        self._cheer = 0 if micro.monitor.still else FRAMES

    def teach(self) -> Dialogue[None]:
        """Until the lesson is learnt or left."""
        attempt = self.attempt

        def press(does: Callable[[], None]) -> None:
            does()
            guard_double_key(self._micro)

        asked_for: dict[object, Action] = {
            Task.SUPPOSE: Action("Suppose", "S ENTER", partial(press, attempt.suppose)),
            Task.RULE_OUT: Action("Rule out", "X ENTER", partial(press, attempt.rule_out)),
        }

        def buttons() -> list[tuple[Action, Box]]:
            action = asked_for.get(attempt.step.move)
            return [*([(action, _BUTTON)] if action else []), (self._leave, _LEAVE)]

        page = Page(
            f"Lesson {self._number}: {self._lesson.title}",
            [self._board, Buttons(buttons, cursor=None)],
            self._draw_step,
            style=self._look.style,
        )
        return ask(self._micro, page)

    def celebrate(self) -> Dialogue[bool]:
        micro = self._micro

        def animate() -> None:
            if self._cheer:
                self._cheer -= 1
                micro.refresh()

        label = "Play a puzzle" if self._lesson is LESSONS[-1] else "Next lesson"
        onward = Action(label, label[0], answer=True), _BUTTON.inset(-10, 0)
        page = Page(
            f"Lesson {self._number} is learnt",
            [Buttons([onward, (self._leave, _LEAVE)])],
            self._draw_learnt,
            style=self._look.style,
            each_frame=animate,
        )
        micro.speaker.play("sherlock_solved")
        guard_double_key(micro, SLOW_DOUBLE)
        goes_on: bool = yield from ask(micro, page)
        micro.speaker.hush()
        return goes_on

    # Drawing. The words are drawn in the order in which they should be heard.

    def _draw_step(self, screen: Framebuffer) -> None:
        step = self.attempt.step
        self._draw_frame(screen)
        self._draw_say(screen, step.say)
        draw_clues(screen, _CLUES, self._look, step.clues)
        if screen.by_finger:
            draw_clue_strip(screen, _STRIP, self._look, step.clues)
        screen.part(BOARD._replace(height=_STRIP.bottom - BOARD.y))
        style = self._look.style
        pen = style.heading if self.attempt.misses else style.text
        prose.write(screen, _HOW, self._how(), pen, align=Align.CENTRE, pitch=9)
        if step.move in (Task.SUPPOSE, Task.RULE_OUT):
            screen.outline(_BUTTON.inset(-1), style.focus)  # ENTER works it.
        screen.describe(ByEar(f"Step {self.attempt.steps_done + 1} of {len(self._lesson.steps)}."))

    def _draw_learnt(self, screen: Framebuffer) -> None:
        self._draw_frame(screen)
        if self._lesson is LESSONS[-1]:
            words = "That was the last lesson. Now for a real puzzle, with three rows!"
        else:
            words = f"Next comes lesson {self._number + 1}: {LESSONS[self._number].title.upper()}"
        self._draw_say(screen, (words,))
        screen.part(BOARD._replace(width=SCREEN.width))
        with screen.undescribed():
            self._board.draw_pictures(screen)
            screen.blit_centred(art("sherlock/signs")["star"].enlarged(6), _CLUES.moved(0, -10))
            draw_confetti(screen, self._cheer, avoiding=_PANEL)
            self._draw_top(screen)
            strip = _CLUES.centred(80, 12).moved(0, 34)
            screen.fill(strip, self._look.style.panel)
            x, pen = strip.centred(0, 0).x, self._look.style.heading
            screen.text("LEARNT!", x, strip.y + 2, pen, WIDE, Align.CENTRE)

    def _draw_frame(self, screen: Framebuffer) -> None:
        look = self._look
        look.clear(screen)
        for box in _CLUES, _PANEL:
            bevel(screen, box, look.style.panel, look.style)
        with screen.undescribed():
            self._draw_top(screen)
        if reply := self.attempt.reply:
            self._draw_reply(screen, reply.judgement, reply.words)

    def _draw_top(self, screen: Framebuffer) -> None:
        """The title, and a box for each step, which is filled once it is done."""
        style = self._look.style
        bevel(screen, _TOP, style.panel, style)
        screen.text(f"{self._number}. {self._lesson.title.upper()}", 5, 4, style.heading, WIDE)
        for index in range(len(self._lesson.steps)):
            box = Box(BOARD.right + 10 * index + 4, 4, 7, 7)
            if index < self.attempt.steps_done:
                screen.fill(box, style.heading)
            else:
                screen.outline(box, style.text)

    def _draw_reply(self, screen: Framebuffer, judgement: Judgement, words: Sentence) -> None:
        ground, sign = _REPLIES[judgement]
        screen.fill(_REPLY, ground)
        screen.blit_centred(art("sherlock/signs")[sign], _REPLY._replace(width=16))
        beside = _REPLY._replace(x=_REPLY.x + 16, width=_REPLY.width - 18)
        self._write(screen, beside, words, Colour.WHITE)

    def _draw_say(self, screen: Framebuffer, words: Sentence) -> None:
        card = _SAY if self.attempt.reply else _REPLY._replace(height=_SAY.bottom - _REPLY.y)
        screen.fill(card, Colour.IVORY)
        self._write(screen, card.inset(4, 0), words, Colour.BLACK)

    def _how(self) -> str:
        """How the step's move is made, with whatever the player has."""
        move, by_finger = self.attempt.step.move, self._micro.by_finger
        if isinstance(move, LessonMark):
            return (
                _WITH_A_FINGER.format(move.verb.title()) if by_finger else _WITH_A_MOUSE[move.verb]
            )
        if move is Task.FINISH:
            return _WITH_A_FINGER.format("Place or Remove") if by_finger else _EITHER_WITH_A_MOUSE
        return ""

    def _write(self, screen: Framebuffer, box: Box, words: Sentence, pen: Colour) -> None:
        """Half way down the box."""
        named = self._look.named_if_room(words, box.width, box.height // _PITCH)
        top = max(box.height - prose.height(named, box.width, pitch=_PITCH), 0) // 2 + 1
        inside = box._replace(y=box.y + top, height=box.height - top)
        prose.write(screen, inside, named, pen, pitch=_PITCH)
