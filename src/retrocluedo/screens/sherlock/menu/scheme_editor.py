"""What COLORS and BACKGROUND share: a change is seen at once, and then kept or dropped."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.layers import Draw
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.widgets.editing import (
    DONE,
    Toolbar,
    WayOut,
    ask_to_drop,
    ask_to_keep,
)
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_page
from retrocluedo.storage.sherlock.autosaves import scheme_autosave
from retrocluedo.storage.sherlock.scheme import Scheme
from retrocluedo.ui import KEYS_ONLY, Action, ByEar, Control, Keys, Page, ask, in_a_row

ADVICE = Box(LEFT, 173, 162, 17)
_BUTTONS = Box(RIGHT - 129, 174, 129, 14)


class SchemeEditor:
    """However it is cut short, its edits are there when that player next comes to it."""

    def __init__(self, state: MenuState, field: str) -> None:
        """It edits one `field` of the scheme."""
        self._micro, self._current, self._field = state.micro, state.current, field
        self._autosave = scheme_autosave(state.folder, state.current.id, field)
        self.look = state.current.look
        if unfinished := self._autosave.load():
            self.look = self._with_field_of(unfinished)

    def change(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self._autosave.save(look.scheme)

    def run(self, title: str, controls: Sequence[Control], draw: Draw) -> Dialogue[None]:
        note = (
            "Your unfinished work: DONE keeps it." if self._changed else ByEar(self._current.name)
        )

        def draw_all(screen: Framebuffer) -> None:
            draw_page(screen, self.look, title.upper(), note)
            draw(screen)

        micro = self._micro
        cancel = Action("Cancel", "A", lambda: ask_to_drop(micro, self.look.style, self._changed))
        back = Action(
            "Go back",
            "ESC",
            lambda: ask_to_keep(micro, self.look.style, self._changed),
            shape=KEYS_ONLY,
        )
        reset = Action("Reset", "R I", lambda: self.change(self._with_field_of(Scheme())))
        controls = *controls, Toolbar(in_a_row([cancel, reset, DONE], _BUTTONS)), Keys([back])
        page = Page(title, controls, draw_all, style=lambda: self.look.style)
        if (yield from ask(micro, page)) is WayOut.KEEP:
            self._current.change(scheme=self.look.scheme)
        self._autosave.delete()

    @property
    def _changed(self) -> bool:
        return self.look != self._current.look

    def _with_field_of(self, scheme: Scheme) -> Look:
        edited = {self._field: getattr(scheme, self._field)}
        return replace(self.look, scheme=structs.replace(self.look.scheme, **edited))
