"""The verdict, on a card over the clues, with the board left in view beside it."""

from collections.abc import Callable

from retrocluedo.machine.art import art
from retrocluedo.machine.events import Dialogue, Event, Tick
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.play.celebration import FRAMES, draw_confetti
from retrocluedo.screens.sherlock.play.layout import PANEL
from retrocluedo.screens.sherlock.play.scene import Ending, Scene
from retrocluedo.screens.sherlock.play.view import draw_scene
from retrocluedo.screens.sherlock.play.win_card import draw_win
from retrocluedo.screens.sherlock.widgets.clue_art import clue_sprite
from retrocluedo.screens.sherlock.widgets.page import draw_framed
from retrocluedo.sherlock.play.attempt import Verdict
from retrocluedo.sherlock.play.school import LESSONS
from retrocluedo.sherlock.reasoning.wording import describe
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import BUTTON_KEYS, Button, Buttons
from retrocluedo.ui.flow import intercepted
from retrocluedo.ui.style import window

_HEADINGS = {
    Verdict.SOLVED: "SOLVED!",
    Verdict.WRONG: "NOT RIGHT",
    Verdict.OUT_OF_TIME: "OUT OF TIME",
    Verdict.GIVEN_UP: "GIVEN UP",
}
_LEAVE = "ESC", "CTRL-C"
_CHOICES = {
    "NEXT PUZZLE": (("N",), "Go on to the next puzzle"),
    "NEXT LESSON": (("N",), "Go on to the next lesson"),
    "PLAY ON": (("P",), "Play on as practice"),
    "SOLUTION": (("S",), "Show the solution, or your own board again"),
    "MENU": (("M", *_LEAVE), "Menu"),
    "DONE": (("D", *_LEAVE), "End your turn"),
}


def show_verdict(micro: Micro, scene: Scene, save: Callable[[], None]) -> Dialogue[Ending | None]:
    """How the player leaves, or None to play on as practice."""
    won, labels = scene.attempt.verdict is Verdict.SOLVED, _labels(scene)
    buttons = Buttons(_row(labels, scene))
    keys = [(", ".join(_CHOICES[label][0]), _CHOICES[label][1]) for label in labels]

    def draw(screen: Framebuffer) -> None:
        draw_scene(screen, scene, None)
        draw_confetti(screen, scene.cheer, avoiding=scene.layout.in_panel(PANEL))
        _draw_card(screen, scene)
        buttons.draw(screen, scene.look.style)

    def celebrate(event: Event) -> bool:
        if isinstance(event, Tick) and scene.cheer:
            scene.cheer -= 1
            micro.refresh()
        return False

    scene.spot, scene.cheer = None, FRAMES * won
    scene.revealed = scene.attempt.verdict is Verdict.GIVEN_UP
    with micro.showing(draw, [*keys, *BUTTON_KEYS], whole=True):
        micro.forget_input()
        micro.speaker.play("sherlock_solved" if won else "sherlock_lost")
        while (
            label := (yield from intercepted(buttons.choose(micro), celebrate)).label
        ) == "SOLUTION":
            scene.revealed, scene.attempt.solution_shown = not scene.revealed, True
            save()
            buttons.buttons = _row(labels, scene)
    micro.speaker.hush()
    return None if label == "PLAY ON" else Ending.NEXT if "NEXT" in label else Ending.MENU


def _labels(scene: Scene) -> tuple[str, ...]:
    if scene.terms.tournament:
        return ("DONE",)
    if scene.attempt.verdict not in (Verdict.SOLVED, Verdict.GIVEN_UP):
        return "PLAY ON", "SOLUTION", "MENU"
    return "NEXT LESSON" if scene.terms.lesson in LESSONS[:-1] else "NEXT PUZZLE", "MENU"


def _card(scene: Scene) -> Box:
    """Over the clues. It reaches down as far as the panel does."""
    left = scene.layout.board.right + 1
    return Box(left, 0, SCREEN.width - left, scene.layout.in_panel(PANEL).bottom)


def _row(labels: tuple[str, ...], scene: Scene) -> list[Button]:
    """Side by side, or on a tall card one above another."""
    card = _card(scene)
    foot = card.inset(9)._replace(y=card.bottom - 23, height=14)
    if card.height == SCREEN.height:
        boxes = [foot.moved(0, -17 * above) for above in reversed(range(len(labels)))]
    else:
        pitch = (foot.width + 4) // max(len(labels), 2)
        first = foot.centred(pitch * len(labels) - 4, 14)._replace(width=pitch - 4)
        boxes = [first.moved(pitch * index, 0) for index in range(len(labels))]
    return [
        Button(label, box, _CHOICES[label][0], pushed=label == "SOLUTION" and scene.revealed)
        for label, box in zip(labels, boxes, strict=True)
    ]


def _draw_card(screen: Framebuffer, scene: Scene) -> None:
    attempt, look, card = scene.attempt, scene.look, _card(scene)
    assert attempt.verdict
    window(screen, card, look.style)
    heading = _HEADINGS[attempt.verdict]
    screen.text(heading, card.centred(0, 0).x, 11, look.style.heading, WIDE, Align.CENTRE)
    inside = card.inset(9)._replace(y=24, height=card.height - 48)
    if attempt.verdict is Verdict.SOLVED:
        draw_win(screen, scene, inside)
        return
    words: list[prose.Part]
    if attempt.verdict is Verdict.WRONG:
        clue = attempt.broken_clue()
        picture = clue_sprite(clue, look.images)
        words = look.illustrated(("Your board breaks this clue:\n", *describe(clue)))
    else:
        picture, blocks = art("sherlock/logo")["hourglass"], len(attempt.puzzle.grid.blocks)
        what = "You stopped" if attempt.verdict is Verdict.GIVEN_UP else "The clock ran down"
        words = [f"{what} with {attempt.board.placed.bit_count()} of the {blocks} blocks placed."]
    draw_framed(screen, inside.centred(56, 44)._replace(y=27), picture, look.style)
    below = inside._replace(y=77, height=62)
    prose.write(screen, below, words, look.style.text, align=Align.CENTRE, pitch=10)
