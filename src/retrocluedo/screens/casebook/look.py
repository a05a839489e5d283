"""The Casebook's colours, its players' badges, and the names of its grades."""

from retrocluedo.cluedo.cases.lines import NAMES
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.widgets import badges
from retrocluedo.screens.cluedo.widgets.pictures import begin_page
from retrocluedo.ui import Style, prose

STYLE = Style(button=Colour.SKY, label=Colour.WHITE)
RANKS = dict(enumerate(("Constable", "Sergeant", "Inspector", "Chief", "Commissioner"), 1))
"""By grade."""


def badge(seat: int) -> Sprite:
    return badges.badge(badges.BADGE_COLOURS[seat], NAMES[seat][0])


def draw_page(screen: Framebuffer, title: str, note: str = "") -> None:
    """An empty page that fills the screen, with a note at the right of its title."""
    with screen.undescribed():
        begin_page(screen, title, SCREEN.width)
        screen.fill(Box(0, 13, SCREEN.width, SCREEN.height), STYLE.panel)
        note = prose.shortened(note, SCREEN.width // 2)
        screen.text(note, SCREEN.width - 4, 3, Colour.WHITE, align=Align.RIGHT)
