"""Pictures as PNG files."""

from collections.abc import Iterable, Sequence
from io import BytesIO

import numpy as np
from numpy.typing import NDArray

from retrocluedo.machine.micro import Micro


def encode_png(
    pixels: NDArray[np.uint8],
    inks: Iterable[Sequence[int]],
    scale: int = 1,
    *,
    true_colour: bool = False,
    dots_per_inch: int | None = None,
) -> bytes:
    """Each pixel is the index of an ink, which is its red, green and blue."""
    from PIL import Image  # Slow to import, and start-up has no need of it.

    image = Image.fromarray(pixels.repeat(scale, 0).repeat(scale, 1))
    image.putpalette([gun for ink in inks for gun in ink])
    stream = BytesIO()
    dpi = (dots_per_inch, dots_per_inch) if dots_per_inch else None
    image.convert("RGB" if true_colour else "P").save(stream, "PNG", dpi=dpi)
    return stream.getvalue()


def screenshot(micro: Micro, scale: int = 1) -> bytes:
    """The framebuffer, as the monitor now shows it."""
    inks = micro.monitor.inks(micro.screen.palette, micro.frame)
    return encode_png(micro.screen.pixels, inks, scale, true_colour=True)
