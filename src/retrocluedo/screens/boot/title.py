"""The title menu."""

from collections.abc import Callable

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour, colours
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.palette import Palette
from retrocluedo.screens.boot.shelf import Launch, Shelf
from retrocluedo.ui import CLOSE, KEYS_ONLY, Action, KeyBar, KeyGroup, Page, ask

_INKS = Palette(colours("KYbBrRgswlOPiWm"))
"""The logo and every box are drawn in these."""
_BAR = Box(20, 191, 280, 8)


class ReadyPrompt:
    """The player wants the bare machine."""


def choose(
    micro: Micro, shelf: Shelf, may_switch_off: Callable[[], Dialogue[bool]]
) -> Dialogue[Launch | ReadyPrompt | None]:
    """None is to switch off."""

    def switch_off() -> Dialogue[Action | None]:
        return CLOSE if (yield from may_switch_off()) else None

    bar = (
        KeyGroup("Choose", "ENTER SPACE", None),
        Action("Keys", "F1", micro.list_keys, shape=KEYS_ONLY),
        Action("Type commands", "ESC", answer=ReadyPrompt()),
        Action("Switch off", "Q", switch_off),
    )
    page = Page("Choose a game", [shelf, KeyBar(_BAR, bar)], _draw)
    micro.speaker.play("title")
    try:
        choice: Launch | ReadyPrompt | None = yield from ask(micro, page)
        return choice
    finally:
        micro.speaker.hush()


def draw_logo(screen: Framebuffer) -> None:
    screen.clear(_INKS)
    screen.blit(art("boot/title")["logo"], 0, 0)


def _draw(screen: Framebuffer) -> None:
    draw_logo(screen)
    screen.part(SCREEN._replace(height=art("boot/title")["logo"].height))
    screen.text("CHOOSE A GAME", SCREEN.width // 2, 45, Colour.WHITE, WIDE, Align.CENTRE)
