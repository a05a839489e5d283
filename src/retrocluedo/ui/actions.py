"""What a screen offers. Keys, clicks, F1, key bars and scripts all work from these."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import Any, NamedTuple

from retrocluedo.machine.description import Shape
from retrocluedo.machine.events import ANY_KEY, ANY_KEY_SIGN, Dialogue, Key
from retrocluedo.machine.layers import KeyHelp

TYPING = "TYPING"
"""Among a `KeyGroup`'s keys, it stands for every key that types a character."""

_ARROWS = {"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→"}


class Action(NamedTuple):
    """One thing that the player can do.

    With nothing that it `does`, it closes the page, and `ask` gives its `answer`.
    """

    label: str
    """In words that make sense alone, since F1 lists it and a script chooses by it."""
    keys: str = ""
    """Their names, with spaces between. A control shows the first."""
    does: Callable[[], object] | None = None
    """A function or a dialogue, run while the page stays showing.

    If it gives an `Action`, that is carried out next. Anything else but None closes the page,
    and is the answer.
    """
    answer: object = None
    enabled: bool = True
    final: bool = False
    """Whether it cannot be undone. Its page then takes no type-ahead, and no doubled key."""
    repeats: bool = False
    """Whether holding its key does it again."""
    shown: str = ""
    """What a control draws in place of the label, where there is less room."""
    note: str = ""
    """Its setting, or a mark beside it."""
    chosen: bool = False
    """Whether it is the one in force, of several to pick from."""
    about: str = ""
    """A line of explanation, for a page that shows one."""
    right_click: Callable[[], object] | None = None
    """What the right button does, if that is something else."""
    shape: Shape = Shape()
    """How it looks as a real button, for a finger."""

    @property
    def label_and_note(self) -> str:
        return f"{self.label}: {self.note}" if self.note else self.label

    @property
    def words(self) -> str:
        """The label, with the state that a control would show."""
        return f"{self.label_and_note}, chosen" if self.chosen else self.label_and_note

    def for_key(self, key: Key) -> "Action | None":
        return self if key.name in self.keys.split() else None


class KeyGroup(NamedTuple):
    """Keys that share a job, such as moving a cursor or typing.

    F1 and key bars list them. A description does not, since what they reach is listed itself.
    """

    label: str
    keys: str
    does: Callable[[Key], object] | None
    """With None, they work whatever the cursor of the focused control is on."""
    repeats: bool = True
    written: str = ""
    """How F1 writes the keys, where a list of them would not do."""

    def for_key(self, key: Key) -> Action | None:
        names = self.keys.split()
        if key.name not in names and not (key.text and TYPING in names):
            return None
        if self.does is None:
            return Action(self.label, answer=CURRENT)
        return Action(self.label, does=partial(self.does, key), repeats=self.repeats)


CURRENT = object()
CHOOSING = KeyGroup("Choose", "ENTER SPACE", None)
CLOSE = Action("Close")
"""For what an action `does` to give, to close the page with None."""


def key_sign(name: str) -> str:
    """How a key is written on the screen."""
    return ANY_KEY_SIGN if name == ANY_KEY else _ARROWS.get(name, name)


def key_help(entries: Sequence[Action | KeyGroup]) -> KeyHelp:
    """The lines of F1's list. A key is listed once, with the first entry that has it."""
    lines, taken = [], set[str]()
    for entry in entries:
        if keys := [key for key in entry.keys.split() if key not in taken]:
            taken.update(keys)
            written = entry.written if isinstance(entry, KeyGroup) else ""
            lines.append((written or " ".join(map(key_sign, keys)), entry.label))
    return lines


def carry_out(step: object) -> Dialogue[tuple[bool, Any]]:
    """Follow an action to its end. Gives whether that closes the page, and with what answer."""
    while isinstance(step, Action | Generator):
        if isinstance(step, Generator):
            step = yield from step
        elif step.does:
            step = step.does()
        else:
            return True, step.answer
    return step is not None, step
