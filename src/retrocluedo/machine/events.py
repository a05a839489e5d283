"""What a host feeds the machine (`Input`), and what a program then receives (`Event`)."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

from retrocluedo.machine.description import Offer
from retrocluedo.machine.geometry import Point

ARROWS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
TABS = {"TAB": 1, "SHIFT-TAB": -1}
ANY_KEY = "ANY"
"""Among a control's keys, it stands for every key that has no other use."""
ANY_KEY_SIGN = "ANY KEY"
"""How that is written on the screen."""
NAMED_KEYS = (
    *("ENTER", "ESC", "SPACE", "TAB", "DEL", "HOME", "END", "PAGEUP", "PAGEDOWN"),
    "COMPOSE",  # No real key: text that an input method made of several.
    *ARROWS,
    *(f"F{number}" for number in range(1, 13)),
)


@dataclass(frozen=True, slots=True)
class Key:
    """A key pressed. As an `Input`, it is let go again at once."""

    name: str
    """Which key, in capitals: ``H``, ``ENTER``, ``CTRL-C``, ``SHIFT-TAB``."""
    text: str = ""
    """What it types, if anything. On some layouts that is not its name."""
    repeat: bool = False


@dataclass(frozen=True, slots=True)
class KeyDown:
    key: Key


@dataclass(frozen=True, slots=True)
class KeyUp:
    name: str


class MouseButton(Enum):
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True, slots=True)
class Press:
    point: Point
    button: MouseButton = MouseButton.LEFT


@dataclass(frozen=True, slots=True)
class Release:
    point: Point
    button: MouseButton = MouseButton.LEFT


@dataclass(frozen=True, slots=True)
class Click:
    """A press and its release within one frame."""

    point: Point
    button: MouseButton = MouseButton.LEFT


@dataclass(frozen=True, slots=True)
class Move:
    """The pointer moved, perhaps off the screen."""

    point: Point


@dataclass(frozen=True, slots=True)
class Choose:
    """A control is worked by its label, as a description gives it."""

    label: str


@dataclass(frozen=True, slots=True)
class Chosen:
    """What a program receives for a `Choose`."""

    offer: Offer


@dataclass(frozen=True, slots=True)
class Focus:
    on: bool


@dataclass(frozen=True, slots=True)
class Suspended:
    """The host was stopped for longer than it makes up in frames."""

    seconds: int


@dataclass(frozen=True, slots=True)
class Tick:
    """Ends every frame, after that frame's other events."""


Input = Key | KeyDown | KeyUp | Press | Release | Click | Move | Choose | Focus | Suspended
Event = Key | Press | Release | Move | Chosen | Focus | Suspended | Tick

T = TypeVar("T")
Dialogue = Generator[None, Event, T]
"""A stretch of program. It waits with ``event = yield``, and calls others with ``yield from``."""
