"""The hint, on two pages of the private panel: what the player knows, and what to do next."""

from functools import partial

from retrocluedo.cluedo.notes.hint import BeginnersHint, hint_for
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.layers import Draw
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.words import QUESTIONS, spelt_out
from retrocluedo.ui import Action, prose

_PAGE = panel.INSIDE._replace(y=16, height=171)
_KNOWN, _NEXT = "Hint: what you know", "Hint: what to do"
_FORWARD = Action("What to do", "ENTER SPACE RIGHT", answer=True, shown="Next")
_BACK = Action("Back", "LEFT", answer=True)
_DONE = Action("Done", "ENTER SPACE ESC I F9")


def show_hint(access: Access, left: Draw) -> Dialogue[None]:
    return access.display.while_aided(_turn_pages(access, left))


def _turn_pages(access: Access, left: Draw) -> Dialogue[None]:
    """A player who is out has only the first."""
    view, ask = access.seat.view, partial(access.display.ask_beside, left)
    hint = hint_for(access.notes, view.place(access.seat.number))
    out = access.seat.number in view.out
    first = panel.paper_bar([_DONE] if out else [_FORWARD, _DONE._replace(keys="ESC I F9")])
    second = panel.paper_bar([_BACK, _DONE])
    while (yield from ask(_KNOWN, [first], partial(_draw_knowledge, hint))):
        if not (yield from ask(_NEXT, [second], partial(_draw_advice, hint))):
            return


def _draw_knowledge(hint: BeginnersHint, screen: Framebuffer) -> None:
    panel.draw_private_frame(screen, _KNOWN)
    y = _PAGE.y
    for question, answer in zip(QUESTIONS, hint.knowledge, strict=True):
        y = _write(screen, [prose.Tinted(f"{question}\n", Colour.RED), answer], y) + 3
    _write(screen, "All the other cards are innocent.", y)


def _draw_advice(hint: BeginnersHint, screen: Framebuffer) -> None:
    panel.draw_private_frame(screen, _NEXT)
    panel.draw_theory(screen, hint.theory)
    verb = "Accuse" if hint.solved else "Suggest"
    y = _write(screen, [prose.Tinted(f"{verb} {spelt_out(hint.theory)}.", Colour.RED)], 78)
    for sentence in hint.advice:
        y = _write(screen, sentence, y + 4)


def _write(screen: Framebuffer, words: prose.Prose, y: int) -> int:
    box = _PAGE._replace(y=y, height=_PAGE.bottom - y)
    return prose.write(screen, box, words, Colour.BLACK, pitch=9)
