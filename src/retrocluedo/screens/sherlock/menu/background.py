"""The BACKGROUND menu."""

from functools import cache, lru_cache

import numpy as np

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, Event, Focus, Key, Move, Press, Release
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point, line_points
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.machine.monitor import Monitor
from retrocluedo.machine.sprite import CLEAR, Sprite
from retrocluedo.screens.sherlock.look import Look, legible
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_marker, draw_well
from retrocluedo.storage.sherlock.scheme import PATTERN_SIZE, PLAIN, Pattern
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import neighbour

PITCH = 13
PREVIEW = Box(LEFT, 21, RIGHT - LEFT, 35)
ZOOM = Box(LEFT + 2, 62, PITCH * PATTERN_SIZE, PITCH * PATTERN_SIZE)
PATTERNS = Box(RIGHT - 181, 60, 181, 109)
SWATCHES = [
    Box(PATTERNS.x + 5 + 35 * (i % 5), PATTERNS.y + 4 + 26 * (i // 5), 31, 22) for i in range(20)
]
_ADVICE = Box(LEFT, 173, 162, 17)
_IN_PATTERNS, _IN_ZOOM = range(2)


@cache
def built_in_patterns() -> list[Pattern]:
    sprites = art("sherlock/patterns").values()
    return [tuple(np.packbits(sprite.pixels != CLEAR).tolist()) for sprite in sprites]


class BackgroundPage:
    title = "BACKGROUND"
    edits = "pattern"
    keys: KeyHelp = (
        ("ARROWS", "Pick a pattern, or move in the zoom box"),
        ("SPACE, ENTER", "Turn a square of the zoom box over"),
        ("TAB", "Patterns, zoom box, buttons"),
    )
    areas = 2

    def __init__(self, look: Look, monitor: Monitor) -> None:
        self.look, self._monitor = look, monitor
        self.area: int | None = _IN_PATTERNS
        self._cursor: Point = 0, 0
        self._painting: bool | None = None
        """What a held mouse button is setting the squares to."""

    def handle(self, event: Event) -> None:
        match event:
            case Key():
                self._key(event)
            case Press(point) if ZOOM.holds(point):
                self.area, self._cursor = _IN_ZOOM, _square_at(point)
                self._painting = not self._is_set(self._cursor)
                self._set(self._cursor, self._painting)
            case Press(point):
                for swatch, pattern in zip(SWATCHES, built_in_patterns(), strict=True):
                    if swatch.inset(-2).holds(point):
                        self.area, self.look = _IN_PATTERNS, self.look.with_pattern(pattern)
            case Move(point) if self._painting is not None and ZOOM.holds(point):
                start, self._cursor = self._cursor, _square_at(point)
                for square in line_points(start, self._cursor):
                    self._set(square, self._painting)
            case Release() | Focus():
                self._painting = None

    def reset(self) -> None:
        self.look = self.look.with_pattern(PLAIN)

    def draw(self, screen: Framebuffer) -> None:
        look, style = self.look, self.look.style
        ground, pen = look.colours.background, look.colours.pattern
        if self._monitor.green or pen == ground:  # Only the preview need be true to life.
            pen = legible(pen, ground)
        draw_well(screen, PREVIEW, style)
        screen.tile(PREVIEW.inset(1), look.wallpaper)
        draw_well(screen, PATTERNS, style)
        for swatch, pattern in zip(SWATCHES, built_in_patterns(), strict=True):
            screen.blit(_swatch(pattern, ground, pen), swatch.x, swatch.y)
            screen.outline(swatch, Colour.GREY)
            if pattern == look.scheme.pattern:
                draw_marker(screen, swatch)
        frame = Box(ZOOM.x - 2, ZOOM.y - 2, ZOOM.width + 5, ZOOM.height + 5)
        draw_well(screen, frame, style)
        screen.blit(_zoomed(look.scheme.pattern, ground, pen), ZOOM.x, ZOOM.y)
        if self.area is not None:
            screen.outline((frame if self.area == _IN_ZOOM else PATTERNS).inset(-1), style.focus)
        if self.area == _IN_ZOOM:
            x, y = ZOOM.x + PITCH * self._cursor[0], ZOOM.y + PITCH * self._cursor[1]
            draw_marker(screen, Box(x, y, PITCH + 1, PITCH + 1).inset(2))
        advice = "Pick a pattern, or draw your own in the zoom box. TAB goes between."
        prose.write(screen, _ADVICE, advice, style.text, pitch=9)

    def _key(self, key: Key) -> None:
        direction, patterns = ARROWS.get(key.name), built_in_patterns()
        if direction and self.area == _IN_PATTERNS:
            now = self.look.scheme.pattern
            index = neighbour(SWATCHES, patterns.index(now), direction) if now in patterns else 0
            self.look = self.look.with_pattern(patterns[index])
        elif direction:
            x, y = self._cursor[0] + direction[0], self._cursor[1] + direction[1]
            self._cursor = x % PATTERN_SIZE, y % PATTERN_SIZE
        elif self.area == _IN_ZOOM and key.name in ("SPACE", "ENTER") and not key.repeat:
            self._set(self._cursor, not self._is_set(self._cursor))

    def _is_set(self, square: Point) -> bool:
        return bool(self.look.scheme.pattern[square[1]] & 0x80 >> square[0])

    def _set(self, square: Point, on: bool) -> None:
        if on != self._is_set(square):
            rows = list(self.look.scheme.pattern)
            rows[square[1]] ^= 0x80 >> square[0]
            self.look = self.look.with_pattern(tuple(rows))


def _square_at(point: Point) -> Point:
    return (point[0] - ZOOM.x) // PITCH, (point[1] - ZOOM.y) // PITCH


def _tile(pattern: Pattern, ground: Colour, pen: Colour) -> Sprite:
    look = Look().with_colour("background", ground).with_colour("pattern", pen)
    return look.with_pattern(pattern).wallpaper


@lru_cache(maxsize=2 * len(SWATCHES))
def _swatch(pattern: Pattern, ground: Colour, pen: Colour) -> Sprite:
    return _tile(pattern, ground, pen).tiled(SWATCHES[0].width, SWATCHES[0].height)


@lru_cache(maxsize=2)
def _zoomed(pattern: Pattern, ground: Colour, pen: Colour) -> Sprite:
    pixels = np.pad(_tile(pattern, ground, pen).enlarged(PITCH).pixels, (0, 1))
    pixels[::PITCH] = pixels[:, ::PITCH] = Colour.GREY
    return Sprite(pixels)
