"""Choosing a card from a list, beside its picture."""

from collections.abc import Callable, Sequence

from retrocluedo.cluedo.cards import CATEGORIES, ROOMS, Card, Theory
from retrocluedo.cluedo.notes.marks import ENTRY
from retrocluedo.cluedo.seat import Seat
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Event, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.menu import ON_PAPER, Item, Menu
from retrocluedo.screens.cluedo.widgets.pictures import draw_picture, sprite_named
from retrocluedo.ui import prose

BENEATH = Box(panel.INSIDE.x, 122, panel.INSIDE.width, 54)
"""The room left under the longest list."""
_FIRST_ROW = Box(248, 27, 69, 9)
_QUESTIONS = "Who did it?", "With what?", "Where?"
_LINES = "WHO", "WITH", "WHERE"


class CardPicker(Menu):
    def __init__(
        self, cards: Sequence[Card | None], index: int, note: Callable[[Card], str]
    ) -> None:
        """None stands for having no card."""
        items = [
            Item("I have none") if card is None else Item(card.label, note=note(card))
            for card in cards
        ]
        super().__init__(items, _FIRST_ROW, index)
        self._cards = cards

    @property
    def card(self) -> Card | None:
        return self._cards[self.index]

    def draw_with(self, screen: Framebuffer, question: str) -> None:
        screen.text(question, panel.INSIDE.x, 16, Colour.RED)
        if self.card is None:
            screen.blit(sprite_named("magnifier"), panel.INSIDE.x + 8, _FIRST_ROW.y + 12)
        else:
            draw_picture(screen, self.card, panel.INSIDE.x - 1, _FIRST_ROW.y, Colour.BLACK)
        self.draw(screen, ON_PAPER)


class TheoryPicker:
    """The suspect sheet: a suspect, a weapon and, unless it is given, a room, one after another."""

    def __init__(self, start: Theory, marks_of: Seat | None, *, room_given: bool) -> None:
        """Each card has beside it its entry in the notes of the seat `marks_of`, if any."""
        self._marks_of = marks_of
        self._cards = [*start]
        self._steps = len(CATEGORIES) - room_given
        self.step = 0
        self._picker = self._make_picker()

    @property
    def theory(self) -> Theory:
        suspect, weapon, room = self._cards
        return suspect, weapon, room

    @property
    def filled(self) -> bool:
        return self.step == self._steps

    @property
    def abandoned(self) -> bool:
        return self.step < 0

    def handle(self, event: Event) -> bool:
        """Whether the event moved on to another line of the sheet."""
        before = self.step
        match event:
            case Key("ESC", repeat=False):
                self.step -= 1
            case Key("LEFT") if self.step:
                self.step -= 1
            case Key("RIGHT") if self.step + 1 < self._steps:
                self.step += 1
            case _ if not self.filled:
                chosen = self._picker.handle(event)
                self._cards[self.step] = CATEGORIES[self.step][self._picker.index]
                self.step += chosen is not None
        if self.step != before:
            self.reread_notes()
        return self.step != before

    def reread_notes(self) -> None:
        if self.step in range(self._steps):
            self._picker = self._make_picker()

    def draw(self, screen: Framebuffer) -> None:
        if not self.filled:
            self._picker.draw_with(screen, _QUESTIONS[self.step])
        for line, (heading, card) in enumerate(zip(_LINES, self._cards, strict=True)):
            y = BENEATH.y + 2 + 14 * line
            screen.text(heading, BENEATH.x, y, Colour.RED)
            screen.fill(Box(BENEATH.x + 32, y + 8, BENEATH.width - 32, 1), Colour.ORANGE)
            if line <= self.step or (card in ROOMS and self._steps < len(CATEGORIES)):
                screen.text(card.full_name, BENEATH.x + 36, y, Colour.BLACK)

    def _make_picker(self) -> CardPicker:
        def note(card: Card) -> str:
            return prose.shortened(self._marks_of.mark((card, ENTRY)), 8) if self._marks_of else ""

        cards = CATEGORIES[self.step]
        return CardPicker(cards, cards.index(self._cards[self.step]), note)


def last_suggestion(view: View) -> Theory:
    """The latest by the player whose turn it is, or else the top of each list."""
    own = [enquiry.theory for enquiry in view.enquiries if enquiry.suggester == view.turn]
    suspects, weapons, rooms = CATEGORIES
    return own[-1] if own else (suspects[0], weapons[0], rooms[0])
