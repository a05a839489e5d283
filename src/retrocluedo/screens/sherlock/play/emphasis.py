"""How the play screen makes things stand out, or stand back."""

from functools import lru_cache

from retrocluedo.machine.colour import Colour, colours
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.look import legible
from retrocluedo.storage.sherlock.image_set import SHERLOCK_INKS

SHADOWS = dict(zip(SHERLOCK_INKS, colours("KKKKKbKbbbwwwwww"), strict=True))
"""Three tones in order of brightness, so that any picture keeps its shape."""


@lru_cache(maxsize=256)
def shadowed(picture: Sprite) -> Sprite:
    return picture.recoloured(SHADOWS)


def ring(screen: Framebuffer, box: Box, pen: Colour, thickness: int = 1) -> None:
    """A line with a contrasting one round it, which shows against any pictures."""
    for margin in range(1, thickness + 1):
        screen.outline(box.inset(-margin), pen)
    screen.outline(box.inset(-thickness - 1), legible(Colour.BLACK, pen))
