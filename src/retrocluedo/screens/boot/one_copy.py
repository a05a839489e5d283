"""Runs a program only while no other copy of the machine has its files."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.palette import POWER_ON
from retrocluedo.storage.folder import DataFolder
from retrocluedo.ui.actions import Action
from retrocluedo.ui.dialogs import choose

_CHOICES = Action("Try again", "T", answer=True), Action("Title menu", "M ESC CTRL-C")


def owning(micro: Micro, folder: DataFolder, name: str, program: Dialogue[None]) -> Dialogue[None]:
    """`name` is that of the program's folder."""
    if not (yield from _claim(micro, folder, name)):
        return
    try:
        yield from program
    finally:
        folder.release(name)


def _claim(micro: Micro, folder: DataFolder, name: str) -> Dialogue[bool]:
    def draw(screen: Framebuffer) -> None:
        screen.clear(POWER_ON, Colour.NAVY)
        screen.text(name.upper(), SCREEN.width // 2, 48, Colour.YELLOW, WIDE, Align.CENTRE)

    state = "is open"
    while not folder.claim(name):
        message = (
            f"{name.capitalize()} {state} in another window.\n"
            "Play on there, or close it and try again."
        )
        with micro.showing(draw, whole=True):
            if not (yield from choose(micro, message, _CHOICES)):
                return False
        state = "is still open"
    return True
