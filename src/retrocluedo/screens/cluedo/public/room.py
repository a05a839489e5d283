"""A room seen from inside, with who and what is in it."""

from collections.abc import Mapping
from functools import cache

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import SUSPECTS, WEAPONS, Card
from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.widgets.pictures import BOARD_AREA, palette, piece, sprite_named

BANNER = Box(0, 0, BOARD_AREA.width, 12)
SHELF = Box(0, 172, BOARD_AREA.width, 28)
_FEET = 168
_PITCH = 31


def draw_room(
    screen: Framebuffer,
    room: Card,
    places: Mapping[Card, Place],
    green: bool,
    on_the_way: Mapping[Card, float],
    badges: Mapping[Card, Sprite] | None = None,
) -> None:
    """Clear the screen and draw a room. `on_the_way` is how far arrivals have still to come.

    Any `badges` go over those suspects' heads, and then a green screen adds no letters.
    """
    scene = art(f"cluedo/rooms/{room.name.lower()}")["scene"]
    screen.clear(palette(scene))
    screen.blit(scene, 0, BANNER.bottom)
    draw_banner(screen, room.label.upper())
    screen.tile(SHELF, sprite_named("shelf"))
    for kind in SUSPECTS, WEAPONS:
        present = [card for card in kind if places[card] == room]
        for index, card in enumerate(present):
            x = (BOARD_AREA.width + _PITCH * (2 * index + 1 - len(present))) // 2
            x -= round((x + _PITCH) * on_the_way.get(card, 0))
            if kind is SUSPECTS:
                letter = piece(card, green) if green else None
                _draw_suspect(
                    screen, card, x, green, letter if badges is None else badges.get(card)
                )
            else:
                weapon = art("cluedo/weapons")[f"{card.name.lower()}_small"]
                screen.blit(weapon, x - weapon.width // 2, SHELF.y + 2)
    if not any(places[weapon] == room for weapon in WEAPONS):
        screen.text("No weapon here", BOARD_AREA.width // 2, 182, Colour.ORANGE, align=Align.CENTRE)


def draw_banner(screen: Framebuffer, title: str) -> None:
    screen.fill(BANNER._replace(height=BANNER.height - 1), Colour.ORANGE)
    screen.fill(BANNER._replace(height=BANNER.height - 2), Colour.MAROON)
    screen.text(title, BANNER.width // 2, 1, Colour.YELLOW, WIDE, Align.CENTRE)


def _draw_suspect(
    screen: Framebuffer, suspect: Card, x: int, green: bool, badge: Sprite | None
) -> None:
    figure = art("cluedo/figures")[suspect.name.lower()]
    top = _FEET - figure.height
    left = x - figure.width // 2
    if green:  # With no colour to part a figure from the furniture, a halo does.
        for across, down in ARROWS.values():
            screen.blit(_silhouette(figure), left + across, top + down)
    if badge:
        screen.blit(badge, x - badge.width // 2, top - badge.height - 2)
    screen.blit(figure, left, top)


@cache
def _silhouette(figure: Sprite) -> Sprite:
    return figure.recoloured(dict.fromkeys(Colour, Colour.WHITE))
