"""Sentences for one player's eyes, a page at a time, within the private panel."""

from collections.abc import Sequence
from functools import partial

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ANY_KEY, Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.layers import Draw
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.sentences import draw_sentences, in_pages
from retrocluedo.ui import Action, Anywhere

_PAGE = panel.INSIDE._replace(y=17, height=168)


def explain(display: Display, title: str, sentences: Sequence[str], left: Draw) -> Dialogue[None]:
    pages = in_pages(sentences, _PAGE)

    def draw(page: list[str], screen: Framebuffer) -> None:
        panel.draw_private_frame(screen, title)
        draw_sentences(screen, _PAGE, page, Colour.BLACK, Colour.MAROON)

    for page in pages:
        go_on = Action("Back" if page is pages[-1] else "More", f"ENTER {ANY_KEY}")
        controls = panel.paper_bar([go_on]), Anywhere(go_on)
        yield from display.ask_beside(left, title, controls, partial(draw, page))
