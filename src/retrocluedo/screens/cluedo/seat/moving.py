"""Choosing where a throw of the die takes a piece."""

from functools import partial

from retrocluedo.cluedo.events import Accused, Moved
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.layers import Draw
from retrocluedo.screens.cluedo.public.shortcuts import CARDS, HINT, LOG, NOTES, OPTIONS
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.accusing import accuse
from retrocluedo.screens.cluedo.seat.places import REFUSAL, Places
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.ui import Action, ByEar, KeyGroup, Keys, Rows, Shape
from retrocluedo.ui.actions import key_sign

_BACK = Action("Back", "ESC")


def move(access: Access) -> Dialogue[Moved | Accused]:
    display, places = access.display, Places(access)
    accusing = Action("Accuse", "A", partial(accuse, access))

    def keys() -> list[Action | KeyGroup]:
        pages = display.shortcuts(NOTES, CARDS, HINT, LOG, OPTIONS)
        return [*places.key_groups(), *pages, accusing]

    def by_finger() -> list[Action]:
        """The ways to the places that have no button of their own."""
        if not access.micro.by_finger:
            return []
        return [
            Action("All rooms", does=partial(_pick_room, access, places)),
            Action("Pick a square", does=partial(_pick_square, access, places)),
        ]

    bar = panel.body_bar(keys)
    controls = places, Keys(by_finger), bar, Keys(places.pointing), Keys(display.shortcuts)
    try:
        chosen: Moved | Accused = yield from display.ask("Move", controls, places.draw_panel)
    finally:
        display.board.cursor = None
    return chosen


def _pick_room(access: Access, places: Places) -> Dialogue[Moved | None]:
    def draw(screen: Framebuffer) -> None:
        thrown = f"You threw {access.seat.view.throw}."
        panel.say(screen, REFUSAL if places.refused else thrown, panel.INSIDE)

    rooms = [
        places.going_to(room, places.shape_of(room))._replace(shown=room.label)
        for room in places.rooms()
    ]
    return _pick(access, places, "Which room?", rooms, draw)


def _pick_square(access: Access, places: Places) -> Dialogue[Moved | None]:
    """Squares are too small for a finger, so it steers the cursor."""

    def arrow(key: str) -> Action:
        shape = Shape(words=key_sign(key), group="Point")
        return Action(f"Point {key.lower()}", key, partial(places.step, Key(key)), shape=shape)

    def draw(screen: Framebuffer) -> None:
        screen.describe(ByEar(f"{places.current().action.label}?"))
        panel.say(screen, [places.advice()], panel.INSIDE)

    actions = [*map(arrow, ("LEFT", "UP", "DOWN", "RIGHT"))]
    if access.display.aided:
        dots = access.seat.view.destinations
        actions.append(Action("Next dot", does=partial(places.go_round, dots, 1)))
    actions.append(Action("Stop here", does=lambda: places.current().action))
    return _pick(access, places, "Which square?", actions, draw)


def _pick(
    access: Access, places: Places, title: str, actions: list[Action], draw_words: Draw
) -> Dialogue[Moved | None]:
    def draw(screen: Framebuffer) -> None:
        panel.draw_frame(screen, title)
        draw_words(screen)

    places.refused = False
    return access.display.ask(title, [Rows([*actions, _BACK], panel.BODY, 9)], draw)
