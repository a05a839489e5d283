"""A virtual display, on which the game can open a real window."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_display() -> Iterator[dict[str, str]]:
    """An environment in which windows open on a new display, and there is no sound device."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x900x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            display = f":{int(server.stdout.readline())}"
            env = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
            yield env | {
                "DISPLAY": display,
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "none",
            }
        finally:
            server.terminate()
