"""A machine on a test bench: driven as a script would drive it, and watched for faulty text."""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from retrocluedo.host.driver import NeverShown, perform
from retrocluedo.host.script import ChooseLabel, ScriptLine, Until, Wait, parse, typed
from retrocluedo.host.scripted_network import ScriptedNetwork
from retrocluedo.machine.colour import LEGIBLE_GAP
from retrocluedo.machine.description import Description
from retrocluedo.machine.font import Font
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Frame, Micro
from retrocluedo.machine.palette import FLASH_FRAMES, Palette
from retrocluedo.machine.screen_text import Run
from retrocluedo.screens.boot.games import Program
from retrocluedo.screens.boot.program import switch_on
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.png import screenshot


class Desk:
    def __init__(
        self, program: Program | None, path: Path, seed: int = 0, green: bool = False
    ) -> None:
        """Switch on into `program`, or with None at the banner. `path` is the data folder."""
        self._program, self._seed = program, seed
        self.micro = Micro(seed)
        self.micro.monitor.green = green
        self.micro.phones.network = self.network = ScriptedNetwork()
        self.folder = DataFolder(path)
        self.sounds: list[str] = []
        """The name of each sound played so far."""
        switch_on(self.micro, self.folder, program)
        self.check()

    def perform(self, *steps: ScriptLine, patience: int = 30_000) -> None:
        for step in steps:
            for inputs in perform([step], self.micro, patience):
                self.step_done(self.micro.step(inputs))
            self.check()

    def step_done(self, frame: Frame) -> None:
        """Called after every frame, for subclasses that watch them."""
        self.sounds += (cue.name for cue in frame.cues if cue)

    def run(self, script: str) -> None:
        self.perform(*parse(script.splitlines(), "script"))

    def key(self, *names: str) -> None:
        self.run("\n".join(f"key {name}" for name in names))

    def type(self, text: str) -> None:
        self.perform(*map(typed, text))

    def click(self, x: int, y: int) -> None:
        self.run(f"click {x} {y}")

    def rclick(self, x: int, y: int) -> None:
        self.run(f"rclick {x} {y}")

    def drag(self, x1: int, y1: int, x2: int, y2: int) -> None:
        self.run(f"drag {x1} {y1} {x2} {y2}")

    def rdrag(self, x1: int, y1: int, x2: int, y2: int) -> None:
        self.run(f"rdrag {x1} {y1} {x2} {y2}")

    def click_on(self, phrase: str) -> None:
        """Click the topmost text that holds these words, preferring one that holds no others."""
        boxes = self.micro.screen.read().find(phrase)
        assert boxes, f"no {phrase!r} on the screen:\n{self.text}"
        exact = {run.box for run in self.micro.screen.runs if run.text.strip() == phrase}
        box = next((box for box in boxes if box in exact), boxes[0])
        self.click(box.x + box.width // 2, box.y + box.height // 2)

    def choose(self, *labels: str) -> None:
        """Work each control in turn by its label, or the start of it, as a script's line does."""
        self.perform(*(ChooseLabel(label, "choose") for label in labels))

    def click_control(self, label: str) -> None:
        """Click the middle of the control with that label."""
        offer = self.description.find(label)
        assert offer, f"no {label!r} among:\n{self.labels}"
        assert offer.box, f"{label!r} is not drawn just now, so it can only be chosen"
        self.click(*offer.box.centred(0, 0)[:2])

    @property
    def description(self) -> Description:
        return self.micro.describe()

    @property
    def labels(self) -> list[str]:
        """Of the controls that are enabled."""
        return [offer.label for offer in self.description.controls if offer.enabled]

    def wait(self, frames: int) -> None:
        self.perform(Wait(frames))

    def until(self, phrase: str, patience: int = 30_000) -> None:
        with suppress(NeverShown):
            self.perform(Until(phrase), patience=patience)
        assert self.shows(phrase), f"the screen never showed {phrase!r}:\n{self.text}"

    def shows(self, phrase: str) -> bool:
        return self.micro.screen.read().shows(phrase)

    @property
    def text(self) -> str:
        return str(self.micro.screen.read())

    def check(self) -> None:
        faults = text_faults(self.micro.screen)
        assert not faults, "\n".join([*faults, "on the screen that says:", self.text])

    def picture(self, green: bool, scale: int = 1) -> Image.Image:
        """The screen on one monitor or the other, redrawn for it."""
        was = self.micro.monitor.green
        self._use_monitor(green)
        image = Image.open(BytesIO(screenshot(self.micro, scale)))
        self._use_monitor(was)
        return image

    def on_both_monitors(self, scale: int) -> Image.Image:
        """The screen in colour and in green, side by side."""
        colour, green = self.picture(False, scale), self.picture(True, scale)
        pair = Image.new("RGB", (2 * colour.width + 8, colour.height), "grey")
        pair.paste(colour, (0, 0))
        pair.paste(green, (colour.width + 8, 0))
        return pair

    def close(self) -> None:
        """As closing the window does."""
        self.micro.power_off()

    def restarted(self) -> "Desk":
        """Close this machine, and start another on the same data folder."""
        self.close()
        return Desk(self._program, self.folder.path, self._seed + 1)

    def _use_monitor(self, green: bool) -> None:
        self.micro.monitor.green = green
        self.micro.redraw()


def text_faults(screen: Framebuffer) -> list[str]:
    """Text that is cut short, off the screen, or too like its ground on the green monitor."""
    faults = [f"does not fit its box: {text!r}" for text in screen.overflows]
    for text, box, font, ink, _, ground in (run for run in screen.runs if isinstance(run, Run)):
        if fault := _fault(text, box, font, ink, ground, screen.palette):
            faults.append(fault)
    return faults


@lru_cache(maxsize=16384)
def _fault(text: str, box: Box, font: Font, ink: int, ground: bytes, palette: Palette) -> str:
    strokes = font.mask(text)
    rows, columns = (each.tolist() for each in np.nonzero(strokes))
    if not rows:
        return ""
    corners = (min(columns), min(rows)), (max(columns), max(rows))
    if not all(SCREEN.holds((box.x + x, box.y + y)) for x, y in corners):
        return f"leaves the screen: {text!r} at {box}"
    if len(ground) == strokes.size:
        grounds = set(np.frombuffer(ground, np.uint8)[strokes.ravel()].tobytes())
        phases = palette.colours(0), palette.colours(FLASH_FRAMES)
        gap = max(min(abs(shades[g] - shades[ink]) for g in grounds) for shades in phases)
        if gap < LEGIBLE_GAP:
            return f"only {gap} brighter or darker than its ground: {text!r}"
    return ""
