"""Reads a script from stdin on a thread, so that the machine can run while it waits for a line."""

from collections.abc import Callable, Iterable, Iterator
from queue import Queue
from threading import Thread

from retrocluedo.errors import InputError
from retrocluedo.host.script import ScriptLine, Wait

_MOST_STEPS = 1000


def read_ahead(steps: Iterable[ScriptLine], runs_on: Callable[[], bool]) -> Iterator[ScriptLine]:
    """The steps. While the machine `runs_on`, there is a frame's wait whenever the next is late."""
    steps = iter(steps)
    while not runs_on():  # Until then no more is read than is needed.
        if (next_step := next(steps, None)) is None:
            return
        yield next_step
    arrived: Queue[ScriptLine | InputError | None] = Queue(_MOST_STEPS)

    def read() -> None:
        try:
            for step in steps:
                arrived.put(step)
            arrived.put(None)
        except InputError as error:
            arrived.put(error)

    Thread(target=read, daemon=True).start()
    while (step := Wait(1) if arrived.empty() and runs_on() else arrived.get()) is not None:
        if isinstance(step, InputError):
            raise step
        yield step
