"""How the PLAYER menu shows a name in its list, and a player's record."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.furniture.page import draw_well
from retrocluedo.screens.sherlock.menu.cards import best_time, tally
from retrocluedo.sherlock.grading import GRADES
from retrocluedo.storage.roster import Player
from retrocluedo.ui import prose
from retrocluedo.ui.style import Style


def draw_name(screen: Framebuffer, row: Box, name: str, mark: str, *, cursor: bool) -> None:
    """A name with a `mark` is selected, and is highlighted."""
    pen, y = Colour.BLACK if mark else Colour.WHITE, row.y + 2
    if mark:
        screen.fill(row._replace(height=row.height - 1), Colour.YELLOW)
    if cursor:
        screen.text("▶", row.x + 2, y, pen)
    screen.text(prose.shortened(name, row.width - 28), row.x + 10, y, pen)
    screen.text(mark, row.right - 2, y, pen, align=Align.RIGHT)


def draw_record(screen: Framebuffer, box: Box, style: Style, player: Player | None) -> None:
    draw_well(screen, box, style)
    if not player:
        return
    x, y, width, _ = inside = box.inset(5, 4)
    screen.text(prose.shortened(player.name, width, WIDE), x, y, Colour.YELLOW, WIDE)
    screen.text(f"At puzzle {player.puzzle}", x, y + 12, Colour.WHITE)
    screen.text(prose.shortened(tally(player.record), width), x, y + 22, Colour.WHITE)
    screen.fill(Box(x, y + 34, width, 1), Colour.GREY)
    for line, grade in enumerate(GRADES):
        top = y + 39 + 9 * line
        screen.text(f"Best at grade {grade}", x, top, Colour.GREY)
        time = best_time(player.record, grade)
        screen.text(time, inside.right, top, Colour.YELLOW, align=Align.RIGHT)
