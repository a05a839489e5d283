"""The reason for a mark in the notes, within the private panel."""

from retrocluedo.cluedo.notes.marks import Cell
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.public.display import Caption
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.ui import prose
from retrocluedo.ui.flow import is_fresh_press, next_input

_PAGE = panel.INSIDE._replace(y=17, height=168)
_GAP = 4
_BARS = {more: panel.foot_keys(("ENTER", "More" if more else "Back")) for more in (False, True)}


def show_reason(access: Access, cell: Cell, caption: Caption) -> Dialogue[None]:
    pages = _pages(access.seat.assisted.why(cell, access.display.name))

    def draw(screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, f"{cell[0].label}: why?")
        y, more = _PAGE.y, len(pages) > 1
        for sentence in pages[0]:
            pen = Colour.MAROON if sentence.startswith("So ") else Colour.BLACK
            box = _PAGE._replace(y=y, height=_PAGE.bottom - y)
            y = prose.write(screen, box, sentence, pen, pitch=9) + _GAP
        panel.draw_keys_on_paper(screen, _BARS[more])

    keys = ("ANY KEY", "Read on, or go back to the notes"), ("PAGEUP, PAGEDOWN", "Scroll the log")
    with access.display.showing(draw, keys, caption=caption):
        while True:
            if is_fresh_press((yield from next_input())):
                if len(pages) == 1:
                    return
                del pages[0]


def _pages(sentences: list[str]) -> list[list[str]]:
    pages: list[list[str]] = []
    room = 0
    for sentence in sentences:
        if (height := prose.height(sentence, _PAGE.width, pitch=9)) > room:
            pages.append([])
            room = _PAGE.height
        pages[-1].append(sentence)
        room -= height + _GAP
    return pages
