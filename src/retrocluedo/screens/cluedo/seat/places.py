"""The places that a throw of the die may take a piece to, and the cursor among them."""

from collections.abc import Iterable
from functools import partial
from math import inf

from retrocluedo.cluedo import board
from retrocluedo.cluedo.board import Obstacle, Place, Square
from retrocluedo.cluedo.cards import ROOMS, Card
from retrocluedo.cluedo.events import Moved
from retrocluedo.cluedo.notes.hint import in_steps
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, TABS, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Point
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.widgets import plan
from retrocluedo.screens.cluedo.widgets.die import dice
from retrocluedo.screens.cluedo.widgets.pictures import BOARD_AREA
from retrocluedo.ui import KEYS_ONLY, Action, Control, KeyGroup, Shape, Target
from retrocluedo.ui.prose import Part, Tinted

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
_IN_A_ROW = 3  # A finger is offered the rooms in reach, and enough of the nearest to make so many.
REFUSAL = "You cannot move there."


class Places(Control):
    """The squares and rooms of the plan, which the board draws. Its cursor is a square."""

    takes_focus = True

    def __init__(self, access: Access) -> None:
        self._access, self._view, self._area = access, access.seat.view, access.display.board
        self._area.room, self._area.log.open = None, False
        view = self._view
        self._home = _square_of(_likeliest(view) if self._aided else view.place(view.turn))
        self.refused = False
        """Whether the place at the cursor was asked for, and is out of reach."""
        self.go_to(self._home)

    @property
    def _aided(self) -> bool:
        """If not, nothing says which places are in reach."""
        return self._access.display.aided

    def go_to(self, place: Square) -> None:
        """`cursor` stands for the whole of a room, wherever in it the board shows the pointer."""
        self._square = self._area.cursor = place
        self.refused = False
        self.cursor = _square_of(board.place_at(place))

    def targets(self) -> Iterable[Target]:
        """The rooms in reach, then the other rooms, and then the squares in reach."""
        if not self._aided:
            return [*map(self._target, dict.fromkeys([*ROOMS, board.place_at(self._square)]))]
        reach, rooms = self._view.destinations, []
        for index, room in enumerate(self.rooms()):
            has_button = room in reach or index < _IN_A_ROW
            shape = self.shape_of(room)._replace(group="Rooms") if has_button else KEYS_ONLY
            rooms.append(self._target(room, shape))
        squares = sorted(place for place in reach if not isinstance(place, Card))
        return [*rooms, *map(self._target, squares)]

    def keyed_targets(self) -> Iterable[Target]:
        return ()

    def target_at(self, point: Point) -> Target | None:
        on_plan = BOARD_AREA.holds(point) and not self._area.log.open
        return self._target(board.place_at(plan.square_at(point))) if on_plan else None

    def current(self) -> Target:
        return self._target(board.place_at(self._square))

    def hover(self, point: Point) -> None:
        if self.target_at(point):
            self.go_to(plan.square_at(point))

    def key_groups(self) -> list[KeyGroup]:
        point = KeyGroup("Point", "LEFT UP DOWN RIGHT", self.step, written="ARROWS")
        jump = KeyGroup("Jump", " ".join(TABS), self._jump, written="TAB")
        return [point, KeyGroup("Go", "ENTER", None), *([jump] if self._aided else [])]

    def pointing(self) -> list[Action]:
        """With no list of the squares in reach, a player who has no keys needs the arrows too."""
        arrows = () if self._aided else ARROWS
        actions = [
            Action(f"Point {key.lower()}", does=partial(self.step, Key(key))) for key in arrows
        ]
        if self._square != self._home:
            actions.append(Action("Point as at first", "ESC", partial(self.go_to, self._home)))
        return [action._replace(shape=KEYS_ONLY) for action in actions]

    def rooms(self) -> list[Card]:
        """Those that can be asked for. With aids, those in reach come first, then the nearest."""
        if not self._aided:
            return [*ROOMS]
        reach = self._view.destinations
        rooms = [room for room in ROOMS if room in reach or self._is_too_far(room)]
        return sorted(rooms, key=lambda room: 0 if room in reach else self._steps_to(room))

    def _steps_to(self, room: Card) -> float:
        return board.steps_to(room).get(self._view.place(self._view.turn), inf)

    def _target(self, place: Place, shape: Shape = KEYS_ONLY) -> Target:
        square = _square_of(place)
        return Target(self.going_to(place, shape), plan.square_box(square), square)

    def going_to(self, place: Place, shape: Shape) -> Action:
        return Action(self._label(place), does=partial(self._go, place), shape=shape)

    def shape_of(self, room: Card) -> Shape:
        if not self._aided:
            return Shape(words=room.label)
        if self._is_too_far(room):
            return Shape(words=f"{room.label}\n{in_steps(self._steps_to(room))}")
        return Shape(words=f"{room.label}\nGo in", ground=Colour.CYAN)

    def _label(self, place: Place) -> str:
        if not isinstance(place, Card):
            steps, room = min((board.steps_to(room).get(place, inf), room) for room in ROOMS)
            go = f"Go to row {place[1] + 1}, column {place[0] + 1}"
            return f"{go}: {in_steps(steps)} from the {room.label}" if self._aided else go
        if self._is_too_far(place):
            return f"Walk towards the {place.label}: {in_steps(self._steps_to(place))} away"
        return f"Go into the {place.label}"

    def _is_too_far(self, place: Place) -> bool:
        """Whether it is a room that the player can ask to walk towards."""
        is_room = isinstance(place, Card)
        return self._aided and is_room and self._view.obstacle(place) in _OUT_OF_REACH

    def _go(self, place: Place) -> Moved | None:
        """For a room that is too far, to the best square on the way."""
        view = self._view
        if isinstance(place, Card) and self._is_too_far(place):
            place = board.towards(place, view.destinations, view.pieces.values())
        if place in view.destinations:
            return Moved(view.turn, place)
        self.refused = True
        self._access.micro.speaker.play("beep")
        return None

    def step(self, key: Key) -> None:
        (x, y), (across, down) = self._square, ARROWS[key.name]
        if x + across in range(board.WIDTH) and y + down in range(board.HEIGHT):
            self.go_to((x + across, y + down))

    def _jump(self, key: Key) -> None:
        """To the next room in reach, or else the next square."""
        places = [*self._view.destinations]
        rooms = [place for place in places if isinstance(place, Card)]
        self.go_round(rooms or places, TABS[key.name])

    def go_round(self, places: Iterable[Place], by: int) -> None:
        stops = sorted(map(_square_of, places))
        onward = stops.index(self.cursor) + by if self.cursor in stops else 0
        self.go_to(stops[onward % len(stops)])

    def advice(self) -> Part:
        view = self._view
        target = board.place_at(self._square)
        if view.destinations.get(target) == ():
            return "You are boxed in, and must stay where you are."
        if not self._aided:
            return Tinted(REFUSAL, Colour.PINK) if self.refused else "Where to?"
        if obstacle := view.obstacle(self._square):
            if isinstance(target, Card) and obstacle in _OUT_OF_REACH:
                return f"{_WHY_NOT[obstacle]} You can walk towards the {target.label}."
            return Tinted(_WHY_NOT[obstacle], Colour.PINK)
        if isinstance(target, Card):
            return f"You can go into the {target.label}."
        if len(view.destinations[target]) < (view.throw or 0):
            return "This is as far as you can go."
        return "You can stop here, or on any other dot."

    def draw_panel(self, screen: Framebuffer) -> None:
        view, display = self._view, self._access.display
        thrown = Tinted(f"You threw {view.throw}.\n", Colour.YELLOW)
        words = [thrown, self.advice()]
        if screen.by_finger:  # It has no cursor to be told about.
            near = any(isinstance(place, Card) for place in view.destinations) or not self._aided
            words = [f"You threw {view.throw}. {'Where to?' if near else 'Walk towards a room.'}"]
        display.draw_player(screen, view.turn, words, dice(view.faces))


def _likeliest(view: View) -> Place:
    """A room in reach, or else the square nearest to one, other than the room being left."""
    steps = [board.steps_to(room) for room in ROOMS if room != view.place(view.turn)]
    return min(view.destinations, key=lambda place: min(way.get(place, inf) for way in steps))


def _square_of(place: Place) -> Square:
    return plan.name_square(place) if isinstance(place, Card) else place
