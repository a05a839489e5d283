"""Every hand, face up."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.inquest.page import BOX
from retrocluedo.screens.cluedo.inquest.rows import Rows
from retrocluedo.screens.cluedo.words import listed, spelt_out
from retrocluedo.ui import prose


class Hands(Rows):
    title = "HANDS"
    keys = (("↑↓", "Player"), ("S", "Save their record"))

    def draw(self, screen: Framebuffer, green: bool, seat: int) -> None:
        game = self.game
        screen.text(f"It was {spelt_out(game.setup.murder)}.", BOX.x, BOX.y + 1, Colour.YELLOW)
        for other, hand in enumerate(game.setup.hands):
            fate = "won" if other == game.winner else "went out" if other in game.out else ""
            self.draw_name(screen, other, fate, green, other == seat)
            prose.write(
                screen, self.beside_name(other).inset(0, 1), listed(hand), Colour.WHITE, pitch=9
            )
