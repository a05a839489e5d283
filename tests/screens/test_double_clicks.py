"""On every toured screen, a double click on any control does just what a single click does."""

import gc
import os
import pickle
import signal
import sys
import traceback
import zlib
from itertools import groupby
from math import dist

import pytest

from retrocluedo.machine.events import Click, Press, Release
from retrocluedo.machine.geometry import SCREEN
from retrocluedo.ui.press_filter import SLIP
from tools.tours import TOURS, take

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="copies a running machine with fork"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]

MIDDLE = SCREEN.centred(0, 0)[:2]  # For a screen that takes a click anywhere.
QUICK_TOURS = "boot", "in_browser"  # The machine is copied for each control, so the rest are slow.
MOST_CELLS = 12
SETTLED = 30  # Frames since any press of the tour's own.
DEADLINE = 120  # Seconds.


def in_a_copy(function, *arguments):
    """Call the function in a forked process, which leaves this one's machine as it is."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            gc.disable()
            signal.alarm(DEADLINE)
            result = function(*arguments)
        except BaseException:
            result = traceback.format_exc()
        with os.fdopen(writer, "wb") as pipe:
            pickle.dump(result, pipe)
        os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        result = pickle.load(pipe)
    os.waitpid(child, 0)
    assert not isinstance(result, str), result
    return result


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path: path.read_bytes() for path in files}


def click_until_the_screen_is_left(desk, points, twice):
    """What can be seen and heard just before the moment for each second click, and just after."""
    micro, outcomes = desk.micro, []
    desk.folder.retry = lambda: None  # What this copy saves stays in its memory.

    def after(*frames):
        for inputs in frames:
            desk.step_done(micro.step(inputs))
        return zlib.crc32(micro.screen.pixels), len(desk.sounds), micro.screens_shown

    screen = micro.screens_shown
    after(*[[]] * SETTLED)
    for point in points:
        if outcomes and dist(point, outcomes[-1][0]) <= SLIP:
            after(*[[]] * SETTLED)  # Or this click would be the second half of the last.
        first = after([Press(point)], [Release(point)], [], [], [])
        outcomes.append((point, first, after([Click(point)] if twice else [], [])))
        if micro.screens_shown != screen or not micro.on:
            break
    return outcomes


def compare_clicks(desk, points):
    """A second click that changed nothing has passed. Otherwise time alone must do the same."""
    stored = files_in(desk.folder.path)

    def outcomes(points, twice):
        result = in_a_copy(click_until_the_screen_is_left, desk, points, twice)
        # A record or a set of images is written at once.
        for path, _ in files_in(desk.folder.path).items() - stored.items():
            path.write_bytes(stored[path]) if path in stored else path.unlink()
        return result

    pictures = []
    while points:
        doubles = outcomes(points, twice=True)
        if any(first != second for _, first, second in doubles):
            assert outcomes(points[: len(doubles)], twice=False) == doubles
        pictures += [picture for *_, (picture, _, _) in doubles]
        points = points[len(doubles) :]
    return set(pictures)


def points_of(description):
    """The middle of every control that is drawn, but only a few of a large grid's cells."""
    drawn = [offer for offer in description.controls if offer.box and offer.enabled]
    for _, offers in groupby(drawn, lambda offer: offer.source and offer.source[0]):
        offers = [*offers]
        step = 1 if any(offer.keys for offer in offers) else len(offers) // MOST_CELLS + 1
        yield from (offer.box.centred(0, 0)[:2] for offer in offers[::step])


@pytest.fixture(scope="module", autouse=True)
def loaded(tmp_path_factory):
    """Load both games' code and pictures once, or every copy would do so for itself."""
    for tour in "showcase", "boot":
        list(take(tour, tmp_path_factory.mktemp(tour)))


@pytest.mark.parametrize(
    "tour", [pytest.param(t, marks=() if t in QUICK_TOURS else pytest.mark.slow) for t in TOURS]
)
def test_a_double_click_is_a_single_click(tour, tmp_path):
    tried, pictures = set(), set()
    for name, desk in take(tour, tmp_path):
        title = desk.description.title
        places = {(title, point) for point in (MIDDLE, *points_of(desk.description))} - tried
        tried |= places
        print(name)
        pictures |= compare_clicks(desk, sorted(point for _, point in places))
    assert len(pictures) > 4
