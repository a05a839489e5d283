"""The machine's picture as a PNG."""

from io import BytesIO

from retrocluedo.machine.micro import Micro


def screenshot(micro: Micro, scale: int = 1) -> bytes:
    """The framebuffer, as the monitor now shows it."""
    from PIL import Image  # Slow to import, and start-up has no need of it.

    screen = micro.screen
    image = Image.fromarray(screen.pixels.repeat(scale, 0).repeat(scale, 1))
    image.putpalette(
        [gun for rgb in micro.monitor.inks(screen.palette, micro.frame) for gun in rgb]
    )
    stream = BytesIO()
    image.convert("RGB").save(stream, "PNG")
    return stream.getvalue()
