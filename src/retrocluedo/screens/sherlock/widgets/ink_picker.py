"""The palette from which COLORS and the image editor pick."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.screens.sherlock.widgets.page import draw_marker, draw_well
from retrocluedo.storage.sherlock.image_set import SHERLOCK_INKS
from retrocluedo.ui.style import Style

ACROSS = 8


class InkPicker:
    def __init__(self, box: Box) -> None:
        self.box = box
        width, height = (box.width - 3) // ACROSS, (box.height - 3) // 2
        first = Box(box.x + 3, box.y + 3, width - 3, height - 3)
        self.swatches = {
            ink: first.moved(index % ACROSS * width, index // ACROSS * height)
            for index, ink in enumerate(SHERLOCK_INKS)
        }

    def draw(self, screen: Framebuffer, style: Style, current: Colour, *, focused: bool) -> None:
        draw_well(screen, self.box, style)
        for ink, box in self.swatches.items():
            screen.fill(box, ink)
        screen.outline(self.swatches[Colour.BLACK], Colour.GREY)
        draw_marker(screen, self.swatches[current])
        if focused:
            screen.outline(self.box.inset(-1), style.focus)

    def ink_at(self, point: Point) -> Colour | None:
        return next((ink for ink, box in self.swatches.items() if box.inset(-1).holds(point)), None)


def ink_beside(ink: Colour, direction: Point) -> Colour:
    """The next that way, going round from the last to the first."""
    index = SHERLOCK_INKS.index(ink) + direction[0] + direction[1] * ACROSS
    return SHERLOCK_INKS[index % len(SHERLOCK_INKS)]


def ink_name(ink: Colour) -> str:
    return ink.name.replace("_", " ").lower()
