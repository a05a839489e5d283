"""The desktop's pointer: where it points, whether it shows, and moving it off a secret."""

import os

import pygame

from retrocluedo.host.offset_pointer import OffsetPointer
from retrocluedo.host.window.display import WindowDisplay
from retrocluedo.machine.geometry import Point


class Pointer:
    """Where the desktop's pointer cannot be moved, ours is offset from it until it leaves the
    window or meets its edge."""

    def __init__(self, display: WindowDisplay) -> None:
        self._display = display
        # An X11 window on a Wayland desktop cannot move it either, though it seems to.
        driver = pygame.display.get_driver()
        self._fixed = driver == "wayland" or (driver == "x11" and "WAYLAND_DISPLAY" in os.environ)
        self._ours = OffsetPointer()

    def moved_to(self, position: Point) -> Point:
        """The framebuffer pixel that is meant, with the desktop's pointer at this place."""
        if self._display.at_edge(position):  # A full screen has no outside to go to.
            self._ours.left()
        return self._ours.moved_to(self._display.point(position))

    def left(self) -> None:
        self._ours.left()

    def park(self, point: Point) -> bool:
        """Go on from this framebuffer pixel. False if the pointer is not in the window."""
        if self._ours.real is None:
            return False
        if self._fixed:
            self._ours.park(point)
        else:
            pygame.mouse.set_pos(self._display.position(point))
        return True

    def show(self, wanted: bool) -> None:
        pygame.mouse.set_visible(wanted and self._ours.offset is None)
