"""Hints and nudges on the play screen."""

from retrocluedo.machine.events import Dialogue, Key, Move, Press, Tick
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.sherlock.play.hint_pages import HintPage
from retrocluedo.screens.sherlock.play.layout import CLOSE_HINT, Command
from retrocluedo.screens.sherlock.play.scene import Scene
from retrocluedo.sherlock.play.attempt import Nudge
from retrocluedo.sherlock.reasoning.hints import WhatIfHint
from retrocluedo.sherlock.reasoning.wording import Sentence

BLINK_ON, BLINK_OFF = 22, 10

_CLOSE = ("ESC", "Put it away")
_KEYS: KeyHelp = (("H, ENTER, SPACE", "Carry out the hint"), _CLOSE)
_WALK_KEYS: KeyHelp = (
    ("ENTER, SPACE", "The next step"),
    ("LEFT, RIGHT", "Back and forth"),
    ("H", "Carry out the whole what-if"),
    _CLOSE,
)


def read_hint(micro: Micro, scene: Scene, pages: list[HintPage]) -> Dialogue[Command | None]:
    """HINT to carry it out, MENU to leave, or None to put it away. Past its last page is HINT."""
    with micro.showing(lambda _: None, _WALK_KEYS if pages[1:] else _KEYS):
        try:
            return (yield from _turn_pages(micro, scene, pages))
        finally:
            scene.page = None


def _turn_pages(micro: Micro, scene: Scene, pages: list[HintPage]) -> Dialogue[Command | None]:
    opened, number, scene.blink = micro.frame, 0, True
    while number < len(pages):
        scene.page = pages[number]
        match (yield):
            case Tick():
                blink = (micro.frame - opened) % (BLINK_ON + BLINK_OFF) < BLINK_ON
                if blink != scene.blink:
                    scene.blink = blink
                    micro.refresh()
            case Move(point):
                scene.spot = scene.spot_at(point)
            case Press(point) if scene.layout.in_panel(CLOSE_HINT).holds(point):
                return None
            case Press(point) if scene.spot_at(point) is Command.HINT:
                break
            case Key("H", repeat=False):
                break
            case Press() | Key("ENTER" | "SPACE" | "S", repeat=False):
                number += 1
            case Key("LEFT" | "RIGHT" as way):
                number = min(max(number + (1 if way == "RIGHT" else -1), 0), len(pages) - 1)
            case Key("ESC", repeat=False):
                return None
            case Key("CTRL-C"):
                return Command.MENU
    return Command.HINT


def show_nudge(scene: Scene, nudge: Nudge) -> None:
    """Lights the clue to look at, in whichever bin it is."""
    hint = nudge.hint
    advice: Sentence
    if hint is None:
        scene.message = ("There is a mistake on the board. UNDO, or ask for a HINT.",)
        return
    if isinstance(hint, WhatIfHint):
        advice = "No single clue helps. SUPPOSE a place for ", hint.block, "."
    elif hint.clue:
        advice, scene.lit = ("The lit clue has something to tell you.",), hint.clue
        if (home := scene.home_of(hint.clue)) and home.bin is not scene.attempt.bin:
            scene.attempt.swap_bins()
    else:
        advice = (f"A block in row {hint.step.block.row + 1} can be placed, with no clue.",)
    scene.message = "Right so far. ", *advice
