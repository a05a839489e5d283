"""Draws the information area: name, clock, puzzle, buttons, and a caption or a hint."""

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.screens.sherlock.look import legible
from retrocluedo.screens.sherlock.play.captions import caption, hint_words, verdict_caption
from retrocluedo.screens.sherlock.play.layout import (
    CAPTION,
    CLOSE_HINT,
    HINT_BOX,
    PANEL,
    VERDICT_CAPTION,
    Command,
)
from retrocluedo.screens.sherlock.play.scene import Scene
from retrocluedo.screens.sherlock.widgets.page import draw_framed
from retrocluedo.sherlock.arrangement import Bin
from retrocluedo.sherlock.attempt import Mistake
from retrocluedo.sherlock.hints import Hint
from retrocluedo.sherlock.time_limit import clock_text
from retrocluedo.sherlock.wording import Sentence
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import Button
from retrocluedo.ui.style import bevel, window

_LEFT, _RIGHT = PANEL.x + 4, PANEL.right - 3
_PITCH = 9


def draw_panel(screen: Framebuffer, scene: Scene) -> None:
    style = scene.look.style
    bevel(screen, PANEL, style.panel, style)
    time = clock_text(scene.attempt.clock)
    clock = screen.text(time, _RIGHT, PANEL.y + 2, style.heading, WIDE, Align.RIGHT)
    screen.text(prose.shortened(scene.name, clock.x - _LEFT - 2), _LEFT, clock.y, style.heading)
    if scene.hint:
        _draw_hint(screen, scene, scene.hint)
        return
    _draw_puzzle_line(screen, scene, clock.y + _PITCH)
    if scene.attempt.verdict:
        _draw_words(screen, scene, VERDICT_CAPTION, verdict_caption(scene), Colour.BLACK)
        return
    _draw_words(screen, scene, CAPTION, caption(scene), Colour.BLACK)
    for command in Command:
        button = _button(scene, command)
        button.draw(screen, style, focused=scene.spot is command, held=scene.held is command)


def draw_paused(screen: Framebuffer, scene: Scene) -> None:
    style = scene.look.style
    scene.look.clear(screen)
    box = SCREEN.centred(200, 84)
    window(screen, box, style)
    frame = Box(box.x + 12, box.y + 18, 48, 48)
    draw_framed(screen, frame, art("sherlock/logo")["hourglass"], style)
    words = Box(frame.right + 8, box.y + 47, 122, 27)
    middle = words.x + words.width // 2
    screen.text("PAUSED", middle, box.y + 18, style.heading, WIDE, Align.CENTRE)
    time = clock_text(scene.attempt.clock)
    screen.text(time, middle, box.y + 31, style.text, WIDE, Align.CENTRE)
    said = "The clock waits until you come back to this window."
    prose.write(screen, words, said, style.text, align=Align.CENTRE, pitch=_PITCH)


def _draw_puzzle_line(screen: Framebuffer, scene: Scene, y: int) -> None:
    attempt, pen = scene.attempt, scene.look.style.text
    kind = "Practice" if attempt.practice else "Puzzle"
    screen.text(f"{kind} {attempt.puzzle.number}", _LEFT, y, pen)
    screen.text(f"Grade {attempt.puzzle.grade}", _LEFT + 68, y, pen)
    if aside := attempt.arrangement.count(Bin.OTHER):
        screen.text(f"{aside} aside", _RIGHT, y, pen, align=Align.RIGHT)


def _draw_hint(screen: Framebuffer, scene: Scene, hint: Hint | Mistake) -> None:
    style = scene.look.style
    _draw_words(screen, scene, HINT_BOX, hint_words(hint), Colour.IVORY)
    button = _button(scene, Command.HINT)
    button.draw(screen, style, focused=True)
    prompt = "again rewinds" if isinstance(hint, Mistake) else "again carries it out"
    screen.text(prompt, button.box.right + 4, button.box.y + 3, style.text)
    Button("CLOSE", CLOSE_HINT).draw(screen, style)


def _button(scene: Scene, command: Command) -> Button:
    label = "QUIT" if command is Command.MENU and scene.tournament else command.name
    pushed = command is Command.OTHER_CLUES and scene.bin is Bin.OTHER
    return Button(label.replace("_", " "), command.box, (label[0],), pushed)


def _draw_words(
    screen: Framebuffer, scene: Scene, box: Box, said: Sentence, ground: Colour
) -> None:
    """Half way down the box."""
    screen.fill(box, ground)
    words, width = scene.look.illustrated(said), box.width - 3
    top = 2 + max(box.height - 2 - prose.height(words, width, pitch=_PITCH), 0) // 2
    inside = Box(box.x + 2, box.y + top, width, box.height - top)
    prose.write(screen, inside, words, legible(Colour.BLACK, ground), pitch=_PITCH)
