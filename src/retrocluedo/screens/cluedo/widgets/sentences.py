"""An explanation, set out a sentence to a paragraph, on as many pages as it needs."""

from collections.abc import Sequence

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.ui import prose

_GAP = 4


def in_pages(sentences: Sequence[str], box: Box) -> list[list[str]]:
    pages: list[list[str]] = []
    room = 0
    for sentence in sentences:
        if (height := prose.height(sentence, box.width, pitch=9)) > room:
            pages.append([])
            room = box.height
        pages[-1].append(sentence)
        room -= height + _GAP
    return pages


def draw_sentences(
    screen: Framebuffer, box: Box, page: Sequence[str], pen: Colour, conclusion_pen: Colour
) -> None:
    y = box.y
    for sentence in page:
        own_pen = conclusion_pen if sentence.startswith("So ") else pen
        rest = box._replace(y=y, height=box.bottom - y)
        y = prose.write(screen, rest, sentence, own_pen, pitch=9) + _GAP
