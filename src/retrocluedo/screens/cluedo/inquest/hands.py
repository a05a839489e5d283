"""Every hand, face up."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.inquest.page import BOX, PlayerRowsPage
from retrocluedo.screens.cluedo.widgets.words import listed, spelt_out

_LABEL = Box(0, 0, 60, 11)
_ACROSS = 4


class HandsPage(PlayerRowsPage):
    title = "HANDS"
    keys = (("↑↓", "Player"), ("S", "Save their record"))

    def draw(self, screen: Framebuffer, green: bool, seat: int) -> None:
        story = self.story
        screen.text(f"It was {spelt_out(story.murder)}.", BOX.x, BOX.y + 1, Colour.YELLOW)
        if story.face_up:
            screen.text(f"Face up: {listed(story.face_up)}.", BOX.x, BOX.bottom - 9, Colour.WHITE)
        for other, hand in enumerate(story.hands):
            fate = "won" if other == story.winner else "went out" if other in story.out else ""
            self.draw_name(screen, other, fate, green, other == seat)
            box = self.beside_name(other)
            for index, card in enumerate(hand):
                row, column = divmod(index, _ACROSS)
                label = _LABEL.moved(box.x + column * _LABEL.width, box.y + 1 + row * _LABEL.height)
                screen.fill(label._replace(width=label.width - 1, height=10), Colour.IVORY)
                middle = label.x + label.width // 2
                screen.text(card.label, middle, label.y + 1, Colour.BLACK, align=Align.CENTRE)
