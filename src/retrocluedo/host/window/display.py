"""The window itself: the framebuffer at a whole-number scale, in the middle of its border."""

import os

import numpy as np
import pygame

from retrocluedo.errors import InputError
from retrocluedo.host.window.quiet import quietly
from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.geometry import SCREEN, Point
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sprite import CLEAR

TITLE = "retrocluedo"
WITH_BORDER = SCREEN.inset(-16, -12)
DESKTOP_SHARE = 0.9
SCAN_LINE = (150, 150, 150)


class Display:
    def __init__(self, micro: Micro, scale: int | None) -> None:
        self._micro = micro
        if scale is None:
            width, height = (DESKTOP_SHARE * side for side in pygame.display.get_desktop_sizes()[0])
            scale = max(1, int(min(width / WITH_BORDER.width, height / WITH_BORDER.height)))
        self._windowed = WITH_BORDER.width * scale, WITH_BORDER.height * scale
        self._full_screen = micro.monitor.full_screen
        self._look: object = None
        self._shown = np.zeros_like(micro.screen.pixels, np.uint32)
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(_icon())
        self._set_mode()

    def point(self, position: Point) -> Point:
        """The framebuffer pixel at a place in the window. It may be off the screen."""
        scale, left, top = self._layout()
        return (position[0] - left) // scale, (position[1] - top) // scale

    def position(self, point: Point) -> Point:
        """The place in the window of a framebuffer pixel."""
        scale, left, top = self._layout()
        return left + point[0] * scale, top + point[1] * scale

    def spoil(self) -> None:
        """Have everything painted next time, since the system may have lost it."""
        self._look = None

    @property
    def spoilt(self) -> bool:
        return self._look is None

    def present(self) -> None:
        """Paint the part that changed, since a whole window costs a core a fifth of its time."""
        micro, monitor = self._micro, self._micro.monitor
        if monitor.full_screen != self._full_screen:
            self._switch_full_screen()
        window = _surface()
        inks = monitor.inks(micro.screen.palette, micro.frame)
        words = np.array([(*rgb, 255) for rgb in inks], np.uint8).view(np.uint32)[:, 0]
        picture = words.take(micro.screen.pixels)
        border = monitor.border(micro.screen.palette)
        look = window.get_size(), border, monitor.scan_lines
        changed = picture != self._shown
        self._shown = picture
        if look != self._look:
            self._look = look
            window.fill(border)
            self._paint(pygame.Rect(SCREEN))
            self._scan(window.get_rect())
            pygame.display.flip()
        elif changed.any():
            xs, ys = (np.flatnonzero(changed.any(axis)).tolist() for axis in (0, 1))
            painted = self._paint(pygame.Rect(xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1))
            self._scan(painted)
            pygame.display.update(painted)

    def _paint(self, part: pygame.Rect) -> pygame.Rect:
        scale, left, top = self._layout()
        picture = pygame.image.frombuffer(self._shown.tobytes(), SCREEN[2:], "RGBX")
        enlarged = pygame.transform.scale_by(picture.subsurface(part).convert(), scale)
        return _surface().blit(enlarged, (left + part.x * scale, top + part.y * scale))

    def _scan(self, area: pygame.Rect) -> None:
        """Dim the foot of each row of the machine's pixels."""
        scale, _, top = self._layout()
        if self._micro.monitor.scan_lines and scale > 1:
            line = pygame.Surface((area.width, max(1, scale // 3)))
            line.fill(SCAN_LINE)
            first = area.top + (top - area.top - line.height) % scale
            for y in range(first, area.bottom, scale):
                _surface().blit(line, (area.x, y), special_flags=pygame.BLEND_RGB_MULT)

    def _layout(self) -> tuple[int, int, int]:
        """The scale, and the left and top of the picture."""
        width, height = _surface().get_size()
        scale = max(1, min(width // SCREEN.width, height // SCREEN.height))
        return scale, (width - SCREEN.width * scale) // 2, (height - SCREEN.height * scale) // 2

    def _switch_full_screen(self) -> None:
        if not self._full_screen:
            self._windowed = _surface().get_size()
        self._full_screen = not self._full_screen
        self._set_mode()

    def _set_mode(self) -> None:
        try:
            with quietly():
                if self._full_screen:
                    pygame.display.set_mode(
                        pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN
                    )
                elif _windowed(self._windowed).get_size() != self._windowed:
                    pygame.event.pump()  # Leaving the full screen overrides the first size asked.
                    _windowed(self._windowed)
        except pygame.error as error:
            raise InputError(f"cannot open a window: {error}") from error
        self.spoil()


def open_video() -> None:
    """Find a display, before any `Display` is made."""
    try:
        with quietly():
            pygame.display.init()
        # With no display, SDL falls back on a driver that shows nothing, and we would seem to hang.
        found = os.environ.get("SDL_VIDEODRIVER") or pygame.display.get_driver() not in (
            "offscreen",
            "dummy",
        )
    except pygame.error:
        found = False
    if not found:
        raise InputError("no display to open a window on; --headless --script FILE needs none")
    if pygame.display.get_driver() == "x11":
        # Or SDL loads OpenGL merely to copy pixels, which can cost 90 MB and a quarter of a second.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _windowed(size: Point) -> pygame.Surface:
    return pygame.display.set_mode(size, pygame.RESIZABLE)


def _surface() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface is not None
    return surface


def _icon() -> pygame.Surface:
    icon = art("boot/icon")["icon"]
    rgba = np.zeros((CLEAR + 1, 4), np.uint8)
    rgba[:CLEAR] = [(*colour.rgb(), 255) for colour in Colour]
    return pygame.image.frombytes(rgba[icon.pixels].tobytes(), (icon.width, icon.height), "RGBA")
