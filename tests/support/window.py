"""The game in a real window, worked by xdotool."""

import subprocess
import sys
import time
from pathlib import Path

from retrocluedo.host.window.display import WITH_BORDER

PATIENCE = 30
SCALE = 3


class Window:
    """Input comes from the X server. The script on stdin is used only to read the screen."""

    def __init__(self, env: dict[str, str], folder: Path, *words: str, scaled: bool = True) -> None:
        self._env = env
        options = *("--scale", str(SCALE)) * scaled, "--data-dir", str(folder), "--script", "-"
        self.process = subprocess.Popen(
            [sys.executable, "-m", "retrocluedo", *words, *options],
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            bufsize=1,
        )
        self.text()
        self.id = self.xdotool("search", "--sync", "--pid", str(self.process.pid)).split()[0]
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *words: str) -> str:
        return subprocess.check_output(
            ["xdotool", *words], env=self._env, text=True, timeout=PATIENCE
        )

    def key(self, *keys: str) -> None:
        self.xdotool("key", "--delay", "60", *keys)

    def click(self, x: int, y: int, button: int = 1) -> None:
        self.move(x, y)
        self.xdotool("click", str(button))

    def move(self, x: int, y: int) -> None:
        """To a pixel of the framebuffer."""
        at = (
            str((side - edge) * SCALE + 1) for side, edge in zip((x, y), WITH_BORDER, strict=False)
        )
        self.xdotool("mousemove", "--window", self.id, *at)

    def text(self) -> str:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write("text\n")
        lines = []
        while (line := self.process.stdout.readline()) not in ("---\n", ""):
            lines.append(line)
        return "".join(lines)

    def until(self, phrase: str) -> str:
        """The screen's text, once it holds the phrase."""
        deadline = time.monotonic() + PATIENCE
        while phrase not in (text := self.text()):
            assert time.monotonic() < deadline, f"the window never showed {phrase!r}:\n{text}"
        return text

    def until_sized(self, size: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while f" {size}\n" not in (geometry := self.xdotool("getwindowgeometry", self.id)):
            assert time.monotonic() < deadline, f"the window was never {size}:\n{geometry}"
            self.text()
        self.text(), self.text()  # The game has now seen it too.

    def close(self) -> tuple[int, str]:
        """As the window's close button does. Gives the exit status and all that went to stderr."""
        self.process.terminate()
        _, complaints = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, complaints
