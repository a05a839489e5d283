"""Small windows over the screen that tell or ask one thing."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from retrocluedo.errors import InputError
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import NARROW, WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.ui import prose
from retrocluedo.ui.actions import Action
from retrocluedo.ui.asking import ask
from retrocluedo.ui.controls.base import Control
from retrocluedo.ui.controls.buttons import Buttons, in_a_row
from retrocluedo.ui.controls.field import Field
from retrocluedo.ui.page import Page
from retrocluedo.ui.prose import Prose
from retrocluedo.ui.style import PLAIN, Style, window

T = TypeVar("T")

WIDTH = 240
MARGIN = 9
BUTTON_HEIGHT = 14
FIELD_HEIGHT = 14
LONGEST_MESSAGE = 400

YES = Action("Yes", "Y", answer=True)
NO = Action("No", "N ESC", answer=False)
CANCEL = Action("Cancel", "ESC")


class _Dialog:
    """A message above a row of buttons, with `extra` pixels between them for the caller."""

    def __init__(self, message: Prose, style: Style, extra: int = 0) -> None:
        self._message, self._style = message, style
        text_height = prose.height(message, WIDTH - 2 * MARGIN, pitch=9) + 4
        self._box = SCREEN.centred(WIDTH, text_height + extra + BUTTON_HEIGHT + 2 * MARGIN)
        inside = self._box.inset(MARGIN)
        self.extra = Box(inside.x, inside.y + text_height, inside.width, extra)

    def buttons(self, actions: Sequence[Action], cursor: int | None) -> Buttons:
        pitch = max(44, *(NARROW.width(action.label.upper()) for action in actions)) + 16
        row = self.extra.centred(pitch * len(actions) - 6, BUTTON_HEIGHT)
        return Buttons(in_a_row(actions, row._replace(y=self.extra.bottom), gap=6), cursor)

    def page(self, *controls: Control) -> Page:
        title = prose.in_words(self._message)
        return Page(title, controls, self._draw, style=self._style, window=True)

    def _draw(self, screen: Framebuffer) -> None:
        window(screen, self._box, self._style)
        inside = self._box.inset(MARGIN)
        prose.write(screen, inside, self._message, self._style.text, align=Align.CENTRE, pitch=9)


def choose(
    micro: Micro, message: Prose, actions: Sequence[Action], style: Style = PLAIN, cursor: int = 0
) -> Dialogue[Any]:
    """A button for each action, of which one should have ESC. It takes no type-ahead."""
    dialog = _Dialog(_trimmed(message), style)
    final = [action._replace(final=True) for action in actions]
    return ask(micro, dialog.page(dialog.buttons(final, cursor)))


def tell(micro: Micro, message: Prose, style: Style = PLAIN) -> Dialogue[None]:
    return choose(micro, message, [Action("OK", "ESC")], style)


def confirm(micro: Micro, question: Prose, style: Style = PLAIN) -> Dialogue[bool]:
    """Yes or no, with ENTER starting on no: it is asked before something is thrown away."""
    return choose(micro, question, [YES, NO], style, cursor=1)


def ask_text(
    micro: Micro,
    question: Prose,
    limit: int,
    parse: Callable[[str], T],
    style: Style = PLAIN,
    cancel: Action = CANCEL,
) -> Dialogue[T | None]:
    """What `parse` makes of a typed line, or None if cancelled. Its InputError asks again."""
    message, typed = question, ""
    while True:
        dialog = _Dialog(message, style, FIELD_HEIGHT + 6)
        width = min(dialog.extra.width, (limit + 1) * WIDE.width("0") + 8)
        box = dialog.extra._replace(height=FIELD_HEIGHT).centred(width, FIELD_HEIGHT)
        field = Field(micro, "Your answer", box, limit, typed)
        buttons = dialog.buttons([Action("OK", "ENTER", answer=True), cancel], None)
        if not (yield from ask(micro, dialog.page(field, buttons))):
            return None
        try:
            return parse((typed := field.value).strip())
        except InputError as error:
            micro.speaker.play("beep")
            explanation = prose.Tinted(f"\n{_trimmed(str(error))}", style.heading)
            message = [*([question] if isinstance(question, str) else question), explanation]


def _trimmed(message: Prose) -> Prose:
    """A message may quote a path of any length. Its start and its end say the most."""
    if isinstance(message, str) and len(message) > LONGEST_MESSAGE:
        return f"{message[: LONGEST_MESSAGE // 2]}…{message[-LONGEST_MESSAGE // 2 :]}"
    return message
