"""Times the notepad in Chromium as a phone, over whole six-player games from the arena.

Run it as ``python -m tools.bench_notepad [SITE] [--games N]``. It exits with 1 if a target is
missed.
"""

import argparse
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from retrocluedo.cluedo.records.record import Suggestion
from tools.browser import UPRIGHT_PHONE, Tab, chromium, serving
from tools.build_web import build
from tools.notepad_desk import Taps, arena_record

MOST_MS = 100

# From a finger's lifting until the page's words have changed, and the page has been laid out.
_WATCH = """addEventListener("pointerup", (event) => {
    window.lifted = event.timeStamp;
    window.delay = 0;
}, true);
new MutationObserver((changes) => {
    const words = document.getElementById("screen-text");
    if (!window.lifted || !changes.some(({ target }) => words?.contains(target))) return;
    document.body.getBoundingClientRect();
    window.delay = performance.now() - lifted;
    window.lifted = 0;
}).observe(document, { childList: true, characterData: true, subtree: true });
const later = setTimeout;
window.setTimeout = (call, wait) => later(() => {
    const start = performance.now();
    call();
    window.longest = Math.max(window.longest ?? 0, performance.now() - start);
}, wait);"""


def _timed(tab: Tab, label: str) -> float:
    tab.press(label)
    delay: float = tab.wait_for(lambda: tab.page.evaluate("delay"))
    return delay


def _play(browser: Browser, address: str, number: int, times: dict[str, list[float]]) -> None:
    """With all the help on, and advice before each of the player's own suggestions."""
    taps = Taps(arena_record(number, seats=6))
    with browser.new_context(service_workers="block", **UPRIGHT_PHONE) as profile:
        tab = Tab(profile.new_page())
        tab.page.add_init_script(_WATCH)
        tab.page.goto(f"{address}#notepad")
        tab.press("How much help", "Advise", "Done", *taps.set_up())
        for event in taps.record.events:
            assert isinstance(event, Suggestion)
            if event.suggester == taps.record.viewer:
                _timed(tab, "Advice")
                tab.page.evaluate("longest = 0")
                tab.until("suggest", "Accuse")
                times["The longest frame while advice is found"].append(
                    tab.page.evaluate("longest")
                )
                _timed(tab, "Back")
            *questions, last = taps.suggestion(event)
            times["Any other tap of an entry"] += (_timed(tab, label) for label in questions)
            times["An entry's last tap to its marks"].append(_timed(tab, last))
            assert tab.page.locator("#cells button").count() == 7 * 21


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", type=Path, help="one that is built already")
    parser.add_argument("--games", type=int, default=6)
    options = parser.parse_args()
    times: dict[str, list[float]] = {
        "An entry's last tap to its marks": [],
        "Any other tap of an entry": [],
        "The longest frame while advice is found": [],
    }
    with TemporaryDirectory() as scratch, chromium() as browser:
        if not (site := options.site):
            build(site := Path(scratch))
        with serving(site) as address:
            for number in range(options.games):
                _play(browser, address, number, times)
    p95 = {name: quantiles(each, n=20, method="inclusive")[-1] for name, each in times.items()}
    for name, each in times.items():
        print(f"{name}: {len(each)} times, median {median(each):.0f} ms,", end=" ")
        print(f"p95 {p95[name]:.0f} ms, worst {max(each):.0f} ms")
    return 0 if max(p95.values()) <= MOST_MS else 1


if __name__ == "__main__":
    sys.exit(main())
