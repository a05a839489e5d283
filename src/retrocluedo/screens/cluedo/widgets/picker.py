"""Choosing a card from a list, beside its picture."""

from collections.abc import Callable, Sequence

from retrocluedo.cluedo.cards import CATEGORIES, Card, Theory
from retrocluedo.cluedo.notes.marks import TICK
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.layers import Draw
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.notes_picture import INNOCENT
from retrocluedo.screens.cluedo.widgets.pictures import draw_picture, picture, sprite_named
from retrocluedo.screens.cluedo.widgets.words import QUESTIONS, listed
from retrocluedo.ui import CHOOSING, KEYS_ONLY, Action, Control, Keys, Live, Rows, Shape, prose

BENEATH = Box(panel.INSIDE.x, 122, panel.INSIDE.width, 54)
"""The room left under the longest list."""
BACK = Action("Back", "ESC", answer=-1, shape=Shape(group="Back"))
_QUESTION = panel.INSIDE._replace(y=75, height=63)
_LIST = Box(248, 27, 69, 90)
_LINES = "WHO", "WITH", "WHERE"


def card_list(
    cards: Live[Sequence[Action]], cursor: int, *, click_chooses: bool, secret: bool
) -> Rows:
    """In a `secret` one a held key moves the cursor only once."""
    rows = Rows(
        cards, _LIST, 9, cursor=cursor, draw_row=panel.ON_PAPER, click_chooses=click_chooses
    )
    rows.moving = rows.moving._replace(repeats=not secret)
    return rows


def card_shape(card: Card, mark: str = "") -> Shape:
    """A button with the card's picture, and any mark after its name."""
    return Shape(words=f"{card.label} {mark}".strip(), icon=picture(card), group="Cards")


def draw_beside_list(screen: Framebuffer, question: str, card: Card | None) -> None:
    """None stands for having no card."""
    screen.text(question, panel.INSIDE.x, 16, Colour.RED)
    if card is None:
        screen.blit(sprite_named("magnifier"), panel.INSIDE.x + 8, _LIST.y + 12)
    else:
        draw_picture(screen, card, panel.INSIDE.x - 1, _LIST.y, Colour.BLACK)


class SuspectSheet:
    """A suspect, a weapon and, for an accusation, a room, picked one after another."""

    def __init__(
        self,
        micro: Micro,
        start: Theory,
        marks: Callable[[Card], str] | None,
        *,
        accusing: bool,
    ) -> None:
        """`marks` gives each card's entry in the notes, to stand beside it."""
        self._micro, self._marks, self._accusing = micro, marks, accusing
        self._lists = [self._list(kind, card) for kind, card in zip(CATEGORIES, start, strict=True)]
        self._lines = 3 if accusing else 2
        self.line = 0
        """The one being filled in."""

    @property
    def theory(self) -> Theory:
        suspect, weapon, room = (
            kind[rows.cursor] for kind, rows in zip(CATEGORIES, self._lists, strict=True)
        )
        return suspect, weapon, room

    def fill_in(
        self,
        ask: Callable[[Sequence[Control], Draw], Dialogue[int]],
        frame: Draw,
        pages: Sequence[Action],
        others: Keys,
    ) -> Dialogue[bool]:
        """From the present line. False if the player backs out of the first.

        `ask` shows a page with these controls, and this drawing in its panel.
        """

        def draw(screen: Framebuffer) -> None:
            frame(screen)
            draw_beside_list(screen, QUESTIONS[self.line], self.theory[self.line])
            if not screen.by_finger:
                self._draw_lines(screen, BENEATH.y + 2, 14)
            elif settled := self._settled():
                screen.describe(f"So far: {listed(settled)}.")
            if self._marks:
                screen.describe("A mark beside a card is its entry in your notes.")

        while self.line in range(self._lines):
            rows = self._lists[self.line]
            before = Action("Previous question", "LEFT", answer=-1, enabled=self.line > 0)
            after = Action("Next question", "RIGHT", answer=1, enabled=self.line + 1 < self._lines)
            steps = Keys([step._replace(shape=KEYS_ONLY) for step in (before, after)])
            controls = rows, panel.paper_bar([rows.moving, CHOOSING, *pages, BACK]), steps, others
            self.line += yield from ask(controls, draw)
            if self._accusing:
                self._micro.forget_input()
        return self.line > 0

    def draw_whole(self, screen: Framebuffer, question: prose.Prose) -> None:
        """Once it is filled in: its pictures, a question about it, and its lines."""
        panel.draw_theory(screen, self.theory)
        room = _QUESTION.centred(_QUESTION.width, prose.height(question, _QUESTION.width, pitch=9))
        self._draw_lines(screen, _QUESTION.bottom + 2, 12)
        prose.write(screen, room, question, Colour.BLACK, align=Align.CENTRE, pitch=9)

    def _settled(self) -> Sequence[Card]:
        """The cards already picked, and a suggestion's room."""
        return self.theory[: self.line] + self.theory[self._lines :]

    def _draw_lines(self, screen: Framebuffer, top: int, pitch: int) -> None:
        for line, (heading, card) in enumerate(zip(_LINES, self.theory, strict=True)):
            y = top + pitch * line
            name = card.full_name if line <= self.line or line >= self._lines else ""
            screen.describe(f"{heading.capitalize()}: {name or 'not picked yet'}.")
            with screen.undescribed():
                screen.text(heading, BENEATH.x, y, Colour.RED)
                screen.fill(Box(BENEATH.x + 32, y + 8, BENEATH.width - 32, 1), Colour.ORANGE)
                screen.text(name, BENEATH.x + 36, y, Colour.BLACK)

    def _list(self, cards: Sequence[Card], start: Card) -> Rows:
        def row(card: Card) -> Action:
            mark = self._marks(card) if self._marks else ""
            note = prose.shortened(mark, 8)
            shape = card_shape(card, note)._replace(ground=INNOCENT if mark == TICK else None)
            return Action(card.label, answer=1, note=note, shape=shape)

        return card_list(
            lambda: [*map(row, cards)],
            cards.index(start),
            click_chooses=True,
            secret=self._accusing,
        )


def last_suggestion(view: View) -> Theory:
    """The latest by the player whose turn it is, or else the top of each list."""
    own = [enquiry.theory for enquiry in view.enquiries if enquiry.suggester == view.turn]
    suspects, weapons, rooms = CATEGORIES
    return own[-1] if own else (suspects[0], weapons[0], rooms[0])
