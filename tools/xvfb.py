"""Virtual displays, on which the game can open a real window."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

XORG = Path("/usr/lib/xorg/Xorg")  # The one on the path may refuse all but console users.
DUMMY_DRIVER = Path("/usr/lib/xorg/modules/drivers/dummy_drv.so")

_DUMMY = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 64000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Virtual 4096 2048
  EndSubSection
EndSection
"""


def virtual_display() -> AbstractContextManager[dict[str, str]]:
    """An environment in which windows open on a new display, and there is no sound device."""
    return _serving("Xvfb", "-screen", "0", "1280x900x24")


@contextmanager
def two_monitors(scratch: Path) -> Iterator[dict[str, str]]:
    """The same, with a main monitor of 1920x1080 and one of 1024x768 on its right.

    It needs Xorg's dummy driver and xrandr.
    """
    config = scratch / "xorg.conf"
    config.write_text(_DUMMY)
    with _serving(XORG, "-config", config, "-logfile", scratch / "xorg.log") as env:
        for words in (
            "--newmode large 173 1920 2048 2248 2576 1080 1083 1088 1120",
            "--newmode small 63.5 1024 1072 1176 1328 768 771 775 798",
            "--addmode DUMMY0 large",
            "--addmode DUMMY1 small",
            "--output DUMMY0 --mode large --primary --output DUMMY1 --mode small --right-of DUMMY0",
        ):
            subprocess.run(["xrandr", *words.split()], env=env, check=True)
        yield env


@contextmanager
def _serving(*server_words: str | Path) -> Iterator[dict[str, str]]:
    command = *server_words, "-displayfd", "1", "-nolisten", "tcp", "-noreset"
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            env = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
            yield env | {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "none",
            }
        finally:
            server.terminate()
