"""Choosing where a throw of the die takes a piece."""

from math import inf

from retrocluedo.cluedo import board
from retrocluedo.cluedo.board import Obstacle, Place, Square
from retrocluedo.cluedo.cards import ROOMS, Card
from retrocluedo.cluedo.events import Accused, Moved
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, TABS, Dialogue, Event, Key, Move, Press
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.public.display import SHORTCUT_KEYS
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.accusing import accuse
from retrocluedo.screens.cluedo.widgets import panel, plan
from retrocluedo.screens.cluedo.widgets.die import dice
from retrocluedo.screens.cluedo.widgets.pictures import BOARD_AREA
from retrocluedo.ui.flow import next_input
from retrocluedo.ui.prose import Part, Tinted

_KEYS: KeyHelp = (
    ("ARROWS", "Point at a dot, or at a room in reach"),
    ("TAB", "The next room in reach, or else the next dot"),
    ("ENTER, CLICK", "Go there, or towards a distant room"),
    ("A", "Accuse"),
    *SHORTCUT_KEYS,
)
_BAR = panel.body_keys(
    *(("←↑↓→", "Point"), ("ENTER", "Go"), ("TAB", "Jump"), ("A", "Accuse")),
    *(("N", "Notes"), ("C", "Cards"), ("L", "Log"), ("O", "Options")),
)
_WHY_NOT = {
    Obstacle.WALL: "That is outside the house.",
    Obstacle.STAIRS: "Nobody may use the stairs.",
    Obstacle.OCCUPIED: "Another piece stands there.",
    Obstacle.TOO_FAR: "That is too far.",
    Obstacle.NOT_EXACT: "No path there is exactly as long as your throw.",
    Obstacle.ROOM_JUST_LEFT: "You cannot go back into the room you are leaving.",
    Obstacle.DOOR_BLOCKED: "A piece is blocking the door.",
    Obstacle.NO_WAY_THROUGH: "Other pieces are in the way.",
}
_OUT_OF_REACH = Obstacle.TOO_FAR, Obstacle.NO_WAY_THROUGH


def move(access: Access) -> Dialogue[Moved | Accused]:
    return _Mover(access).choose()


class _Mover:
    def __init__(self, access: Access) -> None:
        self._access, self._view = access, access.seat.view
        self._home = self._cursor = _square_of(_likeliest(access.seat.view))

    def choose(self) -> Dialogue[Moved | Accused]:
        access, board_area = self._access, self._access.display.board
        board_area.room, board_area.log.open = None, False
        try:
            with access.display.showing(self._draw, _KEYS):
                while True:
                    board_area.cursor = self._cursor
                    event = _BAR.translate((yield from next_input()))
                    if self._steer(access.aimed(event)):
                        if (target := self._target()) in self._view.destinations:
                            return Moved(self._view.turn, target)
                        access.micro.speaker.play("beep")
                    elif isinstance(event, Key) and event.name == "A" and not event.repeat:
                        if accusation := (yield from accuse(access)):
                            return accusation
                    elif board_area.cursor == self._cursor:
                        yield from access.shortcut(event)
        finally:
            board_area.cursor = None

    def _target(self) -> Place:
        """What is pointed at, or for a room that is too far, the best square on the way."""
        view, place = self._view, board.place_at(self._cursor)
        if isinstance(place, Card) and view.obstacle(place) in _OUT_OF_REACH:
            return board.towards(place, view.destinations, view.pieces.values())
        return place

    def _steer(self, event: Event) -> bool:
        """Move the cursor, and say whether the event asks to go where it is."""
        match event:
            case Key(name) if name in ARROWS:
                x, y = self._cursor[0] + ARROWS[name][0], self._cursor[1] + ARROWS[name][1]
                if x in range(board.WIDTH) and y in range(board.HEIGHT):
                    self._cursor = x, y
            case Key(name) if name in TABS:
                self._jump(TABS[name])
            case Key("ESC"):
                self._cursor = self._home
            case Key("ENTER", repeat=False):
                return True
            case Move(point) | Press(point) if BOARD_AREA.holds(point):
                if not self._access.display.board.log.open:
                    self._cursor = plan.square_at(point)
                    return isinstance(event, Press)
        return False

    def _jump(self, step: int) -> None:
        places = [*self._view.destinations]
        rooms = [place for place in places if isinstance(place, Card)]
        stops = sorted(map(_square_of, rooms or places))
        here = _square_of(board.place_at(self._cursor))
        self._cursor = stops[(stops.index(here) + step) % len(stops) if here in stops else 0]

    def _advice(self) -> Part:
        view = self._view
        target = board.place_at(self._cursor)
        if view.destinations.get(target) == ():
            return "You are boxed in. ENTER stays where you are."
        if obstacle := view.obstacle(self._cursor):
            if isinstance(target, Card) and obstacle in _OUT_OF_REACH:
                return f"{_WHY_NOT[obstacle]} ENTER walks towards the {target.label}."
            return Tinted(_WHY_NOT[obstacle], Colour.PINK)
        if isinstance(target, Card):
            return f"ENTER takes you into the {target.label}."
        if len(view.destinations[target]) < (view.throw or 0):
            return "ENTER takes you as far as you can go."
        return "ENTER takes you to this square. Any dot will do."

    def _draw(self, screen: Framebuffer) -> None:
        panel.draw_player(screen, self._view, self._view.turn, self._access.display.green)
        panel.draw_die(screen, dice(self._view.faces))
        thrown = Tinted(f"You threw {self._view.throw}.\n", Colour.YELLOW)
        panel.say(screen, [thrown, self._advice()])
        _BAR.draw(screen)


def _likeliest(view: View) -> Place:
    """A room in reach, or else the square nearest to one, other than the room being left."""
    steps = [board.steps_from(room) for room in ROOMS if room != view.place(view.turn)]
    return min(view.destinations, key=lambda place: min(way.get(place, inf) for way in steps))


def _square_of(place: Place) -> Square:
    return plan.name_square(place) if isinstance(place, Card) else place
