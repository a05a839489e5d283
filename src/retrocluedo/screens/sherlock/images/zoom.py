"""The zoom box: a picture enlarged, and the strokes and lines drawn on it."""

from enum import Enum, auto
from functools import lru_cache

import numpy as np

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import (
    ARROWS,
    Event,
    Focus,
    Key,
    MouseButton,
    Move,
    Press,
    Release,
)
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point, line_points
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.images.history import History
from retrocluedo.screens.sherlock.images.painting import WHOLE, painted
from retrocluedo.screens.sherlock.widgets.page import LEFT, draw_well
from retrocluedo.storage.sherlock.image_set import SIDE, Picture, full_size
from retrocluedo.ui.style import Style

PITCH = 9
ZOOM = Box(LEFT + 4, 23, SIDE * PITCH, SIDE * PITCH)


class Tool(Enum):
    BRUSH = auto()
    LINE = auto()


def pixel_box(pixel: Point) -> Box:
    """Where a pixel of the picture is shown. Grid lines run along its top and left."""
    return Box(ZOOM.x + pixel[0] * PITCH, ZOOM.y + pixel[1] * PITCH, PITCH, PITCH)


def pixel_at(point: Point) -> Point:
    """The pixel under a point, which may be off the picture, though never far."""
    x, y = (point[0] - ZOOM.x) // PITCH, (point[1] - ZOOM.y) // PITCH
    return _clamped((x, y), WHOLE.inset(-SIDE))


class Zoom:
    """A stroke or a line is one step of the history, taken when it ends."""

    def __init__(self, history: History[Picture]) -> None:
        self.history = history
        self.cursor: Point = SIDE // 2, SIDE // 2
        self.colour = Colour.WHITE
        self.tool: Tool | None = None
        """What is in the middle of being used."""
        self.button: MouseButton | None = None
        """The button that holds the tool down, unless the keyboard does."""
        self._anchor = self.cursor
        self._covered: set[Point] = set()

    @property
    def picture(self) -> Picture:
        """Paint counts at once, but a line only when it is let go."""
        return self._with_covered() if self.tool is Tool.BRUSH else self.history.now

    def draw(self, screen: Framebuffer, style: Style, *, focused: bool) -> None:
        draw_well(screen, Box(ZOOM.x - 1, ZOOM.y - 1, ZOOM.width + 3, ZOOM.height + 3), style)
        screen.blit(_enlarged(self._with_covered()), ZOOM.x, ZOOM.y)
        # These mark the rows and columns that make the half-size picture.
        for offset in range(3, ZOOM.width, 2 * PITCH):
            screen.fill(Box(ZOOM.x + offset, ZOOM.y - 3, 4, 1), style.text)
            screen.fill(Box(ZOOM.x - 3, ZOOM.y + offset, 1, 4), style.text)
        if focused:
            x, y, *_ = pixel_box(self.cursor)
            screen.outline(Box(x - 1, y - 1, PITCH + 3, PITCH + 3), Colour.BLACK)
            screen.outline(Box(x, y, PITCH + 1, PITCH + 1), Colour.WHITE)
            screen.outline(Box(x + 1, y + 1, PITCH - 1, PITCH - 1), Colour.BLACK)

    def mouse(self, event: Event) -> None:
        match event:
            case Press(point, button) if not self.button and ZOOM.holds(point):
                self.cursor = pixel_at(point)
                self._begin(Tool.BRUSH if button is MouseButton.LEFT else Tool.LINE)
                self.button = button
            case Move(point) if self.button or (ZOOM.holds(point) and not self.tool):
                self._go(pixel_at(point))
            case Release(point, self.button):
                self._go(pixel_at(point))
                self.finish()
            case Focus(False):  # The release may never come.
                self.put_down()

    def key(self, key: Key) -> None:
        if self.button:
            return
        if key.name in ARROWS:
            self.step(ARROWS[key.name])
        elif key.repeat:
            return
        elif key.name in ("SPACE", "ENTER"):
            if not self.tool:
                self._begin(Tool.BRUSH)
            self.finish()
        elif tool := {"P": Tool.BRUSH, "L": Tool.LINE}.get(key.name):
            if tool is self.tool:
                self.finish()
            else:
                self._begin(tool)

    def step(self, direction: Point) -> None:
        self._go(_clamped((self.cursor[0] + direction[0], self.cursor[1] + direction[1]), WHOLE))

    def finish(self) -> None:
        self.history.do(self._with_covered())
        self.put_down()

    def put_down(self) -> None:
        """Stop using the tool: paint stays, and a line that was not let go is dropped."""
        self.history.do(self.picture)
        self.tool = self.button = None
        self._covered = set()

    def _begin(self, tool: Tool) -> None:
        self.put_down()
        self.tool, self._anchor, self._covered = tool, self.cursor, {self.cursor}

    def _go(self, pixel: Point) -> None:
        self.cursor = _clamped(pixel, WHOLE)
        if self.tool is Tool.LINE:
            self._covered = set(line_points(self._anchor, self.cursor))
        elif self.tool is Tool.BRUSH:
            # A quick hand crosses several pixels between two frames.
            self._covered.update(line_points(self._anchor, pixel))
            self._anchor = pixel

    def _with_covered(self) -> Picture:
        return painted(self.history.now, self._covered, self.colour)


def _clamped(point: Point, box: Box) -> Point:
    return min(max(point[0], box.x), box.right - 1), min(max(point[1], box.y), box.bottom - 1)


@lru_cache(maxsize=2)
def _enlarged(picture: Picture) -> Sprite:
    """With a grid of black lines, and grey dots where they cross so that it shows on black."""
    pixels = np.pad(full_size(picture).enlarged(PITCH).pixels, (0, 1))
    pixels[::PITCH] = pixels[:, ::PITCH] = Colour.BLACK
    pixels[::PITCH, ::PITCH] = Colour.GREY
    return Sprite(pixels)
