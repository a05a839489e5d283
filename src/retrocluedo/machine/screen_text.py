"""Reads back the text that was drawn on the screen and is still there to be seen."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import numpy as np

from retrocluedo.machine.font import Font
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.sprite import Pixels


class Run(NamedTuple):
    """One line of text as it was drawn, with the pixels that lay beneath it."""

    text: str
    box: Box
    font: Font
    ink: int
    place: tuple[slice, slice]
    """The part of its box that is on the screen."""
    ground: bytes

    def visible(self, pixels: Pixels) -> str:
        """The text, with a space for each character that has since been drawn over."""
        now = pixels[self.place].tobytes()
        return _visible(self.text, self.box, self.font, self.ink, self.ground, now)


@lru_cache(maxsize=1024)
def _visible(text: str, box: Box, font: Font, ink: int, before: bytes, now: bytes) -> str:
    left, top = max(-box.x, 0), max(-box.y, 0)  # So much is off the screen.
    right, bottom = max(SCREEN.width - box.x, 0), max(SCREEN.height - box.y, 0)
    strokes = font.mask(text)[top:bottom, left:right]
    camouflage, in_ink = (
        np.frombuffer(pixels, np.uint8).reshape(strokes.shape) == ink for pixels in (before, now)
    )
    is_whole = strokes.shape == (box.height, box.width)
    if is_whole and in_ink.tobytes() == strokes.tobytes() and ink not in before:
        return text  # As nearly every line is.
    intact = (in_ink == (strokes | camouflage)).all(axis=0).tolist()
    inked = (strokes & ~camouflage).any(axis=0).tolist()
    edges = (max(edge, 0) for edge in accumulate(font.advances(text), initial=-left))
    return "".join(
        character if all(intact[start:end]) and any(inked[start:end]) else " "
        for character, (start, end) in zip(text, pairwise(edges), strict=True)
    )


class NamedPicture(NamedTuple):
    """A picture within a sentence, which is read as its name."""

    text: str
    box: Box
    place: tuple[slice, slice]
    drawn: bytes

    def visible(self, pixels: Pixels) -> str:
        return self.text if pixels[self.place].tobytes() == self.drawn else ""


class ScreenText:
    """What can be read on one frame."""

    def __init__(self, runs: Iterable[Run | NamedPicture], pixels: Pixels) -> None:
        # Of two runs in one place, only the later can be the one that is seen.
        latest = {(run.box, run.text): run for run in runs}
        seen = ((run.box, run.visible(pixels)) for run in latest.values())
        self._seen = [(box, text) for box, text in seen if text.strip()]

    @property
    def lines(self) -> list[str]:
        """From top to bottom, and within a line from left to right."""
        ordered = sorted(self._seen, key=lambda seen: (seen[0].y, seen[0].x))
        rows = groupby(ordered, key=lambda seen: seen[0].y)
        return [_joined(row) for _, row in rows]

    @property
    def lines_as_drawn(self) -> list[str]:
        """In this order a paragraph stays whole, whatever stands beside it."""
        return [_joined(row) for _, row in groupby(self._seen, key=lambda seen: seen[0].y)]

    def find(self, phrase: str) -> list[Box]:
        """Where each run that holds these whole words is, the topmost layer's first."""
        pattern = _whole_words(phrase)
        return [box for box, text in reversed(self._seen) if pattern.search(text)]

    def shows(self, phrase: str) -> bool:
        """Whether these whole words follow one another, in any letter case, even across lines."""
        readings = _joined(self._seen), " ".join(self.lines)
        return any(map(_whole_words(phrase).search, readings))

    def __str__(self) -> str:
        return "\n".join(self.lines)


def _joined(seen: Iterable[tuple[Box, str]]) -> str:
    """A run that begins where the last one ended, perhaps in another ink, carries on its word."""
    words, end = "", None
    for box, text in seen:
        words += text if (box.x, box.y) == end else f" {text}"
        end = box.right, box.y
    return " ".join(words.split())


def _whole_words(phrase: str) -> re.Pattern[str]:
    words = r"\s+".join(map(re.escape, phrase.split()))
    return re.compile(rf"(?<!\w){words}(?!\w)", re.IGNORECASE)
