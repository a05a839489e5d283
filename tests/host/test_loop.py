"""The window's loop, on a clock that the test moves."""

from types import SimpleNamespace

import pytest

from retrocluedo.host.window import display, loop
from retrocluedo.machine.micro import Micro


@pytest.mark.parametrize(("stall", "made_up"), [(0, 0), (3, 150), (8 * 60 * 60, 0)])
def test_missed_frames_are_made_up_unless_the_computer_slept(monkeypatch, stall, made_up):
    micro, now, naps = Micro(), 0.0, 0

    def sleep(seconds):
        nonlocal now, naps
        naps += 1
        now += seconds + stall * (naps == 5)

    def program():
        while naps < 10:
            yield

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    monkeypatch.setattr(loop, "time", SimpleNamespace(monotonic=lambda: now, sleep=sleep))
    micro.power_on(program())
    display.open_video()
    loop.run(micro, 1, iter(()), lambda _: None)
    assert micro.frame == pytest.approx(10 + made_up, abs=1)
