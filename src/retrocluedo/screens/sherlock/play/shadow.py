"""How the play screen makes things stand back."""

from functools import lru_cache

from retrocluedo.machine.colour import colours
from retrocluedo.machine.sprite import Sprite
from retrocluedo.storage.sherlock.image_set import SHERLOCK_INKS

SHADOWS = dict(zip(SHERLOCK_INKS, colours("KKKKKbKbbbwwwwww"), strict=True))
"""Three tones in order of brightness, so that any picture keeps its shape."""


@lru_cache(maxsize=256)
def shadowed(picture: Sprite) -> Sprite:
    return picture.recoloured(SHADOWS)
