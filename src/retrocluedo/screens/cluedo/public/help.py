"""How to play: the rules on one page."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.widgets.pictures import begin_page, sprite_named
from retrocluedo.ui import prose
from retrocluedo.ui.flow import any_key

_RULES = (
    (
        "card_back_small",
        "THE CASE",
        "One suspect, one weapon and one room lie face down in the centre. All the other cards "
        "were dealt, so any card that you see is innocent.",
    ),
    (
        "die5",
        "MOVE",
        "Roll, and walk exactly that far, or less to enter a room. Corner rooms have secret "
        "passages. You may also stay in the room you are in.",
    ),
    (
        "magnifier",
        "SUGGEST",
        "In a room, pick a suspect and a weapon. The first player round the table to hold one of "
        "those three cards shows it, to you alone. Note it down, and note who passed.",
    ),
    (
        "dagger",
        "ACCUSE",
        "When one card of each kind is left, accuse, from anywhere. If you are right you win. If "
        "not you are out, and only show cards.",
    ),
)


def show_rules(micro: Micro) -> Dialogue[None]:
    with micro.showing(_draw, [("ANY KEY", "Back to the game")], whole=True):
        yield from any_key()


def _draw(screen: Framebuffer) -> None:
    begin_page(screen, "HOW TO PLAY", SCREEN.width)
    y = 19
    for name, heading, rule in _RULES:
        picture = sprite_named(name)
        if picture.height <= 16:
            picture = picture.enlarged(2)
        screen.blit_centred(picture, Box(4, y, 36, 32))
        screen.text(heading, 46, y, Colour.YELLOW, WIDE)
        y = prose.write(screen, Box(46, y + 10, 270, 27), rule, Colour.WHITE, pitch=9) + 10
    screen.text("Any key goes back.", SCREEN.width // 2, 190, Colour.GREY, align=Align.CENTRE)
