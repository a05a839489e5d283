"""What is said beside the notes: the story, the rules, and a teaching case's advice."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.cases.catalogue import Case
from retrocluedo.cluedo.cases.hints import CaseHint, HintTopic
from retrocluedo.cluedo.cases.lines import cells_of
from retrocluedo.cluedo.notes.marks import Cell
from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.layers import Draw
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.casebook import words
from retrocluedo.screens.casebook.lines import HEAD
from retrocluedo.screens.cluedo.widgets.pictures import draw_three_cards
from retrocluedo.ui.prose import Prose, Tinted

PICTURE = HEAD._replace(y=HEAD.bottom, height=78)

_MANOR_TOP = 41  # Under Cluedo's name.
_HOW_TO_MARK = "\nClick the box, or use the arrows and ENTER."
_RULES = "murder", "hand", "asking", "notes", "passing", "showing", "counting"
_LESSONS = {0: _RULES[:4], 1: ("passing",), 2: ("showing",)}
"""The rules that each teaching case begins with."""


class Remark(NamedTuple):
    words: Prose
    lines: Sequence[int] = ()
    cells: Sequence[Cell] = ()
    """These and the lines are lit."""
    picture: Draw | None = None
    keys: str = ""
    """A last sentence, which a finger is spared."""


def opening(case: Case) -> list[Remark]:
    story = Remark(words.story(case), picture=_draw_manor)
    return [story, *(_rule(case, name) for name in _LESSONS.get(case.number, ()))]


def how_to_play(case: Case) -> list[Remark]:
    return [_rule(case, name) for name in _RULES]


def coaching(hint: CaseHint) -> Remark:
    """Where to look next and what to do there. It costs no hint."""
    advice = words.advice(hint.topic) or " ".join(hint.reason)
    keys = "" if hint.topic in (HintTopic.MISTAKE, HintTopic.ACCUSATION) else _HOW_TO_MARK
    return Remark(
        [Tinted(hint.look, Colour.YELLOW), "\n", advice], hint.lines, hint.cells, keys=keys
    )


def _rule(case: Case, name: str) -> Remark:
    """With an example from this case."""
    rule = words.rule(name)
    if name == "murder":
        return Remark(rule, picture=partial(_draw_cards, (None, None, None)))
    if name == "hand":
        first, *middle, last = case.hand
        return Remark(rule, picture=partial(_draw_cards, (first, middle[len(middle) // 2], last)))
    lines = [*enumerate(case.lines)]
    examples = {
        "asking": lines,
        "passing": [(index, line) for index, line in lines if line.passed],
        "showing": [(index, line) for index, line in lines if line.card is None],
    }
    for index, line in examples.get(name, ()):
        return Remark(rule, [index], cells_of(line))
    return Remark(rule)


def _draw_manor(screen: Framebuffer) -> None:
    screen.blit(_manor(), PICTURE.x, PICTURE.y)


@cache
def _manor() -> Sprite:
    return Sprite(art("cluedo/manor")["manor"].pixels[_MANOR_TOP : _MANOR_TOP + PICTURE.height])


def _draw_cards(cards: Sequence[Card | None], screen: Framebuffer) -> None:
    draw_three_cards(screen, cards, PICTURE.y + 2)
