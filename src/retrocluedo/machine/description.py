"""What a screen says and offers, in words, for scripts, screen readers and fingers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.sprite import Sprite

_NEW_SENTENCE = re.compile(r"(?<!:)\n(?![a-z])")  # Any other line break is only for the picture.


class ByEar(str):
    """A line that a page does not show, since it only says what the picture or a button shows."""


class Ticking(str):
    """A line that changes by itself, such as a clock's. It is never announced."""


class Echo(str):
    """A line that repeats what is in a text field. A page has the field itself."""


class Typing(NamedTuple):
    """A text field."""

    label: str
    value: str
    cursor: Box
    """Where typing would appear."""


class Form(Enum):
    """What a page makes of a control, for a finger."""

    BUTTON = "button"
    ON_PICTURE = "on picture"
    """It is tapped where its box is, on a part of the picture."""
    CUT_OUT = "cut out"
    """A button that shows what is drawn in its box."""
    CELL = "cell"
    """One of a table's."""
    KEYS_ONLY = "keys only"
    """It is not offered to a finger."""


class Shape(NamedTuple):
    """How a control looks as a real button."""

    form: Form = Form.BUTTON
    words: str | None = None
    """In place of its label. Any second line is an explanation."""
    icon: Sprite | None = None
    group: str = ""
    """A name for it and its neighbours. A group has its own row, or its own grid."""
    cell: Point | None = None
    """Its column and row, if its group is a grid."""
    headings: tuple[str, str] | None = None
    """Of a table's column and row."""
    ground: Colour | None = None
    """A light one, in place of a button's usual colour, or round a cut-out."""


KEYS_ONLY = Shape(Form.KEYS_ONLY)


class Offer(NamedTuple):
    """One control, as a host sees it."""

    label: str
    keys: tuple[str, ...] = ()
    enabled: bool = True
    box: Box | None = None
    """None if it is not drawn."""
    focused: bool = False
    source: object = None
    """By this the program knows its own offer, when it comes back in a `Chosen` event."""
    chosen: bool = False
    shape: Shape = Shape()
    caption: str = ""
    """What its button says, if the label has words that the button's look makes needless."""


class Description(NamedTuple):
    title: str
    text: list[str]
    controls: list[Offer]
    """Their labels differ, in any letter case."""

    @property
    def focus(self) -> str | None:
        return next((offer.label for offer in self.controls if offer.focused), None)

    def find(self, label: str) -> Offer | None:
        """The enabled control with that label, or else the only one whose label begins so."""
        wanted = _plain(label).casefold()
        begun = [
            offer
            for offer in self.controls
            if offer.enabled and offer.label.casefold().startswith(wanted)
        ]
        exact = [offer for offer in begun if offer.label.casefold() == wanted]
        found = exact or begun
        return found[0] if len(found) == 1 else None

    def as_json(self) -> dict[str, object]:
        controls = [
            {"label": offer.label, "keys": offer.keys, "enabled": offer.enabled, "box": offer.box}
            for offer in self.controls
        ]
        return {"title": self.title, "text": self.text, "focus": self.focus, "controls": controls}


def described(title: str, text: Iterable[str], offers: Iterable[Offer]) -> Description:
    """With white space made plain, and without the line that only repeats the title."""
    title = _plain(title)
    lines = [
        type(paragraph)(_plain(line))  # It stays `ByEar`, for example.
        for paragraph in text
        for line in _NEW_SENTENCE.split(paragraph)
    ]
    lines = [line for line in lines if line and line.casefold() != title.casefold()]
    return Description(title, lines, [*_told_apart(offers)])


def _plain(text: str) -> str:
    return " ".join(text.split())


def _told_apart(offers: Iterable[Offer]) -> Iterator[Offer]:
    """A player may have the name of a button, so a label that comes again is given a number."""
    seen: Counter[str] = Counter()
    for offer in offers:
        label = _plain(offer.label)
        while times := seen[label.casefold()]:
            seen[label.casefold()] += 1
            label = f"{label} ({times + 1})"
        seen[label.casefold()] += 1
        yield offer if label == offer.label else offer._replace(label=label)
