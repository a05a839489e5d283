"""A window of buttons, one under another, each with a line that explains it. Some are the aids."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import structs

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Press
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.sherlock.play.aids import Aids
from retrocluedo.ui.buttons import BUTTON_KEYS, Button, Buttons
from retrocluedo.ui.style import Style, window

_WIDTH, _PITCH, _HEADING = 292, 17, 13


class Option(NamedTuple):
    label: str
    key: str
    meaning: str


_AIDS = {
    "place_forced": Option("PLACE", "P", "Place each block that has no other choice."),
    "dim_spent": Option("DIM", "D", "Dim each clue that has no more to tell."),
    "warn_empty": Option("WARN", "W", "Warn me when I empty a square."),
}


def choose_option(
    micro: Micro,
    style: Style,
    options: Sequence[Option],
    aids: Aids,
    set_aids: Callable[[Aids], None] | None,
    heading: str = "AIDS",
) -> Dialogue[Option | None]:
    """The option chosen, if any. Below them are the aids, if they can be set."""
    rows = [*options, *(_AIDS.values() if set_aids else ())]
    box = SCREEN.centred(_WIDTH, _PITCH * (len(rows) + 1) + 14 + _HEADING * bool(set_aids))
    x, top = box.x + 9, box.y + 8
    tops = [top + _PITCH * row + _HEADING * (row >= len(options)) for row in range(len(rows))]
    close = Button("CLOSE", Box(box.right - 57, box.bottom - 22, 48, 14), ("C", "ESC"))
    fields = {option.label: field for field, option in _AIDS.items()}

    def laid_out() -> list[Button]:
        def button(option: Option, y: int) -> Button:
            label, on = option.label, option.label in fields and getattr(aids, fields[option.label])
            label += f": {'ON' if on else 'OFF'}" * (label in fields)
            return Button(label, Box(x, y, 62, 14), (option.key,), pushed=on)

        return [*map(button, rows, tops), close]

    def draw(screen: Framebuffer) -> None:
        window(screen, box, style)
        if set_aids:
            screen.text(heading, x, tops[len(options)] - _HEADING + 2, style.heading, WIDE)
        for option, button in zip(rows, buttons.buttons, strict=False):
            pen: Colour = style.heading if button.pushed else style.text
            screen.text(option.meaning, button.box.right + 6, button.box.y + 3, pen)
        buttons.draw(screen, style)

    buttons = Buttons(laid_out())
    keys = [*((option.key, option.label.capitalize()) for option in rows), ("ESC", "Close")]
    with micro.showing(draw, [*keys, *BUTTON_KEYS]):
        while True:
            event = yield
            if isinstance(event, Press) and not box.holds(event.point):
                return None
            if not (pressed := buttons.handle(event)):
                continue
            micro.speaker.play("click")
            if pressed is close:
                return None
            option = rows[buttons.buttons.index(pressed)]
            if option in options or not set_aids:
                return option
            set_aids(aids := structs.replace(aids, **{fields[option.label]: not pressed.pushed}))
            buttons.buttons = laid_out()
