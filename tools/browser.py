"""The built site in real Chromium, served on loopback, for tests and the benchmark."""

import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from retrocluedo.machine.geometry import SCREEN, Box

PATIENCE = 40  # Seconds.
_QUIET = "--disable-background-networking", "--disable-component-update", "--disable-quic"

UPRIGHT_PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Gives the folder's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    found = shutil.which("chromium") or shutil.which("google-chrome")
    assert found, "Chromium is not on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=_QUIET)


class Tab:
    """A page of the site, read through ``#screen-text`` and worked as a person would."""

    def __init__(self, page: Page) -> None:
        self.page = page

    @property
    def text(self) -> str:
        return " ".join((self.page.text_content("#screen-text") or "").split())

    def until(self, *phrases: str) -> str:
        """The screen's text, once it holds any of these."""
        deadline = time.monotonic() + PATIENCE
        while not any(phrase in (text := self.text) for phrase in phrases):
            stopped = self.page.is_visible("#again")
            said = self.page.text_content("#message")
            assert time.monotonic() < deadline and not stopped, f"no {phrases}: {said} {text}"
            self.page.wait_for_timeout(20)
        return text

    def place(self, x: int, y: int, picture: Box = SCREEN) -> tuple[float, float]:
        """Where the middle of a picture's pixel is in the page."""
        width, height, css = self.page.evaluate(
            "() => { const c = document.getElementById('screen');"
            " return [c.width, c.height, c.getBoundingClientRect().width / c.width] }"
        )
        scale = min(width // picture.width, height // picture.height)
        left, top = (width - picture.width * scale) // 2, height - picture.height * scale
        top //= 2 if picture is SCREEN else 1  # A phone's picture stands at the foot of its page.
        return (left + (x + 0.5) * scale) * css, (top + (y + 0.5) * scale) * css

    def click(self, x: int, y: int, *, right: bool = False) -> None:
        self.page.mouse.click(*self.place(x, y), button="right" if right else "left")

    def tap(self, x: int, y: int, picture: Box = SCREEN) -> None:
        self.page.touchscreen.tap(*self.place(x, y, picture))

    def key(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)
            self.page.wait_for_timeout(60)
