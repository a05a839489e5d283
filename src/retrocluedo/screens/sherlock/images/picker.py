"""Asks for a set of images: one from a list, with its picture, or any file by name."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from retrocluedo.errors import InputError
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key, Press
from retrocluedo.machine.font import NARROW
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.sherlock.images.furniture import (
    LEFT,
    RIGHT,
    draw_page,
    draw_row,
    draw_well,
)
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.image_files import read_images
from retrocluedo.storage.image_references import SHIPPED, Reference
from retrocluedo.storage.image_set import ImageSet
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import Button, Buttons
from retrocluedo.ui.entry import Entry

LONGEST_PATH = 1000
LINES, LINE_HEIGHT = 10, 11
LIST = Box(LEFT, 22, 162, LINES * LINE_HEIGHT + 4)
PREVIEW = Box(RIGHT - 114, 22, 114, 114)
FIELD = Box(LEFT, 152, RIGHT - LEFT, 14)
BUTTONS = (
    Button("OK", Box(RIGHT - 123, 174, 60, 14), ("ENTER",)),
    Button("CANCEL", Box(RIGHT - 60, 174, 60, 14), ("ESC",)),
    Button("↑", Box(LIST.right + 1, LIST.y, 13, 14)),
    Button("↓", Box(LIST.right + 1, LIST.bottom - 14, 13, 14)),
)
KEYS: KeyHelp = (
    ("UP, DOWN", "Pick from the list"),
    ("LETTERS", "Type a name or a path instead"),
    ("DEL", "Rub out"),
    ("ENTER", "OK"),
    ("ESC", "Cancel"),
)
_STEPS = {"UP": -1, "DOWN": 1, "PAGEUP": -LINES, "PAGEDOWN": LINES, "↑": -LINES, "↓": LINES}


class Offer(NamedTuple):
    label: str
    source: Path | Reference
    """A file, which may not exist yet, or a shipped set."""

    def read(self) -> ImageSet:
        return read_images(self.source) if isinstance(self.source, Path) else SHIPPED[self.source]()


class Picker:
    def __init__(self, look: Look, title: str, offers: Sequence[Offer], advice: str) -> None:
        self._look, self._title, self._offers, self._advice = look, title, offers, advice
        self._entry = Entry(LONGEST_PATH, font=NARROW)
        self._buttons = Buttons(BUTTONS if len(offers) > LINES else BUTTONS[:2], None)
        self._top = 0
        self._select(0)

    def choose(self, micro: Micro) -> Dialogue[Offer | str | None]:
        """An offer, or what was typed, or None if cancelled."""
        while True:
            event = yield
            button = self._buttons.handle(event)
            if button and button.label not in _STEPS:
                micro.speaker.play("click")
                return self._answer() if button.label == "OK" else None
            if button:
                self._select(self._index + _STEPS[button.label])
            elif isinstance(event, Press) and LIST.inset(2).holds(event.point):
                index = self._top + (event.point[1] - LIST.y - 2) // LINE_HEIGHT
                if index < len(self._offers):
                    self._select(index)
            elif isinstance(event, Key) and event.name in _STEPS:
                self._select(self._index + _STEPS[event.name])
            elif isinstance(event, Key) and not self._entry.edit(event):
                micro.speaker.play("beep")

    def draw(self, screen: Framebuffer) -> None:
        style = self._look.style
        draw_page(screen, self._look, self._title)
        self._draw_list(screen)
        self._draw_preview(screen)
        screen.text("Pick from the list, or type a name or a path:", LEFT, 142, style.text)
        draw_well(screen, FIELD, style)
        self._entry.draw(screen, FIELD.inset(4, 3), Colour.WHITE)
        prose.write(screen, Box(LEFT, 173, 166, 16), self._advice, style.text)
        self._buttons.draw(screen, style)

    def _answer(self) -> Offer | str:
        return self._entry.text or self._offers[self._index]

    def _select(self, index: int) -> None:
        self._index = min(max(index, 0), len(self._offers) - 1)
        self._top = min(max(self._top, self._index - LINES + 1), self._index)
        self._entry.text = ""
        self._preview: ImageSet | None = None
        with suppress(InputError):
            self._preview = self._offers[self._index].read()

    def _draw_list(self, screen: Framebuffer) -> None:
        draw_well(screen, LIST, self._look.style)
        for line, offer in enumerate(self._offers[self._top : self._top + LINES]):
            box = Box(LIST.x + 2, LIST.y + 2 + line * LINE_HEIGHT, LIST.width - 4, LINE_HEIGHT)
            picked = self._top + line == self._index and not self._entry.text
            if picked:
                screen.fill(box, Colour.WHITE)
            label = prose.shortened(offer.label, box.width - 6)
            screen.text(label, box.x + 3, box.y + 2, Colour.BLACK if picked else Colour.WHITE)

    def _draw_preview(self, screen: Framebuffer) -> None:
        draw_well(screen, PREVIEW, self._look.style)
        if self._preview and not self._entry.text:
            for row in range(SIZE):
                draw_row(screen, self._preview, row, (PREVIEW.x + 4, PREVIEW.y + 4 + 18 * row), 18)
        else:
            x, y, *_ = PREVIEW.centred(0, NARROW.height)
            screen.text("Nothing to show", x, y, Colour.GREY, align=Align.CENTRE)
