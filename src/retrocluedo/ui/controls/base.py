"""What every control has, and those that draw nothing."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

from retrocluedo.machine.events import Dialogue, Press
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box, Point
from retrocluedo.ui.actions import Action, KeyGroup
from retrocluedo.ui.style import Style

T = TypeVar("T")

Live: TypeAlias = T | Callable[[], T]
"""A value, or a function that gives it as it now is."""


def now(live: Live[T]) -> T:
    return live() if callable(live) else live


class Target(NamedTuple):
    """An action, in its place."""

    action: Action
    box: Box | None = None
    """None if it is not drawn just now."""
    place: Any = None
    """What the control's `cursor` is when it is here. None if the cursor never is."""


class Control:
    """By itself it does nothing. A hand-drawn board subclasses it, and lists its own targets."""

    takes_focus = False
    only_by_tab = False
    """If so, its own keys and clicks leave the focus where it is."""
    cursor: Any = None
    click_chooses = True
    """If not, a click only moves the cursor."""
    sound = ""
    """Played when one of its targets is chosen."""

    def targets(self) -> Iterable[Target]:
        return ()

    def keyed_targets(self) -> Iterable[Target]:
        """Those that may have keys. A control with many targets can spare listing them all."""
        return self.targets()

    def target_at(self, point: Point) -> Target | None:
        return next((each for each in self.targets() if each.box and each.box.holds(point)), None)

    def current(self) -> Target | None:
        """The target at the cursor."""
        return next((each for each in self.targets() if each.place == self.cursor), None)

    def key_groups(self) -> Iterable[KeyGroup]:
        """If it takes the focus, these work only while it has it."""
        return ()

    def text(self) -> Iterable[str]:
        """What it shows besides its targets, for the description."""
        return ()

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        """`held` is the target that a mouse button is down on."""

    def go_to(self, place: Any) -> None:  # noqa: ANN401
        self.cursor = place

    def hover(self, point: Point) -> None:
        """The pointer has moved, perhaps not over this control."""

    def gesture(self, press: Press) -> Dialogue[object] | None:
        """A dialogue that follows this press to its release, if it begins a drag or a stroke."""
        return None

    def tab_stops(self) -> int:
        return 1

    def tab(self, step: int) -> bool:
        """Move to its next stop, or with -1 its last. False if the focus leaves it instead."""
        return False

    def enter(self, step: int) -> None:
        """TAB has brought the focus here, going forwards or, with -1, backwards."""


class Keys(Control):
    """Actions that have keys, but are not drawn."""

    def __init__(self, entries: Live[Sequence[Action | KeyGroup]]) -> None:
        self._entries = entries

    def targets(self) -> Iterable[Target]:
        return [Target(entry) for entry in now(self._entries) if isinstance(entry, Action)]

    def key_groups(self) -> Iterable[KeyGroup]:
        return [entry for entry in now(self._entries) if isinstance(entry, KeyGroup)]


class Anywhere(Control):
    """A click anywhere in a box that no earlier control takes. The action is offered elsewhere."""

    def __init__(self, action: Action, box: Box = SCREEN) -> None:
        self._target = Target(action, box)

    def target_at(self, point: Point) -> Target | None:
        return self._target if self._target.box and self._target.box.holds(point) else None


class Areas(Control):
    """Parts of the page's own picture that can be clicked."""

    def __init__(self, areas: Live[Sequence[tuple[Action, Box]]]) -> None:
        self._areas = areas

    def targets(self) -> Iterable[Target]:
        return [Target(action, box) for action, box in now(self._areas)]
