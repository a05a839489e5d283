"""The die tumbling and the pieces walking. Any key ends each at once."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from retrocluedo.cluedo.cards import Card
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.geometry import Point
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.table import Table
from retrocluedo.screens.cluedo.widgets.pictures import sprite_named
from retrocluedo.ui.flow import pause

_TUMBLES = 7
_SETTLE = 14


def roll_die(micro: Micro, throw: int, show: Callable[[Sprite], None]) -> Dialogue[bool]:
    """Roll the die to a stop. True if that was hurried."""
    micro.speaker.play("die")
    for turn in range(_TUMBLES):
        show(sprite_named(f"tumble{(turn + throw) % 4 + 1}"))
        if hurried := (yield from pause(micro, 2 + turn // 3)):
            break
    show(sprite_named(f"die{throw}"))
    return hurried or (yield from pause(micro, _SETTLE))


def walk(table: Table, suspect: Card, spots: Sequence[Point]) -> Dialogue[None]:
    """Take a piece through these spots of the plan, a step from each to the next."""
    frames = 2 * table.settings.speed
    try:
        for (x1, y1), (x2, y2) in pairwise(spots if frames else ()):
            table.micro.speaker.play("step")
            for frame in range(frames):
                x, y = x1 + (x2 - x1) * frame // frames, y1 + (y2 - y1) * frame // frames
                table.stage.walking = {suspect: (x, y)}
                if (yield from pause(table.micro, 1)):
                    return
        table.stage.walking = {}
        if not table.game.is_human(table.game.turn):
            yield from pause(table.micro, 3 * frames)  # Time to see where it stopped.
    finally:
        table.stage.walking = {}


def summon(table: Table, cards: Sequence[Card]) -> Dialogue[bool]:
    """Bring a suspect or a weapon, or both, into the room on view. True if that was hurried."""
    frames = 8 * table.settings.speed if cards else 0
    try:
        for left in range(frames, 0, -1):
            table.stage.arriving = dict.fromkeys(cards, (left / frames) ** 2)
            if (yield from pause(table.micro, 1)):
                return True
        return False
    finally:
        table.stage.arriving = {}
