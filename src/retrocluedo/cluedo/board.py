"""The floor plan, and where a throw of the die can take a piece.

A *square* is ``(x, y)`` from the top left. A *place* is where a piece can stand: a corridor
square, or a room, which is its card. A *path* is the places stepped on, without the first.
"""

from collections.abc import Collection, Iterator, Mapping
from enum import Enum, auto
from functools import cache, lru_cache
from math import inf
from types import MappingProxyType
from typing import NamedTuple

from retrocluedo.cluedo.cards import Card
from retrocluedo.resources import asset

Square = tuple[int, int]
Place = Square | Card
Path = tuple[Place, ...]

DIE = range(1, 7)


class Door(NamedTuple):
    room: Card
    outside: Square
    inside: Square


class Obstacle(Enum):
    """Why a piece may not end its move somewhere."""

    WALL = auto()
    STAIRS = auto()
    OCCUPIED = auto()
    TOO_FAR = auto()
    NOT_EXACT = auto()  # Near enough, but no path there uses the whole throw.
    ROOM_JUST_LEFT = auto()
    DOOR_BLOCKED = auto()
    NO_WAY_THROUGH = auto()  # Other pieces stand on every path.


_LINES = [line.split() for line in asset("cluedo/board.txt").splitlines()]


def _entries(keyword: str) -> list[list[str]]:
    return [words[1:] for words in _LINES if words[:1] == [keyword]]


def _square(text: str) -> Square:
    x, y = text.split(",")
    return int(x), int(y)


_PLAN = [row for (row,) in _entries("plan")]


def _marked(mark: str) -> frozenset[Square]:
    return frozenset((x, y) for y, row in enumerate(_PLAN) for x, c in enumerate(row) if c == mark)


WIDTH, HEIGHT = len(_PLAN[0]), len(_PLAN)
CORRIDOR = _marked(".")
STAIRS = _marked("=")
ROOM_SQUARES = {Card[name]: _marked(letter) for name, letter, *_ in _entries("room")}
DOORS = tuple(
    Door(Card[name], *map(_square, door.split(">")))
    for name, _, *doors in _entries("room")
    for door in doors
)
STARTS = {Card[name]: _square(square) for name, square in _entries("start")}
PASSAGES: dict[Place, Card] = {
    Card[a]: Card[b] for ends in _entries("passage") for a, b in (ends, ends[::-1])
}

_ROOM_AT = {square: room for room, squares in ROOM_SQUARES.items() for square in squares}
_ROOM_BEYOND = {door.outside: door.room for door in DOORS}


def place_at(square: Square) -> Place:
    """What pointing at a square means: its room if it has one, or else itself."""
    return _ROOM_AT.get(square, square)


def room_beyond(place: Place) -> Card | None:
    """The room whose door a piece standing here blocks."""
    return None if isinstance(place, Card) else _ROOM_BEYOND.get(place)


@cache
def neighbours(place: Place) -> tuple[Place, ...]:
    """The places one step away."""
    if isinstance(place, Card):
        return tuple(door.outside for door in DOORS if door.room is place)
    x, y = place
    around = [s for s in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)) if s in CORRIDOR]
    room = room_beyond(place)
    return (*around,) if room is None else (room, *around)


def steps_from(
    origin: Place, occupied: Collection[Place] = (), most: float = inf
) -> dict[Place, int]:
    """The fewest steps to each place that can be walked to without crossing a room or a piece."""
    steps = {origin: 0}
    frontier = [origin]
    for place in frontier:
        if steps[place] >= most:
            break
        for onward in neighbours(place):
            if onward not in steps and (isinstance(onward, Card) or onward not in occupied):
                steps[onward] = steps[place] + 1
                if not isinstance(onward, Card):
                    frontier.append(onward)
    return steps


@cache
def steps_to(room: Card) -> Mapping[Place, int]:
    """From each place, on an empty board."""
    return MappingProxyType(steps_from(room))


def destinations(origin: Place, throw: int, occupied: Collection[Place] = ()) -> dict[Place, Path]:
    """Where a move may end, with a path to each, when other pieces stand at `occupied`.

    A piece with no full move goes as far as it can. One that cannot take a single step has one
    destination, its own place, by the empty path.
    """
    blocked = frozenset(place for place in occupied if not isinstance(place, Card))
    for length in range(throw, 0, -1):
        find_paths = _looked_up if length in DIE else _searched
        if found := find_paths(origin, length, blocked):
            return dict(found)
    return {origin: ()}


