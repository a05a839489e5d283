"""Makes a window fill whichever monitor it is on, without changing that monitor's mode."""

import pygame

from retrocluedo.machine.geometry import Point


class FullScreen:
    def __init__(self, window: pygame.Window) -> None:
        self.on = False
        self._window = window
        self._to_restore: tuple[Point, Point] | None = None

    def switch(self) -> None:
        """If the desktop refuses, all stays as it was."""
        try:
            if self.on:
                self._leave()
            else:
                self._enter()
        except pygame.error:
            return
        self.on = not self.on

    def _enter(self) -> None:
        window = self._window
        before = window.position, window.size
        window.set_fullscreen(desktop=True)
        if pygame.display.get_driver() == "x11" and not pygame.event.peek(pygame.WINDOWMOVED):
            # No window manager answered, yet SDL would draw as if one had.
            monitor = window.position, window.size
            window.set_windowed()
            window.position, window.size = monitor
            window.set_fullscreen(desktop=True)
            self._to_restore = before

    def _leave(self) -> None:
        self._window.set_windowed()
        if self._to_restore:
            self._window.position, self._window.size = self._to_restore
            self._to_restore = None
