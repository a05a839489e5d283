"""``retrocluedo``: switches the machine on, in a window or under a script."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path

from retrocluedo.cli.arguments import whole_number
from retrocluedo.errors import InputError
from retrocluedo.host import script
from retrocluedo.host.driver import NeverShown, perform
from retrocluedo.host.recorder import Recorder
from retrocluedo.machine.micro import MAX_SEED, Frame, Micro
from retrocluedo.screens.boot.games import Program
from retrocluedo.screens.boot.program import switch_on
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.text import STDIN, read_text, source_name, stdin_lines

LARGEST_SCALE = 16


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--seed", type=whole_number(0, MAX_SEED), metavar="N", help="fix all that is left to chance"
    )
    add("--green", action="store_true", help="use the green monitor")
    add("--mute", action="store_true", help="make no sound")
    add("--scale", type=whole_number(1, LARGEST_SCALE), metavar="N", help="size of the window")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--data-dir", type=Path, metavar="DIR", help="keep settings and saved games here")
    add("--script", metavar="FILE", help="type and click from a script; - is stdin")
    add("--record", type=Path, metavar="FILE", help="write the seed and the input as a script")
    add("--headless", action="store_true", help="no window or sound, at full speed; needs --script")


def run(args: argparse.Namespace, first: Program | None = None, command: str = "") -> int:
    """`first` runs in place of the power-on sequence, and `command` is the words that chose it."""
    if args.headless and args.script is None:
        raise InputError("--headless needs --script FILE")
    if args.record and args.script and args.record.resolve() == Path(args.script).resolve():
        raise InputError(f"{args.record}: --record would overwrite the script")
    seed, steps = _seed_and_steps(args)
    if not args.headless:
        from retrocluedo.host.window import display, loop

        display.open_video()  # Before any file is touched, since there may be no display.
    micro = Micro(seed)
    micro.monitor.green, micro.monitor.full_screen = args.green, args.fullscreen
    micro.speaker.muted = args.mute
    with ExitStack() as stack:
        folder = DataFolder(_data_path(args, stack))
        recorder = None
        if args.record:
            words = "retrocluedo", command, "--green" * args.green, "--mute" * args.mute
            recorder = Recorder(args.record, seed, " ".join(filter(None, words)))
            stack.callback(recorder.close)

        def note(frame: Frame) -> None:
            if recorder:
                recorder.note(frame)

        switch_on(micro, folder, first)
        stack.callback(micro.power_off)
        try:
            if args.headless:
                for inputs in perform(steps, micro):
                    note(micro.step(inputs))
            else:
                ready = _never_blocking(steps) if args.script == STDIN else steps
                loop.run(micro, args.scale, perform(ready, micro), note)
        except NeverShown as error:
            print(f"retrocluedo: {error}", file=sys.stderr)
            return 1
    return 0


def _seed_and_steps(args: argparse.Namespace) -> tuple[int, Iterable[script.Step]]:
    steps: Iterator[script.Step] = iter(())
    if args.script == STDIN:
        steps = script.parse(stdin_lines(script.LONGEST_LINE), source_name(STDIN))
    elif args.script is not None:
        lines = read_text(args.script, script.MAX_BYTES).split("\n")
        steps = iter(list(script.parse(lines, args.script)))  # All is checked before any is run.
    if args.seed is not None:
        return args.seed, steps
    opening = list(islice(steps, 1))
    if opening and isinstance(opening[0], script.Seed):
        return opening[0].seed, steps
    return int.from_bytes(os.urandom(4)), chain(opening, steps)


def _data_path(args: argparse.Namespace, stack: ExitStack) -> Path:
    if args.data_dir:
        return Path(os.path.expanduser(args.data_dir))  # noqa: PTH111 - pathlib's can raise.
    if args.headless:
        from tempfile import TemporaryDirectory

        return Path(stack.enter_context(TemporaryDirectory(prefix="retrocluedo-")))
    from platformdirs import user_data_path

    return user_data_path("retrocluedo", appauthor=False)


def _never_blocking(steps: Iterable[script.Step]) -> Iterator[script.Step]:
    """The steps, with a frame's wait whenever the next has not been written yet."""
    from queue import SimpleQueue
    from threading import Thread

    arrived: SimpleQueue[script.Step | InputError] = SimpleQueue()

    def read() -> None:
        try:
            for step in steps:
                arrived.put(step)
        except InputError as error:
            arrived.put(error)

    Thread(target=read, daemon=True).start()
    while True:
        step = script.Wait(1) if arrived.empty() else arrived.get()
        if isinstance(step, InputError):
            raise step
        yield step
