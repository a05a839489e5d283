"""The notepad's colours and pictures."""

from collections.abc import Sequence
from math import cos, sin, tau

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import NARROW, WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.widgets.badges import BADGE_COLOURS, badge
from retrocluedo.screens.cluedo.widgets.pictures import begin_page, picture
from retrocluedo.ui import ByEar, Style, prose

STYLE = Style(panel=Colour.BLACK, button=Colour.SKY, label=Colour.WHITE, shade=Colour.NAVY)
KEY_WIDTH = 7
_SEATING_HEIGHT = 78
_PIECE_COLOURS = {
    "Scarlett": Colour.RED,
    "Scarlet": Colour.RED,
    "Mustard": Colour.YELLOW,
    "White": Colour.WHITE,
    "Orchid": Colour.PINK,
    "Green": Colour.GREEN,
    "Peacock": Colour.SKY,
    "Plum": Colour.PLUM,
}
"""For a player who goes by the name of a piece."""


def draw_page(screen: Framebuffer, title: str, width: int) -> None:
    with screen.undescribed():
        begin_page(screen, prose.shortened(title.upper(), width - 6, WIDE), width)


def draw_blank(screen: Framebuffer) -> None:
    """For behind a question that comes before any page."""
    draw_page(screen, "The Notepad", SCREEN.width)


def draw_key(screen: Framebuffer, key: str, x: int, y: int) -> None:
    """A number on a cap of `KEY_WIDTH` by 9."""
    screen.fill(Box(x, y, KEY_WIDTH, 9), Colour.NAVY)
    screen.text(key, x + KEY_WIDTH // 2 + 1, y + 1, Colour.YELLOW, align=Align.CENTRE)


def card_picture(card: Card, edition: Edition) -> Sprite:
    is_orchid = edition.orchid and card is Card.WHITE
    return art("notepad/pictures")["orchid"] if is_orchid else picture(card)


def draw_cards(screen: Framebuffer, box: Box, cards: Sequence[Card], edition: Edition) -> None:
    """Their pictures, side by side."""
    pictures = [card_picture(card, edition) for card in cards]
    pitch = pictures[0].width + 4
    row = box.centred(pitch * len(pictures) + 4, pictures[0].height + 4)
    for place, sprite in enumerate(pictures):
        screen.blit(sprite, row.x + 4 + pitch * place, row.y + 2)
    screen.part(row)


def badges(names: Sequence[str]) -> list[Sprite]:
    """By seat. Each has the first letter of its name that no earlier one has, or else a number."""
    letters: list[str] = []
    for seat, name in enumerate(names, 1):
        free = (
            each for each in NARROW.spelt(name).upper() if each.isalpha() and each not in letters
        )
        letters.append(next(free, str(seat)))
    own = [_PIECE_COLOURS.get(name) for name in names]
    spare = (colour for colour in BADGE_COLOURS if colour not in own)
    return [
        badge(colour or next(spare), letter) for colour, letter in zip(own, letters, strict=True)
    ]


def draw_seating(screen: Framebuffer, box: Box, names: Sequence[str]) -> None:
    """The players clockwise round a table, with the first at its near side."""
    table = art("notepad/pictures")["table"]
    shown = [prose.shortened(name, 56) for name in names]
    beside = 14 + max(30, *map(NARROW.width, shown))
    box = box.centred(table.width + 2 * beside, _SEATING_HEIGHT)
    screen.blit_centred(table, box)
    screen.part(box)
    middle = box.centred(0, 0)
    with screen.undescribed():
        for seat, (name, head) in enumerate(zip(shown, badges(names), strict=True)):
            angle = tau * seat / len(names)
            across, down = round(-sin(angle), 2), cos(angle)
            width = 10 + NARROW.width(name)
            if across:  # Beside the table, with its near end at the table's edge.
                x = middle.x + 63 if across > 0 else middle.x - 63 - width
                y = middle.y + round(down * 28) - 4
            else:
                x, y = middle.x - width // 2, middle.y + round(down * 34) - 4
            screen.blit(head, x, y)
            screen.text(name, x + 10, y + 1, Colour.WHITE)
    screen.describe(ByEar(f"Clockwise round the table: {', '.join(names)}."))
