"""Phones on the test bench. A `Phone` is played as a script would play it, with no sockets."""

import time
from collections.abc import Callable, Collection, Sequence
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from retrocluedo.cluedo.events import GameEvent
from retrocluedo.cluedo.setup import HUMAN, Setup
from retrocluedo.host.phones.addresses import Endpoint
from retrocluedo.host.phones.network import HomeNetwork
from retrocluedo.machine.geometry import Point
from retrocluedo.machine.micro import Frame
from retrocluedo.machine.phones import Joined, PhonePicture, Tapped
from retrocluedo.screens.boot.games import Program
from retrocluedo.screens.cluedo.phones.handset import Handset
from retrocluedo.storage.cluedo.settings import Settings
from retrocluedo.storage.png import encode_png
from retrocluedo.ui.press_filter import REACTION
from tools.cluedo_desk import resumed
from tools.desk import Desk, text_faults


def handset_of(desk: Desk, number: int) -> Handset:
    handset = desk.micro.phones.handsets[number]
    assert isinstance(handset, Handset)
    return handset


def point_of(handset: Handset, words: str) -> Point:
    """Where in a phone's picture a button with this label is, or else these words."""
    layout = handset.layout
    for button in layout.buttons:
        if button.label == words:
            return button.box.moved(0, layout.buttons_top).centred(0, 0)[:2]
    screen = handset.micro.screen
    exact = {run.box for run in screen.runs if run.text.strip() == words}
    for box in sorted(screen.read().find(words), key=lambda box: (box not in exact, box.y)):
        for part, place in layout.places.items():
            if part.holds((middle := box.centred(0, 0))[:2]):
                return middle.moved(place.x - part.x, place.y - part.y)[:2]
    raise AssertionError(f"no {words!r} on the phone:\n{screen.read()}")


def image_of(picture: PhonePicture, scale: int) -> Image.Image:
    pixels = np.frombuffer(picture.pixels, np.uint8).reshape(-1, picture.width)
    return Image.open(BytesIO(encode_png(pixels, picture.inks, scale=scale)))


class Phone:
    def __init__(self, desk: Desk) -> None:
        """It takes up the invitation that is on show."""
        desk.until("SCAN")
        self.desk, self.number = desk, int(desk.network.invitation.link.rpartition("#")[2])
        desk.perform(Joined(self.number))
        desk.wait(REACTION + 2)

    @property
    def handset(self) -> Handset:
        return handset_of(self.desk, self.number)

    @property
    def picture(self) -> PhonePicture:
        return self.desk.network.pictures[self.number]

    @property
    def text(self) -> str:
        return " ".join(self.picture.text.split())

    def tap(self, *targets: str | Point) -> None:
        """Each at an easy pace, so that none is taken for a slip."""
        for target in targets:
            self.desk.wait(REACTION + 1)
            point = point_of(self.handset, target) if isinstance(target, str) else target
            self.desk.perform(Tapped(self.number, point, self.picture.screen))
            self.desk.wait(2)
            self.check()

    def until(self, phrase: str, patience: int = 3000) -> None:
        for _ in range(patience):
            if phrase in self.text:
                return self.check()
            self.desk.wait(1)
        raise AssertionError(f"the phone never showed {phrase!r}:\n{self.text}\n{self.desk.text}")

    def check(self) -> None:
        assert not (faults := text_faults(self.handset.micro.screen)), [*faults, self.text]


def with_phones(
    folder: Path,
    setup: Setup,
    events: Sequence[GameEvent] = (),
    seats: Collection[int] = (0,),
    settings: Settings | None = None,
    kind: type[Desk] = Desk,
) -> tuple[Desk, list[Phone]]:
    """A resumed game in which these seats have taken phones, and other people have declined."""
    desk, phones = resumed(folder, setup, events, settings, kind, first="phones"), []
    for seat, player in enumerate(setup.players):
        if seat in seats:
            phones.append(Phone(desk))
        elif player.level == HUMAN:
            desk.key("N")
    desk.wait(2)
    return desk, phones


class ServingDesk(Desk):
    """A desk with the real server, on loopback. Its frames pass only when they are asked for."""

    def __init__(self, program: Program | None, path: Path, seed: int = 0) -> None:
        super().__init__(program, path, seed)
        self.micro.phones.network = self.home = HomeNetwork(Endpoint("127.0.0.1", 0))
        self.frames: list[Frame] = []

    def step_done(self, frame: Frame) -> None:
        super().step_done(frame)
        self.frames.append(frame)
        self.home.take(self.micro.phones.feed)

    def run_until(self, happened: Callable[[], object], seconds: float = 20) -> None:
        """Run frames, with time between them for the network."""
        deadline = time.monotonic() + seconds
        while not happened():
            assert time.monotonic() < deadline, f"it never happened:\n{self.text}"
            self.home.arrived.wait(0.002)
            self.wait(1)
