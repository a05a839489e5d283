"""Cluedo's two halves of the screen, its inks, and the pictures of its cards and pieces."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

import numpy as np

from retrocluedo.cluedo.cards import SUSPECTS, WEAPONS, Card
from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour, colours
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.palette import Palette
from retrocluedo.machine.sprite import CLEAR, Sprite

BOARD_AREA = Box(0, 0, 192, 200)
"""The plan, a room or the log: always public."""
PANEL = Box(192, 0, 128, 200)
"""Menus and messages, and the one place where a secret can appear."""

CARD = Box(0, 0, 60, 76)
LEVEL_NAMES = ("Human", "Novice", "Intermediate", "Experienced")
LETTERS = "SMWGPL"
"""By suspect, as their pieces show them on a green screen."""

_FIXED_INKS = colours("KbrmRgsywOPYiW")


class Reaction(Enum):
    """A look on a portrait's face. Everyone sees it, so only public facts may choose it."""

    STARTLED = auto()
    CRESTFALLEN = auto()
    DELIGHTED = auto()


@cache
def palette(backdrop: Sprite) -> Palette:
    """The inks of the pieces and the panel, and two more for the picture on the left."""
    return Palette.for_picture(backdrop, _FIXED_INKS)


def clear(screen: Framebuffer) -> None:
    """To the inks of the plan, which also serve any screen that has no picture on the left."""
    screen.clear(palette(art("cluedo/plan")["plan"]))


def begin_page(screen: Framebuffer, title: str, width: int) -> None:
    """Clear the screen for a page of words, and draw a band with its title."""
    clear(screen)
    screen.fill(Box(0, 0, width, 13), Colour.MAROON)
    screen.text(title, 4, 3, Colour.YELLOW, WIDE)


def sprite_named(name: str) -> Sprite:
    return art("cluedo/pieces")[name]


def picture(card: Card, reaction: Reaction | None = None) -> Sprite:
    if reaction and card in SUSPECTS:
        return art("cluedo/reactions")[f"{card.name}_{reaction.name}".lower()]
    sheet = "portraits" if card in SUSPECTS else "weapons" if card in WEAPONS else "room_cards"
    return art(f"cluedo/{sheet}")[card.name.lower()]


def piece(card: Card, green: bool) -> Sprite:
    """A suspect or a weapon as it stands on the plan. On a green screen, suspects are letters."""
    name = card.name.lower()
    return sprite_named(f"{name}_letter" if green and card in SUSPECTS else name)


@cache
def piece_icon(suspect: Card, green: bool) -> Sprite:
    """A piece for a dark ground, on which the darkest need a light outline."""
    if green:  # With a gap after it, or it would read as a name's first letter.
        return Sprite(np.pad(piece(suspect, green).pixels, ((0, 0), (0, 2)), constant_values=CLEAR))
    dark = suspect in (Card.GREEN, Card.PLUM)
    return piece(suspect, green).recoloured({Colour.BLACK: Colour.GREY} if dark else {})


def draw_picture(
    screen: Framebuffer,
    card: Card,
    x: int,
    y: int,
    keyline: Colour,
    reaction: Reaction | None = None,
) -> None:
    """A card's picture, 50 by 58 with its keyline."""
    sprite = picture(card, reaction)
    screen.fill(Box(x, y, sprite.width + 2, sprite.height + 2), keyline)
    screen.blit(sprite, x + 1, y + 1)


def draw_card(screen: Framebuffer, card: Card, x: int, y: int) -> None:
    """A card face up, named at the top so that a fanned hand can be read."""
    box = CARD.moved(x, y)
    screen.fill(box.inset(1, 0), Colour.BLACK)
    screen.fill(box.inset(0, 1), Colour.BLACK)
    screen.fill(box.inset(1), Colour.WHITE)
    screen.text(card.label, x + CARD.width // 2 + 1, y + 4, Colour.BLACK, align=Align.CENTRE)
    draw_picture(screen, card, x + 5, y + 13, Colour.BLACK)


def draw_three_cards(screen: Framebuffer, cards: Sequence[Card | None], y: int) -> None:
    """In a row across the left of the screen. None is face down."""
    for index, card in enumerate(cards):
        x = 3 + (CARD.width + 3) * index
        if card is None:
            screen.blit(sprite_named("card_back"), x + 2, y)
        else:
            draw_card(screen, card, x, y)
