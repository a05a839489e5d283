"""The desktop's pointer: where it points, whether it shows, and moving it off a secret."""

import os

import pygame

from retrocluedo.host.window.display import Display
from retrocluedo.machine.geometry import SCREEN, Point


class Pointer:
    """Where the desktop's pointer cannot be moved, it is hidden, and ours goes on from the
    parking place at a distance from it, until it leaves the window or meets its edge."""

    def __init__(self, display: Display) -> None:
        self._display = display
        # An X11 window on a Wayland desktop cannot move it either, though it seems to.
        driver = pygame.display.get_driver()
        self._fixed = driver == "wayland" or (driver == "x11" and "WAYLAND_DISPLAY" in os.environ)
        self._real: Point | None = None
        self._offset: Point | None = None

    def moved_to(self, position: Point) -> Point:
        """The framebuffer pixel that is meant, with the desktop's pointer at this place."""
        self._real = x, y = self._display.point(position)
        if self._display.at_edge(position):  # A full screen has no outside to go to.
            self._offset = None
        if self._offset is None:
            return x, y
        # Ours stays on the screen, since nothing else shows where it is.
        ours = (
            min(max(x + self._offset[0], 0), SCREEN.width - 1),
            min(max(y + self._offset[1], 0), SCREEN.height - 1),
        )
        self._offset = ours[0] - x, ours[1] - y
        return ours

    def left(self) -> None:
        self._real = self._offset = None

    def park(self, point: Point) -> bool:
        """Go on from this framebuffer pixel. False if the pointer is not in the window."""
        if self._real is None:
            return False
        if self._fixed:
            self._offset = point[0] - self._real[0], point[1] - self._real[1]
        else:
            pygame.mouse.set_pos(self._display.position(point))
        return True

    def show(self, wanted: bool) -> None:
        pygame.mouse.set_visible(wanted and self._offset is None)
