"""Times the launch and the drawing of every screen, and weighs an idle window.

Run it as ``python -m tools.bench_machine``, with Xvfb. It exits with 1 if a target is missed.
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat
from unittest.mock import patch

from retrocluedo.machine.micro import Micro
from tools.tours import TOURS, take
from tools.xvfb import virtual_display

LAUNCHES, IDLE_SECONDS = 15, 10
LAUNCH_RATIO, DRAW_MS, IDLE_PERCENT, RESIDENT_MB = 1.5, 2, 2, 120

Figure = tuple[str, float, float | None]
"""What was measured, the figure, and the most that it may be."""

_EXIT_AT_FIRST_FRAME = """
import os, pygame
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), os._exit(0))
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
"""
_BARE = """
import numpy
pygame.display.init()
pygame.display.set_mode((1056, 672))
pygame.display.flip()
"""
_NO_OPENGL = "os.environ['SDL_FRAMEBUFFER_ACCELERATION'] = '0'"
_OURS = "import runpy; runpy.run_module('retrocluedo', run_name='__main__')"

_SIX_EXPERTS = "".join(f"type {name}\nkey ENTER\nkey 3\n" for name in "ABCDEF")
_IDLE_AT = {
    "the title menu": ([], "until CHOOSE A GAME"),
    "a Sherlock puzzle": (["sherlock", "7"], "until HINT"),
    "the end of a game of six experienced detectives": (
        ["cluedo"],
        f"{_SIX_EXPERTS}key Y\nkey Y\nkey 0\n" + "key F9\n" * 900 + "until PLAY AGAIN",
    ),
}


def launch(env: dict[str, str], scratch: Path) -> Iterator[Figure]:
    options = "--scale", "3", "--data-dir", str(scratch / "launch")
    commands = {
        "a bare pygame and numpy window": [_EXIT_AT_FIRST_FRAME + _BARE],
        "one that does without OpenGL, as ours does": [_EXIT_AT_FIRST_FRAME + _NO_OPENGL + _BARE],
    }
    for words in "", "cluedo", "sherlock 7":
        commands[f"retrocluedo {words}"] = [_EXIT_AT_FIRST_FRAME + _OURS, *words.split(), *options]
    seconds: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(LAUNCHES):  # In turn, so that all share the same load.
        for name, command in commands.items():
            start = time.perf_counter()
            subprocess.run(
                [sys.executable, "-c", *command], env=env, check=True, capture_output=True
            )
            seconds[name].append(time.perf_counter() - start)
    medians = {name.strip(): 1000 * median(times) for name, times in seconds.items()}
    bare = next(iter(medians.values()))
    for index, (name, taken) in enumerate(medians.items()):
        most = None if index < 2 else round(LAUNCH_RATIO * bare)
        yield f"first frame of {name}, ms", taken, most


def drawing(scratch: Path) -> Iterator[Figure]:
    redraw, every, usual = Micro.redraw, [], {}

    def timed_redraw(micro: Micro) -> None:
        start = time.thread_time()
        redraw(micro)
        every.append(time.thread_time() - start)

    with patch.object(Micro, "redraw", timed_redraw):
        for tour in TOURS:
            for name, desk in take(tour, scratch / tour):
                times = repeat(desk.micro.redraw, timer=time.thread_time, number=1, repeat=25)
                usual[f"{tour}: {name}"] = 1000 * median(times)
    slowest = max(usual, key=usual.__getitem__)
    yield f"drawing the median of {len(usual)} screens, ms", median(usual.values()), DRAW_MS
    yield f"drawing the slowest ({slowest}), ms", usual[slowest], DRAW_MS
    yield "the slowest first drawing, which reads its art, ms", 1000 * max(every), None


def idling(env: dict[str, str], scratch: Path) -> Iterator[Figure]:
    for index, (where, (words, script)) in enumerate(_IDLE_AT.items()):
        options = "--seed", "1", "--data-dir", str(scratch / f"idle{index}"), "--script", "-"
        command = sys.executable, "-m", "retrocluedo", *words, *options
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, env=env | {"SDL_AUDIODRIVER": "dummy"}, **pipes) as game:
            game.stdin.write(f"{script}\nwait 50\ntext\n".encode())
            game.stdin.flush()
            game.stdout.readline()
            before = cpu_seconds(game.pid)
            time.sleep(IDLE_SECONDS)
            used = cpu_seconds(game.pid) - before
            peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{game.pid}/status").read_text())[0]
            game.terminate()
        yield f"idle at {where}, % of a core", 100 * used / IDLE_SECONDS, IDLE_PERCENT
        yield f"most resident up to {where}, MB", int(peak) * 1024 / 1e6, RESIDENT_MB


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def main() -> int:
    missed = False
    with TemporaryDirectory() as name, virtual_display() as env:
        scratch = Path(name)
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # Only a first launch has to compile the source.
        for figures in launch(env, scratch), drawing(scratch), idling(env, scratch):
            for what, figure, most in figures:
                over = most is not None and figure > most
                target = "" if most is None else f" (at most {most})"
                if over:
                    target += " MISSED"
                    missed = True
                print(f"{figure:8.2f}  {what}{target}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
