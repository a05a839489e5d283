"""Shuts the notepad, so that a neighbour cannot read it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Focus
from retrocluedo.machine.font import NARROW
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.notepad.look import STYLE, draw_page
from retrocluedo.ui import Action, ByEar, Keys, Page, Shape, ask
from retrocluedo.ui.controls.tiles import Tiles

_PICTURE = Box(60, 24, 200, 120)
_SHOW, _EXIT = Box(60, 152, 140, 26), Box(206, 152, 54, 26)


class Hiding:
    def __init__(self, micro: Micro) -> None:
        self._micro, self._wanted, self._secret = micro, False, False
        self.action = Action("Hide", "H", self.hide)

    def hide(self) -> None:
        """The cover is on before the screen is next drawn."""
        self._wanted = True

    @contextmanager
    def secret(self) -> Iterator[None]:
        """Within this, looking away to another window or app hides the notepad too."""
        before, self._secret = self._secret, True
        try:
            yield
        finally:
            self._secret = before

    def over(self, dialogue: Dialogue[None]) -> Dialogue[None]:
        """Run the notepad's screens, which wait where they are while it is hidden."""
        with closing(dialogue), suppress(StopIteration):
            next(dialogue)
            while not self._wanted or (yield from self._cover()):
                dialogue.send(event := (yield))
                self._wanted |= self._secret and event == Focus(False)

    def _cover(self) -> Dialogue[bool]:
        """False to leave the notepad."""
        self._wanted = False
        buttons = [
            (Action("Show my notes", "ENTER", answer=True, final=True), _SHOW),
            (Action("Exit", "X CTRL-C", answer=False), _EXIT),
        ]
        tiles = Tiles(buttons, leads=True)
        tiles.takes_focus = False
        # It lies where Hide was, so that one tap too many does nothing.
        spent = Action("Hide", enabled=False, shape=Shape(group="Page"))
        controls = tiles, Keys(lambda: [spent] if self._micro.by_finger else [])
        shown: bool = yield from ask(self._micro, Page("Hidden", controls, _draw, style=STYLE))
        self._micro.forget_input()
        return shown


def _draw(screen: Framebuffer) -> None:
    draw_page(screen, "Hidden", SCREEN.width)
    screen.outline(_PICTURE.inset(-1), Colour.ORANGE)
    screen.blit(art("notepad/pictures")["cover"], _PICTURE.x, _PICTURE.y)
    screen.part(_PICTURE)
    x, y = _PICTURE.centred(0, NARROW.height - 1)[:2]
    with screen.undescribed():
        screen.text("TOP SECRET", x, y, Colour.RED, align=Align.CENTRE)
    screen.describe(ByEar("The notepad is shut, and everything in it is saved."))
