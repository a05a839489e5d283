"""The image shifter: a box that an X divides into four buttons, each with an arrow."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

import numpy as np

from retrocluedo.machine.events import ARROWS
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.sprite import CLEAR, Sprite
from retrocluedo.ui import Action, Control, KeyGroup, Shape, Style, Target
from retrocluedo.ui.style import bevel

SHIFTER = Box(177, 145, 45, 45)
_REACH = SHIFTER.width // 2


class Shifter(Control):
    takes_focus = only_by_tab = True
    cursor = ARROWS["UP"]

    def __init__(self, shift: Callable[[Point], None], leave: Callable[[], None]) -> None:
        self._shift, self._leave = shift, leave

    def targets(self) -> Iterable[Target]:
        for name, (x, y) in ARROWS.items():
            does = partial(self._shift, (x, y))
            action = Action(
                f"Slide {name.lower()}",
                f"SHIFT-{name}",
                does,
                repeats=True,
                shape=Shape(group="Slide"),
            )
            yield Target(action, SHIFTER.inset(15).moved(15 * x, 15 * y), (x, y))

    def target_at(self, point: Point) -> Target | None:
        """An arrow has the whole of its triangle. The X itself belongs to none."""
        across, down = point[0] - SHIFTER.x - _REACH, point[1] - SHIFTER.y - _REACH
        if not SHIFTER.holds(point) or abs(across) == abs(down):
            return None
        way = (np.sign(across), 0) if abs(across) > abs(down) else (0, np.sign(down))
        return next(target for target in self.targets() if target.place == way)

    def key_groups(self) -> list[KeyGroup]:
        return [
            KeyGroup("Slide", " ".join(ARROWS), lambda key: self._shift(ARROWS[key.name])),
            KeyGroup("Back to the picture", "ENTER SPACE", lambda _: self._leave()),
        ]

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        bevel(screen, SHIFTER, style.button, style)
        screen.blit(_face(style, held.place if held else None), SHIFTER.x + 1, SHIFTER.y + 1)
        if focused:
            screen.outline(SHIFTER.inset(-1), style.focus)


@lru_cache(maxsize=8)
def _face(style: Style, held: Point | None) -> Sprite:
    down, across = np.mgrid[1 - _REACH : _REACH, 1 - _REACH : _REACH]
    face = np.full(down.shape, CLEAR, np.uint8)
    for x, y in ARROWS.values():
        ahead, aside = across * x + down * y, abs(across * y + down * x)
        head = (ahead >= 13) & (ahead + aside <= 18)
        shaft = (ahead >= 8) & (ahead < 13) & (aside <= 1)
        if (x, y) == held:
            face[ahead > aside] = style.label
        face[head | shaft] = style.button if (x, y) == held else style.label
    face[abs(across) == abs(down - 1)] = style.light
    face[abs(across) == abs(down)] = style.label
    return Sprite(face)
