"""The colours of windows and buttons, and the bevel that they are drawn with."""

from dataclasses import dataclass

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box


@dataclass(frozen=True)
class Style:
    panel: Colour = Colour.NAVY
    text: Colour = Colour.WHITE
    heading: Colour = Colour.YELLOW
    button: Colour = Colour.GREY
    label: Colour = Colour.BLACK
    light: Colour = Colour.WHITE
    shade: Colour = Colour.BLACK
    focus: Colour = Colour.YELLOW


PLAIN = Style()


def bevel(screen: Framebuffer, box: Box, face: Colour, style: Style, *, sunk: bool = False) -> None:
    """A slab lit from the top left, standing out or pushed in."""
    lit, shaded = (style.shade, style.light) if sunk else (style.light, style.shade)
    screen.fill(box, shaded)
    screen.fill(Box(box.x, box.y, box.width - 1, box.height - 1), lit)
    screen.fill(box.inset(1), face)


def window(screen: Framebuffer, box: Box, style: Style) -> None:
    """A framed panel with a shadow. Its frame is three pixels thick."""
    screen.fill(box.moved(2, 2), Colour.BLACK)
    screen.fill(box, Colour.BLACK)
    bevel(screen, box.inset(1), style.button, style)
    screen.fill(box.inset(3), style.panel)
