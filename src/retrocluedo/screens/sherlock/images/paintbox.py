"""The editor's palette."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.screens.sherlock.images.furniture import draw_marker, draw_well
from retrocluedo.storage.image_set import SHERLOCK_INKS
from retrocluedo.ui.style import Style

PAINTBOX = Box(168, 56, 139, 32)
ACROSS = 8
SWATCHES = {
    ink: Box(PAINTBOX.x + 3 + index % ACROSS * 17, PAINTBOX.y + 3 + index // ACROSS * 14, 14, 11)
    for index, ink in enumerate(SHERLOCK_INKS)
}


def draw_paintbox(screen: Framebuffer, style: Style, current: Colour, *, focused: bool) -> None:
    draw_well(screen, PAINTBOX, style)
    for ink, box in SWATCHES.items():
        screen.fill(box, ink)
    screen.outline(SWATCHES[Colour.BLACK], Colour.GREY)
    draw_marker(screen, SWATCHES[current])
    if focused:
        screen.outline(PAINTBOX.inset(-1), style.focus)


def ink_at(point: Point) -> Colour | None:
    return next((ink for ink, box in SWATCHES.items() if box.inset(-1).holds(point)), None)


def ink_beside(ink: Colour, direction: Point) -> Colour:
    """The next that way, going round from the last to the first."""
    index = SHERLOCK_INKS.index(ink) + direction[0] + direction[1] * ACROSS
    return SHERLOCK_INKS[index % len(SHERLOCK_INKS)]


def ink_name(ink: Colour) -> str:
    return ink.name.replace("_", " ").lower()
