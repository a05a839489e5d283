"""The floor plan, with the pieces and weapons on it."""

import tomllib
from collections.abc import Collection, Mapping
from functools import cache

import msgspec

from retrocluedo.cluedo.board import STARTS, Place, Square
from retrocluedo.cluedo.cards import ROOMS, SUSPECTS, WEAPONS, Card
from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour, colours
from retrocluedo.machine.font import NARROW
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.resources import asset
from retrocluedo.screens.cluedo.widgets.pictures import palette, piece, sprite_named

SQUARE = 8
MURDER_CARDS = (81, 100), (94, 100), (107, 100)


class _Room(msgspec.Struct):
    ink: str
    name: list[tuple[int, int, str]]
    pieces: list[Point]
    weapons: list[Point]


@cache
def _rooms() -> dict[Card, _Room]:
    rooms = msgspec.convert(tomllib.loads(asset("cluedo/plan.toml")), dict[str, _Room])
    return {room: rooms[room.name.lower()] for room in ROOMS}


def square_box(square: Square) -> Box:
    return Box(square[0] * SQUARE, square[1] * SQUARE, SQUARE, SQUARE)


def square_at(point: Point) -> Square:
    return point[0] // SQUARE, point[1] // SQUARE


def spot(card: Card, place: Place) -> Point:
    """Where a piece or weapon is drawn. Each has its own spot in every room."""
    if not isinstance(place, Card):
        return place[0] * SQUARE, place[1] * SQUARE
    room = _rooms()[place]
    return room.pieces[card] if card in SUSPECTS else room.weapons[WEAPONS.index(card)]


def name_square(room: Card) -> Square:
    """The square in the middle of the line below a room's name."""
    x, y, _ = _rooms()[room].name[-1]
    return square_at((x, y + 17))


def draw_floor(screen: Framebuffer, in_reach: Collection[Place] = (), laid: int = 3) -> None:
    """Clear the screen and draw the house and its murder cards, with the rooms in reach lit."""
    floor = art("cluedo/plan")["plan"]
    screen.clear(palette(floor))
    screen.blit(floor, 0, 0)
    for corner in MURDER_CARDS[:laid]:
        screen.blit(sprite_named("card_back_small"), *corner)
    for card, room in _rooms().items():
        for x, y, text in room.name:
            (pen,) = colours(room.ink)
            if card in in_reach:
                width, pen = NARROW.width(text), Colour.YELLOW
                screen.fill(Box(x - width // 2 - 2, y - 1, width + 3, 9), Colour.BLACK)
            screen.text(text, x, y, pen, align=Align.CENTRE)


def draw_dots(screen: Framebuffer, in_reach: Collection[Place]) -> None:
    for place in in_reach:
        if not isinstance(place, Card):
            dot = square_box(place).centred(5, 5)
            screen.fill(dot.inset(1, 0), Colour.NAVY)
            screen.fill(dot.inset(0, 1), Colour.NAVY)


def draw_pieces(screen: Framebuffer, spots: Mapping[Card, Point], green: bool) -> None:
    for card, corner in spots.items():
        if card in STARTS and corner == spot(card, STARTS[card]):
            screen.fill(Box(*corner, SQUARE, SQUARE), Colour.IVORY)  # Clear of the hedge.
        screen.blit(piece(card, green), *corner)


def draw_ring(screen: Framebuffer, corner: Point) -> None:
    """A frame round one square, clear on any floor."""
    box = Box(*corner, SQUARE, SQUARE)
    screen.outline(box.inset(-2), Colour.BLACK)
    screen.outline(box.inset(-1), Colour.WHITE)


def draw_cursor(screen: Framebuffer, square: Square) -> None:
    cursor = sprite_named("cursor")
    screen.blit(cursor, *square_box(square).centred(cursor.width, cursor.height)[:2])
