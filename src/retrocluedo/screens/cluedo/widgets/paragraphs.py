"""A column of paragraphs too long for its box."""

from collections.abc import Iterable, Sequence

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.ui import prose
from retrocluedo.ui.prose import Prose

PITCH = 9
GAP = 3
_MARGIN = 18
_BAR = 5

Paragraph = tuple[str, Prose]
"""A number for the margin, and the words."""


def fitting(paragraphs: Iterable[Paragraph], box: Box) -> int:
    """How many of these fit in the box."""
    used = count = 0
    for _, words in paragraphs:
        used += prose.height(words, box.width - _MARGIN - _BAR, pitch=PITCH) + GAP
        if used > box.height + GAP:
            break
        count += 1
    return count


def draw_paragraphs(
    screen: Framebuffer, box: Box, paragraphs: Sequence[Paragraph], shown: range
) -> None:
    """Those that are `shown`, and if there are others a bar to say where these lie among them."""
    y = box.y
    for number, words in paragraphs[shown.start : shown.stop]:
        screen.text(number, box.x, y, Colour.GREY)
        rest = Box(box.x + _MARGIN, y, box.width - _MARGIN - _BAR, box.bottom - y)
        y = prose.write(screen, rest, words, Colour.WHITE, pitch=PITCH) + GAP
    if len(shown) < len(paragraphs):
        top, bottom = (box.height * end // len(paragraphs) for end in (shown.start, shown.stop))
        screen.fill(Box(box.right - 2, box.y, 1, box.height), Colour.GREY)
        screen.fill(Box(box.right - 3, box.y + top, 3, max(bottom - top, 2)), Colour.YELLOW)
