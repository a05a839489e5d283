"""Measures the site in Chromium, beside a bare page of Pyodide and numpy.

Run it as ``python -m tools.bench_web [SITE]``. It exits with 1 if a target is missed.
"""

import argparse
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from tools.browser import Tab, chromium, serving
from tools.build_web import build, fetch_parts

LOADS = 3
MOST_RATIO, MOST_BYTES, P99_MS, LONGEST_MS = 1.3, 14_000_000, 20, 100

_BARE = """<!doctype html><pre id="screen-text"></pre><p id="message"></p><script type="module">
import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage("./wheels/%s");
document.getElementById("screen-text").textContent = pyodide.runPython("import numpy; 'Ready'");
</script>"""
# Notes when the first text shows, and how long each of the page's timer calls takes.
_WATCH = """window.frameTimes = [];
new MutationObserver(() => {
    const words = document.getElementById("screen-text");
    if (words?.textContent) window.firstFrame ??= performance.now();
}).observe(document, { childList: true, subtree: true });
const later = setTimeout;
window.setTimeout = (call, wait) => later(() => {
    const start = performance.now();
    call();
    if (window.firstFrame) frameTimes.push(performance.now() - start);
}, wait);"""


def _open(browser: Browser, address: str) -> Tab:
    """In a new profile, so nothing is cached."""
    page = browser.new_page(service_workers="block")
    page.add_init_script(_WATCH)
    page.goto(address)
    page.wait_for_selector("#screen-text:not(:empty)", state="attached", timeout=90_000)
    return Tab(page)


def _first_frame(browser: Browser, address: str) -> float:
    page = _open(browser, address).page
    seconds = float(page.evaluate("firstFrame")) / 1000
    page.close()
    return seconds


def _computers(tab: Tab) -> None:
    """From power-on, through a game between six of level 3 at speed 1, to its inquest."""
    tab.until("CHOOSE A GAME")
    tab.key("1")
    tab.until("NAME")
    tab.key(*["Tab", "3"] * 6)
    tab.until("COLOUR")
    tab.key("y", "y", "1")
    while "PLAY AGAIN" not in tab.text:
        tab.page.wait_for_timeout(1000)
    tab.page.wait_for_timeout(1200)
    tab.key("i", *["Tab"] * 4)


def _expert(tab: Tab) -> None:
    """A puzzle by hints, its celebration, and the making of the next."""
    while "SOLVED" not in tab.text:
        tab.key("h")
    tab.page.wait_for_timeout(3000)
    tab.key("n", "m")


def _frames(browser: Browser, name: str, address: str, play: Callable[[Tab], None]) -> list[float]:
    play(tab := _open(browser, address))
    times: list[float] = tab.page.evaluate("frameTimes")
    tab.page.close()
    late = sorted(round(time) for time in times if time > LONGEST_MS)
    print(f"{name}: {len(times):,} frames, p99 {quantiles(times, n=100)[-1]:.1f} ms,", end=" ")
    print(f"longest {max(times):.0f} ms, over {LONGEST_MS} ms: {late}", flush=True)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", type=Path, help="one that is built already")
    built = parser.parse_args().site
    with TemporaryDirectory() as scratch, serving(root := Path(scratch)) as address:
        shutil.copytree(built, root / "site") if built else build(root / "site")
        fetch_parts(root)
        (root / "bare.html").write_text(_BARE % next(root.glob("wheels/numpy*")).name)
        size = sum(path.stat().st_size for path in root.glob("site/**/*") if path.is_file())
        with chromium() as browser:
            pages = "bare.html", "site/", "site/#sherlock/7"
            loads = [
                [_first_frame(browser, address + page) for page in pages] for _ in range(LOADS)
            ]
            bare, *ours = map(median, zip(*loads, strict=True))
            print(f"{size / 1e6:.1f} MB. First frame: bare {bare:.1f} s,", end=" ")
            print(f"power-on {ours[0]:.1f} s, a puzzle {ours[1]:.1f} s", flush=True)
            runs = [
                _frames(browser, "Six of level 3", f"{address}site/", _computers),
                _frames(browser, "An expert puzzle", f"{address}site/#sherlock/expert/7", _expert),
            ]
    targets = {
        "the first frame": max(ours) <= MOST_RATIO * bare,
        "the size": size <= MOST_BYTES,
        "p99 of frames": all(quantiles(times, n=100)[-1] <= P99_MS for times in runs),
        "the longest frame": max(map(max, runs)) <= LONGEST_MS,
    }
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED'}: {target}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
