"""How the play screen makes something stand out."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.look import legible


def ring(screen: Framebuffer, box: Box, pen: Colour, thickness: int = 1) -> None:
    """A line with a contrasting one round it, which shows against any pictures."""
    for margin in range(1, thickness + 1):
        screen.outline(box.inset(-margin), pen)
    screen.outline(box.inset(-thickness - 1), legible(Colour.BLACK, pen))
