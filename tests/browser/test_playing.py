"""Both games in real Chromium."""

import json
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from retrocluedo.screens.sherlock.play.layout import Command
from tests.browser import digests
from tests.browser.playing import true_places
from tools.tours.sherlock_play import middle

# As Safari reports it.
INPUT_METHODS_ENTER = """document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { key: "Enter", code: "Enter", keyCode: 229, bubbles: true })
)"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: %s, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return document.getElementById("screen-text").textContent;
}"""


def picture(tab):
    return np.asarray(Image.open(BytesIO(tab.page.locator("#screen").screenshot())).convert("RGB"))


def test_a_puzzle_by_mouse_with_a_reload_half_way_and_offline(visit):
    tab = visit("#sherlock/7")
    tab.until("HINT")
    tab.key("h", "h")
    tab.until("00:00:3")
    places = [*true_places(7)]
    for place in places[:18]:
        tab.click(*place)
    tab.click(*middle(Command.MORE))
    tab.until("NUDGE")
    tab.wait_for(lambda: tab.page.evaluate("navigator.serviceWorker.controller !== null"))
    tab.page.context.set_offline(True)
    tab.page.reload()
    tab.until("HINT")
    for place in places[18:]:
        tab.click(*place)
    assert "Hints taken: 1" in tab.until("SOLVED")


def test_a_hot_seat_turn_with_cover_prompts_a_hidden_tab_and_a_reload(visit):
    tab = visit("#cluedo")
    tab.until("NAME")
    tab.key("F6")
    for name in "Zoë", "Bob":
        assert tab.page.evaluate("document.activeElement.id") == "typing"
        tab.page.keyboard.insert_text(name)  # As an on-screen keyboard does.
        tab.key("Enter")
        tab.until("LEVEL")
        tab.key("Enter")
        tab.until("NAME")
    tab.key("Enter")
    tab.until("COLOUR")
    tab.key("y", "y", "0")
    # A key with no use at the turn menu, which may appear just before it is pressed.
    tab.wait_for(lambda: "Save and leave" in tab.text, lambda: tab.key("Delete"))
    tab.key("n")
    assert "Candlestick" not in tab.until("ARE YOU READY")
    tab.page.wait_for_timeout(400)
    tab.key("y")
    tab.until("Candlestick")
    assert "ARE YOU READY" in " ".join(tab.page.evaluate(HIDE % "true").split())
    tab.page.evaluate(HIDE % "false")
    tab.page.reload()
    tab.until("Zoë")
    tab.key("Enter")
    tab.until("ARE YOU READY")
    turns = set()

    def play_on():
        text = tab.text
        turns.update(name for name in ("Zoë", "Bob") if f"{name}'s turn" in text)
        tab.key(
            "y"
            if "READY" in text
            else "e"
            if "End turn" in text and "Suggest" not in text
            else "Enter"
        )
        tab.page.wait_for_timeout(320)

    tab.wait_for(lambda: len(turns) == 2, play_on)


def test_the_same_scripts_give_the_same_frames_and_puzzles_as_at_the_desk(visit, site):
    source = Path(digests.__file__).read_text()
    tape = f"./{next(site.glob('build-*')).name}/tape.js"
    run = f"async code => (await (await import('{tape}')).load(() => {{}})).runPython(code)"
    in_page = json.loads(visit("parts.json").page.evaluate(run, f"{source}\ndigests()"))
    at_the_desk = json.loads(digests.digests())
    assert len(at_the_desk["cluedo"]) > 100
    for name, expected in at_the_desk.items():
        assert in_page[name] == expected, name


def test_the_picture_is_sharp_and_the_switches_and_sound_work(visit):
    count_sounds = """window.sounds = 0; navigator.audioSession = {};
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
            window.sounds += this.buffer.getChannelData(0).some(sample => sample > 0.01);
            window.context = this.context;
            start.call(this);
        }"""
    tab = visit(
        "#<img src=x onerror=alert(1)>",
        before=lambda page: page.add_init_script(count_sounds),
        viewport={"width": 1001, "height": 640},
        device_scale_factor=1.25,
    )
    assert "CHOOSE A GAME" in tab.until("No game at #<img src=x")
    assert tab.page.locator("img:not(#title-picture)").count() == 0
    assert set(np.unique(picture(tab))) == {0, 128, 255}
    tab.key("F2", "2", "F10")
    tab.page.click("text=F4 Scan lines")
    tab.until("your name")
    red, green, _ = picture(tab).astype(int).transpose(2, 0, 1)
    assert (green >= red).all() and green.max(axis=1)[300:304].min() < 0.7 * green.max()
    tab.page.keyboard.type("x" * 17)  # One too many, which beeps.
    tab.page.evaluate(INPUT_METHODS_ENTER)
    tab.key("F11")
    tab.page.wait_for_timeout(600)
    assert tab.page.evaluate("[sounds > 0, Boolean(document.fullscreenElement)]") == [True, True]
    assert "your name" in tab.text

    # An iPhone's silent switch, and its lock.
    assert tab.page.evaluate("navigator.audioSession.type") == "playback"
    tab.page.evaluate(
        "Object.defineProperty(context, 'state', { value: 'interrupted' }); sounds = 0"
    )
    tab.wait_for(lambda: tab.page.evaluate("sounds"), lambda: tab.key("x"))


def test_the_site_is_small_and_carries_its_licences(site):
    assert sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) <= 12_500_000
    named = [
        line.partition(":")[0]
        for line in (site / "licences/index.txt").read_text().splitlines()[2:]
    ]
    assert len(named) > 10 and all(
        (site / "licences" / name).stat().st_size > 500 for name in named
    )
