"""What COLORS and BACKGROUND share: a change is seen at once, and then kept or dropped."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from msgspec import structs

from retrocluedo.machine.events import TABS, Dialogue, Event, Key, Press
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.widgets.leaving import keeps_changes
from retrocluedo.screens.sherlock.widgets.page import RIGHT, draw_page
from retrocluedo.storage.sherlock.autosaves import scheme_autosave
from retrocluedo.ui.buttons import Button, Buttons
from retrocluedo.ui.flow import next_input

_BUTTONS = [
    Button(label, Box(RIGHT - 129 + 44 * index, 174, 41, 14), (label[0],))
    for index, label in enumerate(("ABORT", "INIT", "DONE"))
]
_KEYS: KeyHelp = (("A, I, D", "Abort, init, done"), ("ESC", "Go back"))


class SchemePage(Protocol):
    title: str
    edits: str
    """The field of the scheme that it edits."""
    keys: KeyHelp
    areas: int
    """How many places TAB stops at, before the buttons."""
    area: int | None
    """Which of them has the keyboard, unless the buttons do."""
    look: Look

    def handle(self, event: Event) -> None: ...

    def reset(self) -> None: ...

    def draw(self, screen: Framebuffer) -> None: ...


def edit_scheme(state: MenuState, page: SchemePage) -> Dialogue[None]:
    """However the dialogue is cut short, its edits are there when that player next comes to it."""
    micro, current = state.micro, state.current
    buttons = Buttons(_BUTTONS, None)
    autosave = scheme_autosave(state.folder, current.id, page.edits)
    note = current.name
    if unfinished := autosave.load():
        edited = {page.edits: getattr(unfinished, page.edits)}
        page.look = replace(page.look, scheme=structs.replace(page.look.scheme, **edited))
        note = "Your unfinished work: DONE keeps it." if page.look != current.look else note
    autosaved = page.look

    def autosave_edits() -> None:
        nonlocal autosaved
        if page.look != autosaved:
            autosaved = page.look
            autosave.save(page.look.scheme)

    def draw(screen: Framebuffer) -> None:
        draw_page(screen, page.look, page.title, note)
        page.draw(screen)
        buttons.draw(screen, page.look.style)

    with micro.showing(draw, [*page.keys, *_KEYS], whole=True):
        keep = None
        while keep is None:
            way_out = yield from _handle_input(micro, page, buttons, autosave_edits)
            look = page.look
            keep = yield from keeps_changes(micro, look.style, way_out, look != current.look)
    if keep:
        current.change(scheme=page.look.scheme)
    autosave.delete()


def _handle_input(
    micro: Micro, page: SchemePage, buttons: Buttons, autosave: Callable[[], None]
) -> Dialogue[str]:
    """Until DONE, ABORT or ESC."""
    while True:
        autosave()
        event = yield from next_input()
        if isinstance(event, Key) and event.name == "ESC" and not event.repeat:
            return "ESC"
        if isinstance(event, Key) and event.name in TABS:
            area = page.areas if page.area is None else page.area
            area = (area + TABS[event.name]) % (page.areas + 1)
            page.area = area if area < page.areas else None
        elif button := buttons.handle(event):
            micro.speaker.play("click")
            if button.label != "INIT":
                return button.label
            page.reset()
        elif page.area is not None or not isinstance(event, Key):
            page.handle(event)
        if isinstance(event, Key | Press):
            buttons.focus = (buttons.focus or 0) if page.area is None else None
