"""The reason for a mark in the notes, or how they work, within the private panel."""

from functools import partial

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ANY_KEY, Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.public.display import Caption, Display
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.ui import Action, Anywhere, prose

_PAGE = panel.INSIDE._replace(y=17, height=168)
_GAP = 4
HOW_NOTES_WORK = [
    "Any card that you see is innocent. The first column is for your own verdict on each card, and"
    " the others are for who holds it.",
    "Click or tap a box to tick it, and again for a cross or a query. A letter or a digit marks it"
    " too, and SPACE rubs out.",
    "The notes can record what you saw, deduce as well, or stay blank. Three 1s in a column mean"
    " that the player showed one of those cards.",
]


def explain(display: Display, title: str, sentences: list[str], caption: Caption) -> Dialogue[None]:
    """A page at a time."""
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
        yield from display.ask(title, controls, partial(draw, page), caption)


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
