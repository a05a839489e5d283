"""What a win does to the board: its blocks jump in waves, under falling confetti."""

from math import sin
from random import Random

from retrocluedo.machine.colour import colours
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box

FRAMES = 150
_WAVE, _WAVES = 50, 2
_JUMP = (0, 1, 2, 3, 4, 4, 4, 3, 2, 1)
_PIECES = 60
_COLOURS = colours("YWRGsP")

_rng = Random(0)
# Each piece's column, its height above the screen at the start, and its speed.
_CONFETTI = [
    (_rng.randrange(SCREEN.width), _rng.randrange(120), _rng.uniform(2.2, 3.5))
    for _ in range(_PIECES)
]


def bounces(cheer: int, size: int) -> list[int]:
    """How far each square is lifted, with so many frames of the celebration to come."""

    def lift(diagonal: int) -> int:
        wave, frame = divmod(FRAMES - cheer - 3 * diagonal, _WAVE)
        return _JUMP[frame] if cheer and 0 <= wave < _WAVES and frame < len(_JUMP) else 0

    lifts = [*map(lift, range(2 * size - 1))]
    return [lifts[row + column] for row in range(size) for column in range(size)]


def draw_confetti(screen: Framebuffer, cheer: int, avoiding: Box) -> None:
    frame = FRAMES - cheer
    for number, (x, above, speed) in enumerate(_CONFETTI if cheer else ()):
        if -3 < (y := round(frame * speed - above)) < SCREEN.height:
            sway = sin(frame / 5 + number)
            width, height = (3, 2) if sway > 0 else (2, 3)  # It seems to tumble.
            piece = Box(round(x + 4 * sway), y, width, height)
            if not piece.overlaps(avoiding):
                screen.fill(piece, _COLOURS[number % len(_COLOURS)])
