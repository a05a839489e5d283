"""What the desk shows while it waits for a phone. All of it is public."""

from collections.abc import Callable

from retrocluedo.cluedo.state import Phase
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.access.by_phone import ByPhone
from retrocluedo.screens.cluedo.public.display import SHORTCUT_KEYS, Display, Shortcut
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.die import dice
from retrocluedo.ui.prose import Tinted

_FOR = {
    Phase.TURN: "to play",
    Phase.MOVE: "to move",
    Phase.REFUTE: "to show a card",
    Phase.READ: "to read the card",
    Phase.TAKE_OVER: "to decide who shows their cards",
}
_KEYS = ("T", "Take a seat back, or invite a phone"), *SHORTCUT_KEYS
_BAR = panel.body_keys(("T", "Phones"), ("L", "Log"), ("O", "Options"))
_OFF = "\n\nThe phone is asleep or out of reach. Wake it, or press T."


def wait_for(
    phone: ByPhone, display: Display, shortcut: Shortcut, phones: Callable[[], Dialogue[None]]
) -> Dialogue[None]:
    """Until it has acted. `phones` is the screen that can take its seat back."""
    view, seat, board = display.view, phone.seat.number, display.board
    answering = view.phase in (Phase.REFUTE, Phase.READ)

    def draw(screen: Framebuffer) -> None:
        panel.draw_player(screen, view, seat, display.green)
        if view.phase is Phase.MOVE:
            panel.draw_die(screen, dice(view.faces))
        waiting = f" {_FOR[view.phase]}, on their phone."
        off = Tinted(_OFF * (not phone.handset.connected), Colour.PINK)
        panel.say(screen, ["Waiting for ", *display.words.who(seat), waiting, off])
        _BAR.draw(screen)

    if view.phase in (Phase.TURN, Phase.MOVE):
        board.room = view.room(seat) if view.phase is Phase.TURN else None
    phone.ask()
    try:
        with display.showing(
            draw, _KEYS, caption=display.suggestion_caption if answering else None
        ):
            while phone.asked:
                if board.cursor != (pointed_at := phone.display.board.cursor):
                    board.cursor = pointed_at
                    display.micro.refresh()
                match event := _BAR.translate((yield)):
                    case Key("T", repeat=False):
                        yield from phones()
                    case _:
                        yield from shortcut(event)
    finally:
        board.cursor = None
