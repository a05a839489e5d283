"""The verdict, on a card over the clues, with the board left in view beside it."""

from collections.abc import Callable

from retrocluedo.machine.art import art
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.play.scene import Ending, Scene
from retrocluedo.screens.sherlock.play.view import draw_scene
from retrocluedo.screens.sherlock.widgets.clue_art import clue_sprite
from retrocluedo.screens.sherlock.widgets.page import draw_framed
from retrocluedo.sherlock.attempt import NoBestTime, Verdict
from retrocluedo.sherlock.time_limit import clock_text
from retrocluedo.sherlock.wording import describe
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import BUTTON_KEYS, Button, Buttons
from retrocluedo.ui.style import window

_CARD = Box(159, 0, 161, 164)
_INSIDE = _CARD.inset(9)
_MIDDLE = _CARD.x + _CARD.width // 2
_PICTURE = Box(_MIDDLE - 28, 27, 56, 44)
_WORDS = Box(_INSIDE.x, 77, _INSIDE.width, 62)

_HEADINGS = {
    Verdict.SOLVED: "SOLVED!",
    Verdict.WRONG: "NOT RIGHT",
    Verdict.OUT_OF_TIME: "OUT OF TIME",
}
_NO_BEST_TIME = {
    NoBestTime.PRACTICE: "Practice sets no best time.",
    NoBestTime.HINTS_ALONE: "Hints alone set no best time.",
    NoBestTime.SPOILED: "You had seen its answer or hints before, so it sets no best time.",
    NoBestTime.SUSPENDED: "The clock was held up, so it sets no best time.",
}
_LEAVE = "ESC", "CTRL-C"
_CHOICES = {
    "NEXT PUZZLE": (("N",), "Go on to the next puzzle"),
    "PLAY ON": (("P",), "Play on as practice"),
    "SOLUTION": (("S",), "Show the solution, or your own board again"),
    "MENU": (("M", *_LEAVE), "Menu"),
    "DONE": (("D", *_LEAVE), "End your turn"),
}


def show_verdict(
    micro: Micro, scene: Scene, best: int | None, save: Callable[[], None]
) -> Dialogue[Ending | None]:
    """How the player leaves, or None to play on as practice."""
    won = scene.attempt.verdict is Verdict.SOLVED
    alone = ("NEXT PUZZLE", "MENU") if won else ("PLAY ON", "SOLUTION", "MENU")
    labels = ("DONE",) if scene.tournament else alone
    buttons = Buttons(_row(labels, scene))
    keys = [(", ".join(_CHOICES[label][0]), _CHOICES[label][1]) for label in labels]

    def draw(screen: Framebuffer) -> None:
        draw_scene(screen, scene, None)
        _draw_card(screen, scene, best)
        buttons.draw(screen, scene.look.style)

    scene.spot = None
    with micro.showing(draw, [*keys, *BUTTON_KEYS], whole=True):
        micro.forget_input()
        micro.speaker.play("sherlock_solved" if won else "sherlock_lost")
        while (label := (yield from buttons.choose(micro)).label) == "SOLUTION":
            scene.revealed, scene.attempt.solution_shown = not scene.revealed, True
            save()
            buttons.buttons = _row(labels, scene)
    micro.speaker.hush()
    return {"PLAY ON": None, "NEXT PUZZLE": Ending.NEXT}.get(label, Ending.MENU)


def _row(labels: tuple[str, ...], scene: Scene) -> list[Button]:
    pitch = (_INSIDE.width + 4) // max(len(labels), 2)
    left = _INSIDE.centred(pitch * len(labels) - 4, 0).x
    return [
        Button(
            label,
            Box(left + pitch * index, _INSIDE.bottom - 14, pitch - 4, 14),
            _CHOICES[label][0],
            pushed=label == "SOLUTION" and scene.revealed,
        )
        for index, label in enumerate(labels)
    ]


def _draw_card(screen: Framebuffer, scene: Scene, best: int | None) -> None:
    attempt, look = scene.attempt, scene.look
    assert attempt.verdict
    window(screen, _CARD, look.style)
    screen.text(_HEADINGS[attempt.verdict], _MIDDLE, 12, look.style.heading, WIDE, Align.CENTRE)
    words: list[prose.Part]
    if attempt.verdict is Verdict.SOLVED:
        picture, words = art("sherlock/logo")["trophy"], [_win_text(scene, best)]
    elif attempt.verdict is Verdict.WRONG:
        clue = attempt.broken_clue()
        picture = clue_sprite(clue, look.images)
        words = look.illustrated(("Your board breaks this clue:\n", *describe(clue)))
    else:
        placed = attempt.board.placed.bit_count()
        picture = art("sherlock/logo")["hourglass"]
        words = [f"The clock ran down with {placed} of the 36 blocks placed."]
    draw_framed(screen, _PICTURE, picture, look.style)
    prose.write(screen, _WORDS, words, look.style.text, align=Align.CENTRE, pitch=10)


def _win_text(scene: Scene, best: int | None) -> str:
    attempt = scene.attempt
    lines = [f"Time {clock_text(attempt.seconds)}", f"Hints taken: {attempt.hints or 'none'}"]
    grade = attempt.puzzle.grade
    if attempt.no_best_time:
        lines.append(_NO_BEST_TIME[attempt.no_best_time])
    elif best is not None and best <= attempt.seconds:
        lines.append(f"Best at grade {grade}: {clock_text(best)}")
    else:
        lines.append(f"Your best yet at grade {grade}!")
    return "\n".join(lines)
