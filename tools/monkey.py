"""Sends seeded random keys, clicks, drags, choices, focus changes and taps through every screen.

    python -m tools.monkey [--events 1000000] [--seed 0]

It stops with a traceback at a crash, a hang, faulty text, a picture that was not brought up to
date, or a screen that it cannot find its way out of. It reports memory as it goes.
"""

import argparse
import faulthandler
import json
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from random import Random
from string import ascii_uppercase, digits
from tempfile import TemporaryDirectory

from tqdm import tqdm

from retrocluedo.host.script import ScriptLine, Wait, typed
from retrocluedo.machine import events
from retrocluedo.machine.events import (
    ARROWS,
    Choose,
    Click,
    Focus,
    Key,
    MouseButton,
    Move,
    Press,
    Release,
)
from retrocluedo.machine.geometry import SCREEN, Point
from retrocluedo.machine.phones import Connected, Joined, Tapped
from tools.desk import Desk, text_faults

EVENING = 10_000
"""Events in a usual evening's play: one a second for nearly three hours."""
HANG_SECONDS = 30
TRIES_TO_LEAVE = 3000

# No slash, dot or tilde, so that no file name typed can lead out of the data folder.
_TYPED = ascii_uppercase + digits * 2 + "yyyhhhé:щ ??"
_NAMED = [*ARROWS] * 4 + ["ENTER"] * 10 + ["SPACE", "TAB"] * 3 + ["DEL", "ESC"]
_RARE = [*events.NAMED_KEYS, "SHIFT-TAB", "SHIFT-LEFT", "CTRL-DOWN", "CTRL-Z", "CTRL-Y"]
_WAYS_OUT = ["ESC", "ESC", "CTRL-C", "ENTER", "Y", "X", "E", "TAB"]


class Monkey:
    def __init__(self, folder: Path, seed: int, desk: Desk | None = None) -> None:
        """It starts at the `desk` given, or else at power-on."""
        self.visits: Counter[str] = Counter()
        """How many events each screen has had, by the keys that it lists."""
        self._rng = Random(seed)
        self._desk = desk or Desk(None, folder, seed)

    def play(self, count: int) -> Iterator[None]:
        """Yields after each event, or gesture of a few."""
        for _ in range(count):
            chance = self._rng.random()
            if chance < 1 / 3000 or not self._desk.micro.on:
                self._desk = self._desk.restarted()
            elif chance < 2 / 3000:
                self._leave()
            self._desk.perform(*self._gesture())
            self.visits[" / ".join(key for key, _ in self._desk.micro.keys)] += 1
            if chance > 0.9:
                self._check_freshness()
            yield

    def close(self) -> None:
        self._desk.close()

    def _gesture(self) -> list[ScriptLine]:
        rng = self._rng
        button = rng.choice([MouseButton.LEFT, MouseButton.LEFT, MouseButton.RIGHT])
        held = Key(rng.choice(_NAMED))
        gestures: list[tuple[float, list[ScriptLine]]] = [
            (30, [held]),
            (25, [typed(rng.choice(_TYPED))]),
            (20, [Click(self._point(), button)]),
            (8, []),  # A control, by its label.
            (4, [Move(self._point())]),
            (4, [Press(self._point(), button), Move(end := self._point()), Release(end, button)]),
            (1, [rng.choice([Press, Release])(self._point(), button)]),
            (3, [Wait(rng.choice([1, 5, 20, 100]))]),
            (1, [Key(rng.choice([name for name in _RARE if name != "F12"]))]),
            (0.3, [events.KeyDown(held), Wait(40), events.KeyUp(held.name)]),
            (0.5, [Focus(False), *[Focus(True)] * rng.randrange(2)]),
            (0.5, [Focus(True)]),
            (0.05, [Key("CTRL-C")]),
            *self._phone_gestures(),
        ]
        weights, choices = zip(*gestures, strict=True)
        return rng.choices(choices, weights)[0] or [Choose(rng.choice(self._desk.labels or [""]))]

    def _phone_gestures(self) -> Iterator[tuple[float, list[ScriptLine]]]:
        rng, network = self._rng, self._desk.network
        if link := network.invitation.link:
            yield 60, [Joined(int(link.rpartition("#")[2])), Wait(1)]
        for number, screen in network.screens.items():
            controls = screen.view.controls
            onward = [each for each in controls if "ENTER" in each.keys or each.label == "Suggest"]
            onward = onward or [each for each in controls if each.focused]
            labels = [each.label for each in rng.choice([controls, onward, onward])]
            label = rng.choice(labels or ["Nothing"])
            anywhere = rng.randrange(SCREEN.width), rng.randrange(SCREEN.height)
            yield 60, [Tapped(number, label), Wait(rng.choice([1, 30]))]
            yield 6, [Tapped(number, anywhere), Wait(1)]
            yield 1, [Connected(number, rng.random() < 0.7), Wait(1)]

    def _point(self) -> Point:
        """Half the time on some text, since that is where the buttons are."""
        runs = self._desk.micro.screen.runs
        box = self._rng.choice(runs).box if runs and self._rng.random() < 0.5 else SCREEN.inset(-4)
        return self._rng.randint(box.x, box.right), self._rng.randint(box.y, box.bottom)

    def _leave(self) -> None:
        desk = self._desk
        desk.perform(Focus(True))
        for _ in range(TRIES_TO_LEAVE):
            if desk.shows("CHOOSE A GAME") or not desk.micro.on:
                return
            desk.key(self._rng.choice(_WAYS_OUT))
        raise AssertionError(f"no way out of:\n{desk.text}")

    def _check_freshness(self) -> None:
        micro = self._desk.micro
        self._desk.wait(2)
        for machine in micro, *(each.micro for each in micro.phones.handsets.values()):
            shown = machine.screen.pixels.copy()
            machine.redraw()
            stale = (shown != machine.screen.pixels).any()
            assert not stale, f"a stale picture of:\n{machine.screen.read()}"
            assert not text_faults(machine.screen), machine.screen.read()
            json.dumps(machine.describe().as_json())


def resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with TemporaryDirectory() as folder, chdir(folder):
        monkey = Monkey(Path(folder), args.seed)
        for done, _ in enumerate(
            tqdm(monkey.play(args.events), total=args.events, disable=None), 1
        ):
            if done % 100 == 1:
                faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            if done == EVENING or done % (10 * EVENING) == 0:
                tqdm.write(f"{done:>9,} events: {resident_megabytes():.0f} MB resident")
        faulthandler.cancel_dump_traceback_later()
    for screen, count in sorted(monkey.visits.items()):
        print(f"{count:>9,} {screen}")


if __name__ == "__main__":
    main()
