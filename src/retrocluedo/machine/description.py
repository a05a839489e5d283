"""What a screen says and offers, in words, for scripts and screen readers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from retrocluedo.machine.geometry import Box

_NEW_SENTENCE = re.compile(r"(?<!:)\n(?![a-z])")  # Any other line break is only for the picture.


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
    lines = [_plain(line) for paragraph in text for line in _NEW_SENTENCE.split(paragraph)]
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
        yield offer._replace(label=label)
