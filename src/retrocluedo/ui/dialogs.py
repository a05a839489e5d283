"""Small windows over the screen that tell or ask one thing."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from retrocluedo.errors import InputError
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Event, Key
from retrocluedo.machine.font import NARROW, WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import BUTTON_KEYS, Button, Buttons
from retrocluedo.ui.entry import ENTRY_KEYS, TextEntry
from retrocluedo.ui.prose import Prose
from retrocluedo.ui.style import PLAIN, Style, bevel, window

T = TypeVar("T")

WIDTH = 240
MARGIN = 9
BUTTON_HEIGHT = 14
FIELD_HEIGHT = 14
LONGEST_MESSAGE = 400


class _Dialog:
    """A message above a row of buttons, with `extra` pixels between them for the caller."""

    def __init__(
        self, message: Prose, choices: Mapping[str, tuple[str, ...]], style: Style, extra: int = 0
    ) -> None:
        self.message, self.style = message, style
        text_height = prose.height(message, WIDTH - 2 * MARGIN, pitch=9) + 4
        self.box = SCREEN.centred(WIDTH, text_height + extra + BUTTON_HEIGHT + 2 * MARGIN)
        inside = self.box.inset(MARGIN)
        self.extra = Box(inside.x, inside.y + text_height, inside.width, extra)
        pitch = max(44, *map(NARROW.width, choices)) + 16
        left = inside.centred(pitch * len(choices) - 6, 0).x
        self.buttons = Buttons(
            [
                Button(
                    label, Box(left + i * pitch, self.extra.bottom, pitch - 6, BUTTON_HEIGHT), keys
                )
                for i, (label, keys) in enumerate(choices.items())
            ]
        )

    def draw(self, screen: Framebuffer) -> None:
        window(screen, self.box, self.style)
        inside = self.box.inset(MARGIN)
        prose.write(screen, inside, self.message, self.style.text, align=Align.CENTRE, pitch=9)
        self.buttons.draw(screen, self.style)


def choose(
    micro: Micro,
    message: Prose,
    choices: Mapping[str, tuple[str, ...]],
    style: Style = PLAIN,
    focus: int = 0,
) -> Dialogue[str]:
    """The label of the button pressed. `choices` gives each label its keys, ESC among them."""
    dialog = _Dialog(message, choices, style)
    dialog.buttons.focus = focus
    keys = [(", ".join(keys), label.capitalize()) for label, keys in choices.items() if keys]
    with micro.showing(dialog.draw, [*keys, *BUTTON_KEYS]):
        micro.forget_input()
        return (yield from dialog.buttons.choose(micro)).label


def tell(micro: Micro, message: Prose, style: Style = PLAIN) -> Dialogue[None]:
    yield from choose(micro, _trimmed(message), {"OK": ("ESC",)}, style)


def confirm(micro: Micro, question: Prose, style: Style = PLAIN) -> Dialogue[bool]:
    """Yes or no, with ENTER starting on no: it is asked before something is thrown away."""
    choices = {"YES": ("Y",), "NO": ("N", "ESC")}
    return (yield from choose(micro, _trimmed(question), choices, style, focus=1)) == "YES"


def ask(
    micro: Micro, question: Prose, entry: TextEntry, parse: Callable[[str], T], style: Style = PLAIN
) -> Dialogue[T | None]:
    """What `parse` makes of a typed line, or None if cancelled. Its InputError asks again."""
    choices = {"OK": ("ENTER",), "CANCEL": ("ESC",)}
    message = question
    while True:
        dialog = _Dialog(message, choices, style, FIELD_HEIGHT + 6)
        if not (yield from _fill_in(micro, dialog, entry)):
            return None
        try:
            return parse(entry.text.strip())
        except InputError as error:
            micro.speaker.play("beep")
            explanation = prose.Tinted(f"\n{_trimmed(str(error))}", style.heading)
            message = [*([question] if isinstance(question, str) else question), explanation]


def _fill_in(micro: Micro, dialog: _Dialog, entry: TextEntry) -> Dialogue[bool]:
    dialog.buttons.focus = None
    width = min(dialog.extra.width, (entry.limit + 1) * WIDE.width("0") + 8)
    field = dialog.extra._replace(height=FIELD_HEIGHT).centred(width, FIELD_HEIGHT)

    def draw(screen: Framebuffer) -> None:
        dialog.draw(screen)
        bevel(screen, field, Colour.BLACK, dialog.style, sunk=True)
        entry.draw(screen, field.inset(4, 3), Colour.WHITE)

    with micro.showing(draw, ENTRY_KEYS):
        while True:
            event: Event = yield
            if button := dialog.buttons.handle(event):
                return button.label == "OK"
            if isinstance(event, Key) and not entry.edit(event) and not event.repeat:
                micro.speaker.play("beep")


def _trimmed(message: Prose) -> Prose:
    """A message may quote a path of any length. Its start and its end say the most."""
    if isinstance(message, str) and len(message) > LONGEST_MESSAGE:
        return f"{message[: LONGEST_MESSAGE // 2]}…{message[-LONGEST_MESSAGE // 2 :]}"
    return message
