"""Shows the tours' screens in the pages' renderer, as a phone would, and lists their faults.

    python -m tools.handheld FOLDER [TOUR ...] [--only WORDS] [--all-sizes] [--green]

It needs Chromium, but no built site. Each picture has a screen at each size, side by side.
"""

import argparse
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec import json
from PIL import Image
from playwright.sync_api import Browser, Page

from retrocluedo.machine.colour import Rgb
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.screen_view import ScreenView, screen_view
from tools.browser import MISS, chromium, serving
from tools.build_web import WEB
from tools.tours import TOURS, take

Size = tuple[int, int]

SMALLEST: list[Size] = [(360, 640), (640, 360)]
SIZES: list[Size] = [*SMALLEST, (390, 720), (720, 390), (768, 1024), (1024, 768)]
AXE = WEB / "node_modules/axe-core/axe.min.js"

LARGER_CONTROLS = {
    "Horizontal clues": "Next clue",
    "Vertical clues": "Next clue",
    "Pixels": "Paint here",
}
"""For a group whose members may be small, the button that reaches each of them in turn."""

_KEY_NAMES = re.compile(
    r"\b(ENTER|ESC|TAB|SPACE|DEL|CTRL|SHIFT|PAGEUP|PAGEDOWN|F\d\d?)\b"
    r"|(?i:\b(click\w*|mouse|any key|arrow keys|the arrows|keyboard)\b)|\b[Pp]ress [A-Z0-9]\b"
)
_START = """async () => {
    const { Renderer } = await import("./renderer/renderer.js");
    const { decoded, paint } = await import("./renderer/pixels.js");
    (await import("./status.js")).showPicture();
    document.body.classList.add("handheld");
    const picture = document.createElement("canvas");
    const renderer = new Renderer(picture, () => {});
    await document.fonts.load("16px machine");
    window.show = async ([view, pixels, inks]) => {
        paint(picture, 320, decoded(pixels), inks);
        renderer.show(JSON.parse(view));
    };
}"""
_MEASURE = """() => [...document.querySelectorAll("#controls button:enabled")].map((button) => {
    const { width, height, left, right } = button.getBoundingClientRect();
    const zone = button.closest("#buttons, #parts, #cut-outs, #cells").id;
    const group = button.closest("[role=group], [role=grid]")?.ariaLabel;
    const outside = left < -0.5 || right > innerWidth + 0.5;
    return [button.ariaLabel, zone, group, width, height, outside];
})"""
_SCROLLING = """() => ["handheld", "words", "choices", "cells"].filter((id) => {
    const zone = document.getElementById(id);
    return zone.scrollHeight > zone.clientHeight + 1;
})"""
_AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`)"""


class Snapshot(NamedTuple):
    view: ScreenView
    pixels: bytes
    inks: list[Rgb]


def by_finger(micro: Micro) -> Snapshot:
    """The screen as it would be if the player had just picked up a phone."""
    before, micro.by_finger = micro.by_finger, True
    micro.redraw()
    inks = micro.monitor.inks(micro.screen.palette, 0)
    snapshot = Snapshot(screen_view(micro), micro.screen.pixels.tobytes(), inks)
    micro.by_finger = before
    micro.redraw()
    return snapshot


def toured(tour: str, folder: Path, green: bool = False) -> Iterator[tuple[str, Snapshot]]:
    """Each screen that a page can show. A desk that serves phones is never in one."""
    for name, desk in take(tour, folder):
        machines = {f"{name}, phone {n}": h.micro for n, h in desk.micro.phones.handsets.items()}
        if not desk.micro.phones.ever_invited:
            machines = {name: desk.micro}
        for title, micro in machines.items():
            was_green, micro.monitor.green = micro.monitor.green, green
            snapshot = by_finger(micro)
            micro.monitor.green = was_green
            micro.redraw()
            yield title, snapshot


def key_names(view: ScreenView) -> list[str]:
    """The lines and labels that name a key or the mouse."""
    said = [view.title, *(line.words for line in view.lines)]
    said += (words for control in view.controls for words in (control.label, control.words))
    return [words for words in said if _KEY_NAMES.search(words)]


class Handheld:
    """The site's page, with its renderer and no machine."""

    def __init__(self, page: Page) -> None:
        self.page = page

    def show(self, snapshot: Snapshot, size: Size) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        view, pixels = json.encode(snapshot.view).decode(), b64encode(snapshot.pixels).decode()
        self.page.evaluate(
            "() => new Promise((then) => requestAnimationFrame(() => setTimeout(then)))"
        )
        self.page.evaluate("(given) => show(given)", [view, pixels, snapshot.inks])

    def small_targets(self) -> list[str]:
        """Buttons must be 44 pixels high, and squares and cells 24 by 24.

        Where one of `LARGER_CONTROLS` is on offer, its group need only take a miss of 8 pixels.
        """
        measured = self.page.evaluate(_MEASURE)
        buttons = {label for label, zone, *_ in measured if zone == "buttons"}

        def is_small(zone: str, group: str, width: float, height: float) -> bool:
            side = 2 * MISS if LARGER_CONTROLS.get(group) in buttons else 24
            return width < side - 0.1 or height < (44 if zone == "buttons" else side) - 0.1

        return [
            f"{label!r} is {width:.0f} by {height:.0f}{', and off the page' if outside else ''}"
            for label, zone, group, width, height, outside in measured
            if outside or is_small(zone, group, width, height)
        ]

    def scrolling(self) -> list[str]:
        """The ids of the page's zones that do not show all that they hold."""
        return self.page.evaluate(_SCROLLING)

    def picture(self) -> Image.Image:
        return Image.open(BytesIO(self.page.screenshot()))


def axe_findings(page: Page) -> list[str]:
    """The serious ones. It needs ``npm ci`` in ``web/``."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(_AXE)


@contextmanager
def handheld(browser: Browser, pixel_ratio: int = 2) -> Iterator[Handheld]:
    markup = (WEB / "page/index.html").read_text(encoding="utf-8").replace('"BUILD/', '"')
    markup = re.sub(r"<script.*?</script>|<link rel=\"(module)?preload\".*?>", "", markup)
    options = {"device_scale_factor": pixel_ratio, "has_touch": True}
    with serving(WEB / "page") as root, browser.new_context(**options) as context:
        page = context.new_page()
        page.route(root, lambda route: route.fulfill(body=markup, content_type="text/html"))
        page.goto(root)
        page.evaluate(_START)
        yield Handheld(page)


def _side_by_side(pictures: Sequence[Image.Image]) -> Image.Image:
    size = sum(each.width + 16 for each in pictures), max(each.height for each in pictures)
    sheet, x = Image.new("RGB", size, "grey"), 0
    for picture in pictures:
        sheet.paste(picture, (x, 0))
        x += picture.width + 16
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("tours", nargs="*", default=TOURS)
    parser.add_argument("--only", default="", help="a regular expression for screens' names")
    parser.add_argument("--all-sizes", action="store_true")
    parser.add_argument("--green", action="store_true")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, chromium() as browser, handheld(browser, 1) as page:
        for tour in args.tours:
            for name, snapshot in toured(tour, Path(scratch) / tour, args.green):
                if not re.search(args.only, name):
                    continue
                pictures, faults = [], [f"names a key: {w!r}" for w in key_names(snapshot.view)]
                for size in SIZES if args.all_sizes else SMALLEST:
                    page.show(snapshot, size)
                    pictures.append(page.picture())
                    found = page.small_targets()[:3], [f"#{z} scrolls" for z in page.scrolling()]
                    faults += (f"{size[0]}x{size[1]}: {fault}" for each in found for fault in each)
                file = re.sub(r"\W+", "-", f"{tour} {name}") + ".png"
                _side_by_side(pictures).save(args.folder / file)
                print(file, *faults, sep="\n    ")


if __name__ == "__main__":
    main()
