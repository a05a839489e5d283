"""The die, tumbling to a stop."""

from collections.abc import Callable

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.widgets.pictures import sprite_named
from retrocluedo.ui.flow import pause

_TUMBLES = 7
_SETTLE = 14


def animate_die(micro: Micro, throw: int, show: Callable[[Sprite], None]) -> Dialogue[bool]:
    """Any key ends it at once, and gives True."""
    micro.speaker.play("die")
    for turn in range(_TUMBLES):
        show(sprite_named(f"tumble{(turn + throw) % 4 + 1}"))
        if hurried := (yield from pause(micro, 2 + turn // 3)):
            break
    show(sprite_named(f"die{throw}"))
    return hurried or (yield from pause(micro, _SETTLE))