def towards(room: Card, ends: Collection[Place], occupied: Collection[Place] = ()) -> Place:
    """Of these ends of a move, the square from which a room is soonest reached."""
    ways = steps_from(room, occupied), steps_to(room)
    return min(ends, key=lambda end: (isinstance(end, Card), *(w.get(end, inf) for w in ways)))


def obstacle(
    origin: Place, target: Place, throw: int, occupied: Collection[Place] = ()
) -> Obstacle | None:
    """Why a move may not end at `target`, which can be any square of the plan. None if it may."""
    if not isinstance(target, Card):
        target = place_at(target)
    if target in destinations(origin, throw, occupied):
        return None
    if isinstance(target, Card):
        if target == origin:
            return Obstacle.ROOM_JUST_LEFT
    elif target not in CORRIDOR:
        return Obstacle.STAIRS if target in STAIRS else Obstacle.WALL
    elif target in occupied and target != origin:
        return Obstacle.OCCUPIED
    if target not in steps_from(origin, most=throw):
        return Obstacle.TOO_FAR
    if target not in destinations(origin, throw):
        return Obstacle.NOT_EXACT
    doorways = [
        square
        for room in (origin, target)
        if isinstance(room, Card)
        for square in neighbours(room)
        if square in occupied
    ]
    if target in destinations(origin, throw, doorways):
        return Obstacle.NO_WAY_THROUGH
    return Obstacle.DOOR_BLOCKED


def _looked_up(origin: Place, length: int, blocked: frozenset[Place]) -> dict[Place, Path]:
    """One die has few enough paths to list them all."""
    found = {}
    for end, paths in _paths(origin, length).items():
        for path in paths:
            if blocked.isdisjoint(path):
                found[end] = path
                break
    return found


@lru_cache(maxsize=32)
def _searched(origin: Place, length: int, blocked: frozenset[Place]) -> dict[Place, Path]:
    """Two dice have too many paths to list, so this looks for one to each end, depth first.

    A branch is dropped once the end is farther off than the steps that are left, or an odd number
    nearer: the squares alternate like a chessboard's, so a detour always adds an even number.
    """

    def search(so_far: Path, left: int, end: Place) -> Path | None:
        steps_to_end, exact = _steps_within_a_throw(end), not isinstance(end, Card)
        for place in neighbours(so_far[-1]):
            steps = steps_to_end.get(place, left)
            spare = left - 1 - steps
            if spare < 0 or (exact and spare % 2) or place in blocked or place in so_far:
                continue
            if not steps:
                if left == 1:
                    return (*so_far[1:], place)
            elif not isinstance(place, Card) and (path := search((*so_far, place), left - 1, end)):
                return path
        return None

    found = {}
    for end, fewest in steps_from(origin, blocked, length).items():
        steps = fewest if isinstance(end, Card) else length
        if fewest and (path := search((origin,), steps, end)):
            found[end] = path
    return found


@cache
def _steps_within_a_throw(origin: Place) -> dict[Place, int]:
    """On an empty board, once the first step of the longest throw has been taken."""
    return steps_from(origin, most=2 * DIE[-1] - 1)


@cache
def _paths(origin: Place, throw: int) -> dict[Place, list[Path]]:
    """Every full move on an empty board, by where it ends, the most direct first."""
    paths: dict[Place, list[Path]] = {}
    for walk in sorted(_walks((origin,), throw), key=lambda walk: (len(walk), _corners(walk))):
        paths.setdefault(walk[-1], []).append(walk[1:])
    return paths


def _walks(so_far: Path, left: int) -> Iterator[Path]:
    for place in neighbours(so_far[-1]):
        if place in so_far:
            continue
        if left == 1 or isinstance(place, Card):
            yield (*so_far, place)
        else:
            yield from _walks((*so_far, place), left - 1)


def _corners(walk: Path) -> int:
    squares = [place for place in walk if not isinstance(place, Card)]
    return sum(a[0] != b[0] and a[1] != b[1] for a, b in zip(squares, squares[2:], strict=False))
