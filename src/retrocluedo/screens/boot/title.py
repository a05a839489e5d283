"""The title menu: two boxed games on a shelf."""

from collections.abc import Callable
from functools import cache

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key, Move, Press
from retrocluedo.machine.font import NARROW, WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.machine.palette import Palette
from retrocluedo.ui.key_bar import KeyBar

BASIC = "BASIC"

BOXES = {"CLUEDO": Box(20, 62, 130, 100), "SHERLOCK": Box(170, 62, 130, 100)}
BLURBS = {"CLUEDO": "Who did it? For up to six", "SHERLOCK": "65,536 puzzles of pure logic"}
CHOICES = {
    **dict.fromkeys("1C", "CLUEDO"),
    **dict.fromkeys("2S", "SHERLOCK"),
    "ESC": BASIC,
}
KEYS: KeyHelp = (
    ("1 or C", "Computer Cluedo"),
    ("2 or S", "Sherlock"),
    ("← → ENTER", "Pick a game, and play it"),
    ("ESC", "The Ready prompt"),
    ("Q", "Switch off"),
)
BAR = KeyBar(
    Box(20, 191, 280, 8), [("ENTER", "Play"), ("F1", "Keys"), ("ESC", "BASIC"), ("Q", "Off")]
)


def choose(micro: Micro, last: str, may_switch_off: Callable[[], Dialogue[bool]]) -> Dialogue[str]:
    """A game's name, BASIC, or nothing to switch off. It starts on the `last` game chosen."""
    picked = last if last in BOXES else "CLUEDO"
    micro.speaker.play("title")
    try:
        with micro.showing(lambda screen: _draw(screen, picked), KEYS, whole=True):
            while True:
                match event := BAR.translate((yield)):
                    case Key("ENTER" | "SPACE", repeat=False):
                        return picked
                    case Key("F1"):  # A click. The key itself never gets this far.
                        micro.list_keys()
                    case Key("Q", repeat=False) if (yield from may_switch_off()):
                        return ""
                    case Key(name, repeat=False) if name in CHOICES:
                        return CHOICES[name]
                    case Key("LEFT" | "RIGHT" | "UP" | "DOWN" | "TAB", repeat=False):
                        picked = next(game for game in BOXES if game != picked)
                    case Move(point) | Press(point):
                        for game, box in BOXES.items():
                            if box._replace(height=box.height + 24).holds(point):
                                picked = game
                                if isinstance(event, Press):
                                    return game
    finally:
        micro.speaker.hush()


@cache
def _palette() -> Palette:
    return Palette.for_picture(art("boot/title")["title"], [Colour.BLACK, Colour.YELLOW])


def _draw(screen: Framebuffer, picked: str) -> None:
    screen.clear(_palette())
    screen.blit(art("boot/title")["title"], 0, 0)
    screen.text("CHOOSE A GAME", SCREEN.width // 2, 47, Colour.WHITE, WIDE, Align.CENTRE)
    for number, (game, box) in enumerate(BOXES.items(), 1):
        caption = Box(box.x, box.bottom + 5, box.width, 11)
        if game == picked:
            screen.outline(box.inset(-2), Colour.YELLOW)
            screen.outline(box.inset(-3), Colour.YELLOW)
            screen.fill(caption.inset(-3, 0), Colour.YELLOW)
        middle = box.x + box.width // 2
        pen = Colour.BLACK if game == picked else Colour.WHITE
        screen.text(f"{number} {game}", middle, caption.y + 2, pen, WIDE, Align.CENTRE)
        screen.text(BLURBS[game], middle, caption.bottom + 2, Colour.WHITE, NARROW, Align.CENTRE)
    BAR.draw(screen)
