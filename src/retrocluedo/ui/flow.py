"""Ways for a dialogue to wait, and to intercept another's input."""

from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from retrocluedo.machine.events import Chosen, Dialogue, Event, Key, Press, Tick
from retrocluedo.machine.micro import Micro
from retrocluedo.work import Work

T = TypeVar("T")


def is_fresh_press(event: Event) -> bool:
    return isinstance(event, Press | Chosen) or (isinstance(event, Key) and not event.repeat)


def any_key() -> Dialogue[Event]:
    """Wait for a key or a click."""
    while not is_fresh_press(event := (yield)):
        pass
    return event


def pause(micro: Micro, frames: int) -> Dialogue[bool]:
    """Hold the picture. A key or click cuts that short, does nothing else, and gives True."""
    micro.refresh()
    end = micro.frame + frames
    while micro.frame < end:
        if is_fresh_press((yield)):
            return True
    return False


def spread(micro: Micro, work: Work[T]) -> Dialogue[T]:
    """Do a piece of the work in each frame. Input in the meantime is ignored."""
    try:
        while True:
            next(work)
            frame = micro.frame
            while micro.frame == frame:
                yield
    except StopIteration as stop:
        result: T = stop.value
        return result


def meanwhile(work: Work[object], dialogue: Dialogue[T]) -> Dialogue[T]:
    """Run a dialogue, and do a piece of the work in each frame for as long as both last."""

    def consumes(event: Event) -> bool:
        if isinstance(event, Tick):
            next(work, None)
        return False

    return intercepted(dialogue, consumes)


def intercepted(dialogue: Dialogue[T], consumes: Callable[[Event], bool]) -> Dialogue[T]:
    """Run a dialogue, offering each event first to `consumes`, which keeps it by giving True."""
    with closing(dialogue):
        try:
            next(dialogue)
            while True:
                if not consumes(event := (yield)):
                    dialogue.send(event)
        except StopIteration as stop:
            result: T = stop.value
            return result


def interruptible(dialogue: Dialogue[T], interrupts: Callable[[Event], bool]) -> Dialogue[T | None]:
    """Run a dialogue, but abandon it and give None at an event that `interrupts`."""

    class Interruption(Exception):
        """Local, so that one of these never catches another's."""

    def consumes(event: Event) -> bool:
        if interrupts(event):
            raise Interruption
        return False

    try:
        return (yield from intercepted(dialogue, consumes))
    except Interruption:
        return None
