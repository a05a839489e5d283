"""Draws the information area: name, clock, puzzle, buttons, and a caption or a hint."""

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.screens.sherlock.play.captions import caption, hint_words
from retrocluedo.screens.sherlock.play.layout import CAPTION, CLOSE_HINT, HINT_BOX, PANEL, Command
from retrocluedo.screens.sherlock.play.scene import Scene
from retrocluedo.sherlock.arrangement import Bin
from retrocluedo.sherlock.attempt import Mistake
from retrocluedo.sherlock.hints import Hint
from retrocluedo.sherlock.time_limit import clock_text
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import Button
from retrocluedo.ui.style import bevel, window

_LEFT, _RIGHT = PANEL.x + 4, PANEL.right - 3
_PITCH = 9


def draw_panel(screen: Framebuffer, scene: Scene) -> None:
    style = scene.look.style
    bevel(screen, PANEL, style.panel, style)
    time = clock_text(scene.attempt.clock)
    clock = screen.text(time, _RIGHT, PANEL.y + 3, style.heading, WIDE, Align.RIGHT)
    screen.text(prose.shortened(scene.name, clock.x - _LEFT - 2), _LEFT, clock.y, style.heading)
    if scene.hint:
        _draw_hint(screen, scene, scene.hint)
        return
    _draw_puzzle_line(screen, scene, clock.y + _PITCH)
    if scene.attempt.verdict:
        return
    screen.fill(CAPTION, Colour.BLACK)
    words = scene.look.illustrated(caption(scene))
    prose.write(screen, _inside(CAPTION), words, Colour.WHITE, pitch=_PITCH)
    for command in Command:
        button = _button(scene, command)
        button.draw(screen, style, focused=scene.spot is command, held=scene.held is command)


def draw_paused(screen: Framebuffer, scene: Scene) -> None:
    style = scene.look.style
    scene.look.clear(screen)
    box = SCREEN.centred(200, 84)
    window(screen, box, style)
    frame = Box(box.x + 12, box.y + 18, 48, 48)
    bevel(screen, frame, Colour.SKY, style, sunk=True)
    screen.blit(art("sherlock/logo")["hourglass"], frame.x + 8, frame.y + 8)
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
    screen.fill(HINT_BOX, Colour.IVORY)
    words = scene.look.illustrated(hint_words(hint))
    prose.write(screen, _inside(HINT_BOX), words, Colour.BLACK, pitch=_PITCH)
    button = _button(scene, Command.HINT)
    button.draw(screen, style, focused=True)
    offer = "again rewinds" if isinstance(hint, Mistake) else "again carries it out"
    screen.text(offer, button.box.right + 4, button.box.y + 2, style.text)
    Button("CLOSE", CLOSE_HINT).draw(screen, style)


def _button(scene: Scene, command: Command) -> Button:
    label = "QUIT" if command is Command.MENU and scene.tournament else command.name
    pushed = command is Command.OTHER_CLUES and scene.bin is Bin.OTHER
    return Button(label.replace("_", " "), command.box, (label[0],), pushed)


def _inside(box: Box) -> Box:
    return Box(box.x + 2, box.y + 2, box.width - 3, box.height - 2)
