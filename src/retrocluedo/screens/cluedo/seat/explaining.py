"""Sentences for one player's eyes, a page at a time, within the private panel."""

from collections.abc import Sequence
from functools import partial

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ANY_KEY, Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.layers import Draw
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.ui import Action, Anywhere, prose

_PAGE = panel.INSIDE._replace(y=17, height=168)
_GAP = 4


def explain(display: Display, title: str, sentences: Sequence[str], left: Draw) -> Dialogue[None]:
    pages = _pages(sentences)

    def draw(page: list[str], screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, title)
        y = _PAGE.y
        for sentence in page:
            pen = Colour.MAROON if sentence.startswith("So ") else Colour.BLACK
            box = _PAGE._replace(y=y, height=_PAGE.bottom - y)
            y = prose.write(screen, box, sentence, pen, pitch=9) + _GAP

    for page in pages:
        go_on = Action("Back" if page is pages[-1] else "More", f"ENTER {ANY_KEY}")
        controls = panel.paper_bar([go_on]), Anywhere(go_on)
        yield from display.ask_beside(left, title, controls, partial(draw, page))


def _pages(sentences: Sequence[str]) -> list[list[str]]:
    pages: list[list[str]] = []
    room = 0
    for sentence in sentences:
        if (height := prose.height(sentence, _PAGE.width, pitch=9)) > room:
            pages.append([])
            room = _PAGE.height
        pages[-1].append(sentence)
        room -= height + _GAP
    return pages
