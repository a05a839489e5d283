"""The window's loop, on a clock that the test moves."""

from types import SimpleNamespace

import pytest

from retrocluedo.host.window import display, loop
from retrocluedo.machine.micro import Micro


def run(monkeypatch, stall, busy):
    """The frames run, and the seconds gone, by the 50th waking."""
    micro, now, naps = Micro(), 0.0, 0

    def sleep(seconds):
        nonlocal now, naps
        naps += 1
        now += seconds + stall * (naps == 5)

    def program():
        while naps < 50:
            if busy:
                micro.refresh()
            yield

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    monkeypatch.setattr(loop, "time", SimpleNamespace(monotonic=lambda: now, sleep=sleep))
    micro.power_on(program())
    display.open_video()
    loop.run(micro, 1, iter(()), lambda _: None)
    return micro.frame, now


@pytest.mark.parametrize(("stall", "made_up"), [(0, 0), (3, 150), (8 * 60 * 60, 0)])
def test_missed_frames_are_made_up_unless_the_computer_slept(monkeypatch, stall, made_up):
    assert run(monkeypatch, stall, busy=True)[0] == pytest.approx(50 + made_up, abs=1)


def test_a_still_screen_wakes_less_often_and_keeps_time(monkeypatch):
    frames, seconds = run(monkeypatch, 0, busy=False)
    assert frames > 80 and frames == pytest.approx(50 * seconds, abs=2)
